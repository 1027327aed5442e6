version: 1
title: Ordering Tasks
kind: several valid answers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {testlib: check.cpp}

input:
  cases: {until: "0 0"}
  min_cases: 1
  lines:
    - n m
    - {repeat: m, line: i j, graph: [simple, dag]}  # ours: an order exists, and no rule comes twice
  vars:
    n: 1..100
    m: 0..n*(n-1)/2  # ours, as no rule comes twice
    i: 1..n
    j: 1..n

tests:
  - {name: no-rules, input: "1 0\n3 0\n2 1\n2 1\n100 0\n0 0"}
  - {name: chain-given-backwards, input: "5 4\n2 1\n3 2\n4 3\n5 4\n0 0"}
  - {name: short-and-long-way, input: "4 4\n1 2\n1 3\n3 4\n4 2\n0 0"}
  - {name: rules-of-the-case-before, input: "2 1\n1 2\n2 1\n2 1\n2 1\n1 2\n0 0"}
  - {name: small, small: 60}
  - {name: sparse, for: {k: 1..20}, case: {n: 5*k, m: n}}
  - {name: random, random: 20}
  - {name: repeated, random: 5, order: repeated}
  - {name: large-then-small, random: 10, order: large-then-small}
  - {name: every-pair-ordered, for: {k: 99..100}, case: {n: k, m: n*(n-1)/2}}
