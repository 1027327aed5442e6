version: 1
title: The length of the longest increasing subsequence
reference: increasing_brute.py
input:
  lines:
    - n
    - a[n]
  vars:
    n: {min: 1, max: 2e5}
    a: {min: -1e9, max: 1e9}
