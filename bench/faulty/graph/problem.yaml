version: 1
title: The distance from the first vertex to each, or -1
reference: distances_brute.py
input:
  lines:
    - n m
    - {repeat: m, line: u v w}
  vars:
    n: {min: 1, max: 1e5}
    m: {min: 0, max: 2e5}
    u: {min: 1, max: n}
    v: {min: 1, max: n}
    w: {min: 1, max: 1e9}
