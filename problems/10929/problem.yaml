version: 1
title: You can say 11
kind: big integers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines: [N]
  vars:
    N: {digits: 1..1000}  # ours: no leading zero, since some accepted solutions stop at one

tests:
  - {name: one-digit, input: "1\n9\n0"}
  - {name: ends-in-zero, input: "10\n110\n100\n11\n0"}
  - {name: sums-differ, input: "209\n1903\n70906\n170907\n909090909090909090909\n0"}
  - {name: past-64-bits, input: "18446744073709551616\n18446744073709551622\n18446744073709551627\n0"}
  - {name: longest, for: {k: 1..60}, case: {N: 1000-k%2}}
  - default
  - {name: short-numbers, for: {length: 1..25, k: 1..60}, case: {N: length}, timed: false}
