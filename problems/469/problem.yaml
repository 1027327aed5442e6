version: 1
title: Wetlands of Florida
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 20  # ours
  before: ""
  between: ""
  filter: filter.cpp  # a rectangle of at most 99 rows comes first, and then queries about its water
  lines:
    - {until: "", rows: 2..10000, either: [row, i j]}  # the most is ours
  vars:
    row: {chars: LW, length: 1..99}
    i: 1..99
    j: 1..99

tests:
  - {name: one-cell, input: "1\n\nW\n1 1"}
  - {name: diagonals, input: "1\n\nWLW\nLWL\nWLW\n3 1"}
  - {name: same-lake-twice, input: "1\n\nWWLW\nLWLL\n1 1\n2 2\n1 4\n1 1"}
  - {name: grid-kept-from-before, input: "3\n\nWWW\nWWW\nWWW\n1 1\n\nWW\n1 2\n\nW\nW\n2 1"}
  - {name: two-digit-query, input: "1\n\nWLLLLLLLLLWW\n1 11\n1 1"}
  - {generate: 20}
