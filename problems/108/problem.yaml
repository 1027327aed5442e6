version: 1
title: Maximum Sum
kind: DP
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  layout: free
  lines:
    - n
    - {repeat: n, line: "a[n]"}
  vars:
    n: 1..100
    a: -127..127

# Listed, since a sum for each rectangle passes on UVa and takes a while on each array of the greatest size.
tests:
  - {name: one-number, input: "1\n-127"}
  - {name: all-negative, input: "2\n-8 -3\n-5 -9"}
  - {name: zero-is-best, input: "2\n-1 -2\n-3 0"}
  - {name: lines-are-not-rows, input: "3\n4 -9\n2 -7 5 6\n\n-1\n3   8"}
  - {name: all-on-one-line, input: "3\n-4 -9 2 -7 50 -6 -1 -3 8"}
  - {name: no-wrap-around, input: "3\n5 -20 6\n-20 -20 -20\n7 -20 4"}
  - {name: small, small: 8, size: 6}
  - {name: random, random: 8, size: 30}
  - {name: greatest-sum, for: {k: 100..100}, case: {n: k, a: 127}}
  - {name: least-sum, for: {k: 100..100}, case: {n: k, a: -127}}
  - {name: max, for: {k: 99..100}, case: {n: k}}
