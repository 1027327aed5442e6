version: 1
title: Summing Digits
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines: [n]
  vars:
    n: 1..2e9

tests:
  - {name: one-digit, input: "1\n9\n0"}
  - {name: sum-is-ten, input: "10\n19\n55\n0"}
  - {name: multiples-of-nine, input: "18\n99\n999999999\n0"}
  - {name: three-rounds, input: "199\n1999999999\n1999999990\n0"}
  - {name: near-powers-of-ten, for: {p: 1..9, d: -1..1}, case: {n: 10^p+d}}
  - default
  - {name: small-numbers, for: {k: 1..5000}, case: {n: k}, timed: false}
