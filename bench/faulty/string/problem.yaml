version: 1
title: The length of the longest proper border of each prefix
reference: borders_brute.py
input:
  lines:
    - s
  vars:
    s: {chars: a-z, length: 1..1e5}
