version: 1
title: Adding Reversed Numbers
kind: big integers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..1e6}  # ours
  max_cases: 100  # ours
  filter: filter.cpp
  lines:
    - a b
  vars:
    a: {digits: 1..200}
    b: {digits: 1..200}

tests:
  - {name: zeros-are-lost, input: "3\n5 5\n21 87\n999 1"}
  - {name: zeros-inside, input: "2\n101 202\n1001 3"}
  - {name: carry-runs-on, input: "3\n2 999\n9991 4\n9 9"}
  - {name: carry-after-last-case, input: "2\n87 65\n1 1"}
  - {name: past-64-bits, input: "1\n123456789012345678901 3"}
  - {name: max, max: 3}
  - {generate: 12}
