version: 1
title: Train Swapping
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1e6}  # ours
  max_cases: 100  # ours
  lines:
    - L
    - carriage[L]
  vars:
    L: 0..50
    carriage: {permutation: true}

tests:
  - {name: one-swap-and-none, input: "3\n2\n2 1\n1\n1\n3\n1 2 3"}
  - {name: swaps-of-neighbours-only, input: "2\n3\n3 2 1\n5\n5 2 3 4 1"}
  - {name: empty-train, input: "3\n2\n2 1\n0\n\n3\n3 1 2"}
  - default
