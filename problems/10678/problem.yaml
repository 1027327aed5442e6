version: 1
title: The Grazing Cow
kind: geometry, floats
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp
checker: {ties: 1e-6}

input:
  cases: {count: 1..100}
  lines:
    - D L
  vars:
    D: 0..1000
    L: D+1..1500

tests:
  - {name: odd-lengths, input: "3\n3 5\n2 7\n1 2"}
  - {name: circle, input: "2\n0 1\n0 1500"}
  - {name: nearly-taut, input: "1\n1000 1001"}
  - {name: small, for: {d: 0..12, l: 1..13}, case: {D: d, L: l}}
  - {name: edge, edge: 100}
  - {name: random, random: 100}
  - {name: repeated, random: 20, order: repeated}
  - {name: max, max: 100}
