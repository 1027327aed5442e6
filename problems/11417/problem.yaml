version: 1
title: GCD
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  max_cases: 100
  lines: [N]
  vars:
    N: 2..500

# A timed test holds few large cases, so the statement's own double loop passes, even in Python.
tests:
  - {name: smallest, for: {k: 2..30}, case: {N: k}}
  - {name: max, max: 3}
  - {name: hundred-lines, for: {k: 1..100}, case: {N: 2+k*37%50}}
  - {name: descending, random: 8, order: descending}
  - {name: repeated, random: 4, order: repeated}
  - {name: large-then-small, random: 8, order: large-then-small}
  - {name: every-value, for: {k: 2..500}, case: {N: k}, timed: false}
