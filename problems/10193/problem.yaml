version: 1
title: All You Need Is Love!
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  filter: filter.cpp  # no leading zero
  cases: {count: 1..9999}
  lines: [S1, S2]
  vars:
    S1: {chars: "01", length: 2..30}
    S2: {chars: "01", length: 2..30}

tests:
  - {name: smallest, input: "4\n10\n10\n10\n11\n11\n10\n11\n11"}
  - {name: equal-primes, input: "2\n1101\n1101\n1111111111110001\n1111111111110001"}
  - {name: one-divides-the-other, input: "2\n111\n100011\n100011\n111"}
  - {name: factor-above-the-root, input: "2\n11010\n100111\n11111111111100010\n101111111111010011"}
  - name: thirty-bits
    input: |
      4
      111111111111111111111111111111
      100000000000000000000000000000
      100000000000000000000000000001
      111111111111111111111111111111
      111111111111111111111111111110
      101010101010101010101010101010
      100000000000000000000000000001
      110000000000000000000000000001
  - {generate: 5}
