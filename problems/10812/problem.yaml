version: 1
title: Beat the Spread!
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 100  # ours
  lines:
    - s d
  vars:
    s: 0..10000  # ours: small enough to try every score
    d: 0..10000  # ours

tests:
  - {name: no-points, input: "1\n0 0"}
  - {name: parity-and-order, for: {i: 0..9, j: 0..9}, case: {s: i, d: j}}
  - {name: loser-near-zero, for: {i: 1..20, j: -2..2}, case: {s: 499*i, d: s+j}}
  - {name: near-draws, for: {i: 1..20, j: 0..2}, case: {s: 499*i, d: j}}
  - {name: edge, edge: 100}
  - {name: random, random: 100}
  - {name: repeated, random: 25, order: repeated}
  - {name: max, max: 20}
