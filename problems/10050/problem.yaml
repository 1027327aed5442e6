version: 1
title: Hartals
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 10  # ours
  lines:
    - N
    - P
    - {repeat: P, line: h}
  vars:
    N: 7..3650
    P: 1..100
    h: 1..3650  # the greatest is ours
  require: [h % 7 != 0]

tests:
  - {name: last-day, for: {k: 7..22}, case: {N: k, P: 1, h: k}}
  - {name: every-day, for: {d: 0..7}, case: {N: 3650-d, P: 1, h: 1}}
  - {name: same-day-twice, input: "1\n30\n3\n2\n4\n2"}
  - {name: no-strike, input: "2\n7\n1\n8\n12\n1\n6"}
  - default
