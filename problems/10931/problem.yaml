version: 1
title: Parity
kind: maths
judge: uva
limits: {time: 1s}  # from UVa's old statement
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines: [I]
  vars:
    I: 1..2147483647

tests:
  - {name: around-powers-of-two, for: {k: 0..31, d: -1..1}, case: {I: 2^k+d}}
  - default
  - {name: first-thousand, for: {k: 1..1000}, case: {I: k}, timed: false}
