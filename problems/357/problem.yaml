version: 1
title: Let Me Count The Ways
kind: DP
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [n]
  vars:
    n: 0..30000

# A timed test holds few large cases, so a table made anew for each passes.
tests:
  - {name: zero-cents, input: "5\n0\n4"}
  - {name: first-amounts, for: {k: 0..300}, case: {n: k}}
  - {name: beyond-32-bits, input: "7489\n7490\n9000\n30000"}
  - {name: max, max: 6}
  - {name: random, random: 20}
  - {name: descending, random: 16, order: descending}
  - {name: repeated, random: 8, order: repeated}
  - {name: large-then-small, random: 16, order: large-then-small}
  - {name: edge, edge: 60, timed: false}
  - {name: spread, for: {k: 1..297}, case: {n: 101*k}, timed: false}
