version: 1
title: Doom's Day Algorithm
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 100  # ours
  lines:
    - M D
  vars:
    M: 1..12
    D: 1..30+(M+M/8)%2  # the long months are the odd ones up to July, and the even ones from August
  require: [M != 2 or D <= 28]

tests:
  - {name: no-leap-day, input: "2\n2 28\n3 1"}
  - default
