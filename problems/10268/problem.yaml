version: 1
title: 498'
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  filter: filter.cpp
  lines:
    - x
    - a[1..1000]  # the length is ours
  vars:
    x: &integer {min: -2147483647, max: 2147483647}
    a: *integer

tests:
  - {name: constant, input: "5\n9\n0\n0\n-3\n-2147483647"}
  - {name: x-is-zero, input: "0\n4 -7 3\n0\n6 1"}
  - {name: negative-x, input: "-2\n1 0 0\n-2\n1 0 0 0\n-1\n-3 2 -5 8 1"}
  - {name: leading-zeros, input: "3\n0 0 2 1 4\n3\n0 0 0"}
  - {name: largest-values, input: "2147483647\n2147483647 2147483647\n-2147483647\n-2147483647 1\n1073741823\n1 1 0"}
  - {generate: 10}
