version: 1
title: Funny Encryption Method
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1000}
  lines:
    - m
  vars:
    m: 1..9999

tests:
  - {name: one-case, input: "1\n1"}
  - {name: most-ones, input: "5\n8191\n7777\n9999\n8192\n1000"}
  - {name: random, random: 1000}
  - {name: repeated, random: 25, order: repeated}
  - {name: every-number, for: {i: 1..9999}, case: {m: i}, timed: false}
