version: 1
title: Maximum subarray (an array)
kind: DP
limits: {time: 1s}
reference: solutions/ac/kadane.cpp

input:
  cases: single
  lines:
    - n
    - a[n]
  vars:
    n: {min: 1, max: 2e5}
    a: {min: -1e9, max: 1e9}
