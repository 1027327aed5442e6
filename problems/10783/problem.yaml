version: 1
title: Odd Sum
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..100}
  lines:
    - a
    - b
  vars:
    a: 0..100
    b: a..100

# All 5,151 ranges would take 52 inputs.
tests:
  - {name: only-zero, input: "1\n0\n0"}
  - {name: short-ranges, for: {i: 0..12, j: 0..12}, case: {a: i, b: j}}
  - {name: one-number, for: {i: 1..100}, case: {a: i, b: i}}
  - {name: from-the-bottom, for: {i: 0..1, j: 1..100}, case: {a: i, b: j}, timed: false}
  - {name: to-the-top, for: {i: 0..99, j: 99..100}, case: {a: i, b: j}, timed: false}
  - {name: random, random: 100}
  - {name: repeated, random: 25, order: repeated}
  - {name: large-then-small, random: 50, order: large-then-small}
