version: 1
title: Square Numbers
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  max_cases: 200
  lines:
    - a b
  vars:
    a: 1..100000
    b: a..100000

# Few ranges are long, so that testing every number of a range passes, even in Python.
tests:
  - {name: only-one, input: "1 1\n0 0"}
  - {name: short-ranges, for: {i: 1..19, j: 1..19}, case: {a: i, b: j}}
  - {name: only-a-square, for: {k: 1..316}, case: {a: k*k, b: a}, timed: false}
  - {name: between-squares, for: {k: 1..315}, case: {a: k*k+1, b: (k+1)^2-1}, timed: false}
  - {name: ends-near-squares, for: {k: 0..19, i: -1..1, j: -1..1}, case: {a: (314-16*k)^2+i, b: (316-16*k)^2+j}}
  - {name: top, for: {i: 0..1, j: 0..1}, case: {a: 99856+i, b: 99999+j}}
  - {name: whole-range, input: "1 100000\n2 99999\n100000 100000\n1 99856\n1 99855\n0 0"}
  - {name: edge, edge: 30}
  - {name: random, random: 40}
  - {name: repeated, random: 10, order: repeated}
  - {name: large-then-small, random: 20, order: large-then-small}
