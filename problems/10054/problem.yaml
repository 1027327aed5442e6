version: 1
title: The Necklace
kind: several valid answers
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp
checker: {testlib: check.cpp}
generator: generate.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 20  # ours
  lines:
    - n
    - {repeat: n, line: a b}
  vars:
    n: 5..1000
    a: 1..50
    b: 1..50

tests:
  - {name: one-colour, input: "1\n5\n50 50\n50 50\n50 50\n50 50\n50 50"}
  - {name: open-chain, input: "1\n5\n1 2\n2 3\n3 1\n3 4\n4 5"}
  - {name: back-too-soon, input: "1\n6\n1 2\n2 3\n3 1\n3 4\n4 5\n5 3"}
  - {name: equal-beads, input: "1\n6\n7 9\n7 9\n7 9\n9 7\n7 9\n7 9"}
  - {name: two-rings, input: "1\n6\n1 2\n2 3\n3 1\n4 5\n5 6\n6 4"}
  - {name: ring-and-lone-bead, input: "1\n5\n1 2\n2 3\n3 4\n4 1\n5 5"}
  - {generate: 16}
  - {name: random, random: 10}
  - {name: longest-of-two-colours, for: {k: 999..1000}, case: {n: k, a: 1, b: 50}}
  - {name: longest-of-one-colour, for: {k: 1000..1000}, case: {n: k, a: 50, b: 50}}

search: 120  # right solutions may be slow on the long necklaces
