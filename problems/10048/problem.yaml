version: 1
title: Audiophobia
kind: graph
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp
generator: generate.cpp

input:
  cases: {until: "0 0 0"}
  min_cases: 1
  lines:
    - C S Q
    - {repeat: S, index: i, line: a b d, graph: simple}  # that no street comes twice is ours
    - {repeat: Q, line: start end}
  vars:
    C: 2..100
    S: 1..1000  # the least is ours
    Q: 1..10000  # the least is ours
    a: 1..C
    b: 1..C
    d: 1..200  # ours
    start: 1..C
    end: 1..C
  require: [start != end]

# Only one test has 10,000 queries, so that a search for each query fits the limit.
tests:
  - {name: longer-but-quieter, input: "4 4 2\n1 4 90\n1 2 60\n3 2 70\n3 4 50\n1 4\n4 1\n0 0 0"}
  - {name: crossing-with-no-street, input: "3 1 3\n2 1 200\n1 3\n3 2\n1 2\n0 0 0"}
  - {name: streets-of-the-case-before, input: "3 2 1\n1 2 5\n2 3 6\n1 3\n3 1 2\n1 2 9\n1 3\n2 1\n0 0 0"}
  - {name: small, small: 100, size: 10}
  - {generate: 5}
  - {name: random, random: 30, size: 40}
  - {name: large-then-small, random: 20, size: 40, order: large-then-small}
  - {name: sparse, for: {k: 2..5}, case: {C: 100, S: 25*k, Q: 200}}
  - {name: longest-path, for: {k: 100..100}, case: {C: k, S: k-1, Q: 300, a: i, b: i+1}}
  - {name: complete, for: {k: 45..45}, case: {C: k, S: k*(k-1)/2, Q: 200}}
  - {name: most-streets, for: {k: 1000..1000}, case: {C: 100, S: k, Q: 500}}
  - {name: most-queries, for: {k: 10000..10000}, case: {C: 100, S: 120, Q: k}}
