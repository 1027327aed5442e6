version: 1
title: Cutting Sticks
kind: DP
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines:
    - l
    - n
    - c[n]
  vars:
    l: 1..999
    n: 0..49
    c: {min: 1, max: l-1, distinct: true, sorted: ascending}

tests:
  - {name: one-cut, input: "2\n1\n1\n999\n1\n998\n0"}
  - {name: no-cuts, input: "7\n0\n\n5\n1\n2\n0"}
  - {name: the-middle-cut-is-not-best, input: "20\n3\n9 10 11\n0"}
  - {name: every-place, for: {k: 2..50}, case: {l: k, n: k-1}}
  - {name: small, small: 100}
  - {name: edge, edge: 30}
  - {name: random, random: 60}
  - {name: large-then-small, random: 20, order: large-then-small}
  - {name: same-length-again, for: {k: 1..20}, case: {l: 100, n: 21-k}}
  - {name: max, for: {k: 1..15}, case: {l: 999, n: 49}}
