version: 1
title: Product
kind: big integers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines:
    - X
    - Y
  vars:
    X: {digits: 1..250}  # ours: no leading zero
    Y: {digits: 1..250}

tests:
  - {name: zero, input: "0\n25\n25\n0\n0\n0\n3\n4"}
  - {name: long-times-zero, input: "987654321098765432109876543210\n0\n0\n987654321098765432109876543210"}
  - {name: zeros-at-the-end, input: "100\n1000\n25\n4\n1000000000000000000000\n1"}
  - {name: zeros-inside, input: "1000000000000000000001\n1000000000000000000001"}
  - {name: every-short-length, for: {a: 1..20, b: 1..20}, case: {X: a, Y: b}, timed: false}
  - default
