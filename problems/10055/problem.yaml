version: 1
title: Hashmat the brave warrior
kind: maths
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp

input:
  cases: eof
  lines:
    - a b
  vars:
    a: 0..2^32  # 0 is ours
    b: 0..2^32

tests:
  - {name: larger-first, input: "9 4"}
  - {name: equal-armies, input: "6 6\n0 0\n1 3"}
  - {name: past-31-bits, input: "1 2147483649\n4294967295 1"}
  - {name: past-32-bits, input: "1 4294967296\n4294967296 0\n4294967296 4294967296"}
  - default
