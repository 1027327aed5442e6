version: 1
title: Vito's family
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1e6}  # ours
  max_cases: 15  # ours: trying every street number passes
  lines:
    - r s[r]
  vars:
    r: 1..499
    s: 1..29999

tests:
  - {name: one-relative, input: "1\n1 29999"}
  - {name: mean-is-not-best, input: "2\n3 1 2 30\n4 1 2 3 100"}
  - {name: unsorted, input: "2\n3 5 90 1\n4 7 1 80 3"}
  - {name: same-house, input: "2\n5 9 1 9 2 9\n3 4 4 4"}
  - default
