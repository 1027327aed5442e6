version: 1
title: Error Correction
kind: grid
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp
generator: generate.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines:
    - n
    - {repeat: n, index: i, line: "bit[n]"}
  vars:
    n: 1..99
    bit: {min: 0, max: 1, index: j}

tests:
  - {name: one-bit, input: "1\n0\n1\n1\n0"}
  - {name: row-before-column, input: "2\n0 1\n0 0\n2\n0 0\n1 0\n0"}
  - {name: only-rows-or-only-columns-odd, input: "2\n1 0\n1 0\n2\n1 1\n0 0\n0"}
  - {name: one-odd-line-and-three-across, input: "3\n0 0 0\n1 1 1\n0 0 0\n3\n0 1 0\n0 1 0\n0 1 0\n0"}
  - {name: sums-kept-from-before, input: "2\n1 0\n0 1\n2\n1 1\n1 1\n0"}
  - {generate: 5}
  - {name: small, small: 200, size: 5}
  - {name: last-bit, for: {k: 0..1}, case: {n: 99, bit: (i*j + k*(i/n)*(j/n)) % 2}}
  - {name: max, for: {k: 0..1}, case: {n: 99, bit: k}}
