version: 1
title: The Knights Of The Round Table
kind: geometry, floats
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 1e-5}
generator: generate.cpp

input:
  cases: eof
  filter: filter.cpp
  lines:
    - a b c
  vars:
    a: &side {min: 0, max: 1000000, decimals: 3}  # the decimals are ours
    b: *side
    c: *side

tests:
  - {name: all-sides-zero, input: "0.0 0.0 0.0\n6.0 8.0 10.0"}
  - {name: one-side-zero, input: "0.0 7.0 7.0\n7.0 0.0 7.0\n7.0 7.0 0.0"}
  - {name: flat, input: "2.0 3.0 5.0\n9.0 4.0 5.0\n400000.0 1000000.0 600000.0"}
  - {name: below-one, input: "0.3 0.4 0.5\n0.01 0.01 0.01"}
  - {name: largest, input: "1000000.0 1000000.0 1000000.0\n1000000.0 1.0 1000000.0\n500000.0 500001.0 1000000.0"}
  - {generate: 12}
