version: 1
title: Ant on a Chessboard
kind: maths
judge: uva
limits: {time: 3s, memory: 256MiB, output: 64MiB}  # UVa states the time; the other two are ours
reference: {builtin: ant-on-a-chessboard}

input:
  cases: {until: "0"}
  lines:
    - N
  vars:
    N: {min: 1, max: 2e9}

# A timed test holds few heavy cases, so O(sqrt N) steps a case pass, as on UVa, even in Python on a slow machine.
tests:
  - {name: no-cases, random: 0}
  - {name: first-shells, for: {n: 1..200}, case: {N: n}}
  - {name: edge, edge: 100}
  - {name: random, random: 70}
  - {name: descending, random: 50, order: descending}
  - {name: repeated, random: 25, order: repeated}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: max, max: 30}
  # Shell k ends at k^2 and turns at k^2-k+1. The last one, 44722, is cut short by the bound.
  - {name: shell-ends, for: {k: 1..44722, d: -1..1}, case: {N: k*k+d}, timed: false}
  - {name: shell-turns, for: {k: 1..44722, d: -1..1}, case: {N: k*k-k+1+d}, timed: false}
  - {name: first-seconds, for: {n: 1..20000}, case: {N: n}, timed: false}
  - {name: last-seconds, for: {n: 0..4999}, case: {N: 2e9-n}, timed: false}
  - {name: random-sweep, random: 20000, timed: false}
  - {name: max-sweep, max: 100, timed: false}
