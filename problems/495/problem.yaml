version: 1
title: Fibonacci Freeze
kind: big integers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [n]
  vars:
    n: 0..5000

# The answers to all 5,001 cases take 2.8 MB, so the tests hold a share of them.
tests:
  - {name: zero, input: "0\n1\n2\n0"}
  - {name: past-64-bits, input: "92\n93\n94"}
  - {name: small, for: {k: 0..300}, case: {n: k}}
  - {name: largest, input: "5000\n4999\n3\n5000"}
  - {name: edge, edge: 30}
  - {name: random, random: 30}
  - {name: descending, random: 20, order: descending}
  - {name: repeated, random: 10, order: repeated}
  - {name: large-then-small, random: 20, order: large-then-small}
  - {name: spread, for: {k: 0..150}, case: {n: 5000-31*k}, timed: false}

search: 40  # most right solutions first fill a table
