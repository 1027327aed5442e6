version: 1
title: Primary Arithmetic
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  lines:
    - a b
  vars:
    a: 0..999999999
    b: 0..999999999

tests:
  - {name: one-is-zero, input: "0 7\n7 0\n5 5\n0 0"}
  - {name: carry-runs-on, input: "99 1\n1 99\n999999999 1\n1 999999999\n909 1\n0 0"}
  - {name: nine-is-no-carry, input: "4 5\n45 55\n54 45\n0 0"}
  - {name: carry-after-last-case, input: "9 9\n4 5\n0 9\n0 0"}
  - {name: zeros-inside, input: "500 500\n9005 1005\n900000000 100000000\n0 0"}
  - {name: nines-of-any-length, for: {p: 1..9, q: 1..9}, case: {a: 10^p-1, b: 10^q-1}}
  - default
  - {name: small-pairs, for: {x: 0..110, y: 0..110}, case: {a: x, b: y}, timed: false}
