version: 1
title: Coin Change
kind: DP
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [cents]
  vars:
    cents: 0..7489

# A timed test holds few large cases, so a table made anew for each passes.
tests:
  - {name: zero-cents, input: "5\n0\n4"}
  - {name: first-amounts, for: {k: 0..300}, case: {cents: k}}
  - {name: largest-amounts, for: {k: 7480..7489}, case: {cents: k}}
  - {name: edge, edge: 40}
  - {name: random, random: 40}
  - {name: descending, random: 30, order: descending}
  - {name: repeated, random: 15, order: repeated}
  - {name: large-then-small, random: 30, order: large-then-small}
  # The answer changes only at a multiple of 5, so this meets every answer.
  - {name: every-answer, for: {k: 0..1497}, case: {cents: 5*k+k%5}, timed: false}
