version: 1
title: 500!
kind: big integers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [n]
  vars:
    n: 0..1000  # 0 is ours: accepted solutions handle it

# A test holds few large cases, so computing each factorial anew passes.
tests:
  - {name: zero, input: "0\n1\n2\n0"}
  - {name: past-64-bits, input: "20\n21\n22"}
  - {name: past-the-title, input: "500\n501"}
  - {name: small, for: {k: 0..110}, case: {n: k}}
  - {name: largest, input: "1000\n999\n3\n1000"}
  - {name: edge, edge: 15}
  - {name: random, random: 15}
  - {name: descending, random: 10, order: descending}
  - {name: repeated, random: 5, order: repeated}
  - {name: large-then-small, random: 10, order: large-then-small}
  - {name: spread, for: {k: 0..50}, case: {n: 998-17*k}, timed: false}

search: 40  # most right solutions first fill a table
