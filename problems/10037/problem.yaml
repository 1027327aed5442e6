version: 1
title: Bridge
kind: several valid answers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {testlib: check.cpp}

input:
  cases: {count: 1..1e6}
  max_cases: 30  # ours
  before: ""
  between: ""
  lines:
    - n
    - {repeat: n, line: time}
  vars:
    n: 1..1000  # at least one is ours
    time: 1..100  # at least 1 is ours

tests:
  - {name: one-two-and-three-people, input: "3\n\n1\n7\n\n2\n9\n4\n\n3\n8\n3\n5"}
  - {name: fastest-escorts, input: "1\n\n4\n1\n20\n21\n22"}
  - {name: slowest-go-together, input: "1\n\n4\n30\n2\n40\n3"}
  - {name: both-ways-in-one-case, input: "1\n\n7\n1\n10\n11\n12\n13\n90\n100"}
  - {name: near-ties, input: "3\n\n4\n2\n5\n7\n9\n\n4\n2\n5\n8\n9\n\n4\n2\n5\n9\n9"}
  - {name: small, small: 30}
  - {name: few-people, for: {k: 4..9, round: 1..5}, case: {n: k}}
  - {name: random, random: 30}
  - {name: repeated, random: 5, order: repeated}
  - {name: large-then-small, random: 10, order: large-then-small}
  - {name: all-alike, for: {k: 999..1000, slow: 0..1}, case: {n: k, time: 1+99*slow}}
  - {name: most-people, for: {k: 999..1000, round: 1..3}, case: {n: k}}
