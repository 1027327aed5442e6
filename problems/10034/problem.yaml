version: 1
title: Freckles
kind: graph
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 5e-4}  # wide enough for a sum in float

input:
  cases: {count: 1..1e6}
  max_cases: 10  # ours
  before: ""
  between: ""
  lines:
    - n
    - {repeat: n, line: x y, distinct: true}  # that they differ is ours
  vars:
    n: 1..100
    x: &coordinate {min: -100, max: 100, decimals: 2}  # ours
    y: *coordinate

tests:
  - {name: one-freckle, input: "2\n\n1\n3.5 4.5\n\n1\n0.0 0.0"}
  - {name: star-not-path, input: "1\n\n5\n1.0 0.0\n0.0 1.0\n-1.0 0.0\n0.0 -1.0\n0.0 0.0"}
  - {name: two-clusters, input: "1\n\n4\n0.0 0.0\n90.0 90.0\n0.5 0.0\n90.0 90.5"}
  - default
