version: 1
title: Bicoloring
kind: graph
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines:
    - n
    - l
    - {repeat: l, index: i, line: a b, graph: [simple, connected]}  # that no edge comes twice is ours
  vars:
    n: 2..199
    l: n-1..n*(n-1)/2
    a: 0..n-1
    b: 0..n-1

tests:
  - {name: edges-point-at-node-zero, input: "3\n2\n1 0\n2 0\n4\n4\n1 0\n2 1\n3 2\n1 3\n0"}
  - {name: pieces-join-late, input: "4\n3\n0 1\n2 3\n0 3\n4\n3\n0 1\n2 3\n0 2\n0"}
  - {name: cycles, for: {k: 3..12}, case: {n: k, l: k, a: i-1, b: i%n}}
  - {name: longest-cycles, for: {k: 198..199}, case: {n: k, l: k, a: i-1, b: i%n}}
  - {name: small, small: 100, size: 8}
  - {generate: 5}
  - {name: large-then-small, random: 20, size: 60, order: large-then-small}
  - {name: large-trees, for: {k: 195..199}, case: {n: k, l: k-1}}
  - {name: one-extra-edge, for: {k: 190..199}, case: {n: k, l: k}}
  - {name: complete-bipartite, for: {k: 199..199}, case: {n: k, l: 99*100, a: (i-1)%99, b: 99+(i-1)/99}}
  - {name: complete, for: {k: 199..199}, case: {n: k, l: k*(k-1)/2}}
