version: 1
title: Sort! Sort!! and Sort!!!
kind: ad hoc
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  max_cases: 20
  lines:
    - N M
    - {repeat: N, index: i, line: x}
  vars:
    N: 1..10000
    M: 1..10000
    x: -2^31..2^31-1

tests:
  - {name: negative-remainders, input: "5 3\n1\n-1\n0\n-2\n2\n0 0"}
  - {name: negative-odd-numbers, input: "6 1\n-3\n-2\n-1\n2\n-4\n3\n5 3\n-4\n-7\n-1\n-10\n-13\n0 0"}
  - {name: around-zero, input: "13 4\n-6\n-1\n4\n-4\n1\n6\n-2\n3\n-5\n0\n5\n-3\n2\n0 0"}
  - {name: duplicates, for: {m: 1..4, v: 1..3}, case: {N: 60, M: m, x: i%v-m}}
  - {name: small-moduli, for: {m: 1..10}, case: {N: 41, M: m, x: i*17%41-20}}
  - name: differences-overflow
    input: "6 1\n2147483647\n-2147483648\n-2147483647\n2147483646\n1\n2\n0 0"
  - {name: extreme-remainders, input: "5 10000\n9999\n-9999\n10000\n-10000\n0\n0 0"}
  - {name: small, small: 40, size: 12}
  - {name: edge, edge: 40, size: 20}
  - {name: random, random: 20, size: 500}
  - {name: descending, random: 16, order: descending, size: 100}
  - {name: repeated, random: 8, order: repeated, size: 100}
  - {name: large-then-small, random: 16, order: large-then-small, size: 100}
  - {name: long, for: {k: 1..1}, case: {N: 10000, M: 10000}}
  - {name: long-with-ties, for: {k: 1..1}, case: {N: 10000, M: 7}}
