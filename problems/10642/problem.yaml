version: 1
title: Can You Solve It?
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..500}
  lines:
    - x1 y1 x2 y2
  vars:
    x1: 0..100000
    y1: 0..100000
    x2: 0..100000
    y2: 0..100000
  require:
    # The destination comes later on the path. That it is not the source itself is ours: the statement's rule would
    # count one step there, and accepted solutions count none.
    - x1 + y1 < x2 + y2 or (x1 + y1 == x2 + y2 and x1 < x2)

# A timed test holds few large cases, so a step for each diagonal passes, even in Python.
tests:
  - {name: near-the-origin, for: {a: 0..3, b: 0..3, c: 0..4, d: 0..4}, case: {x1: a, y1: b, x2: c, y2: d}}
  - {name: beyond-32-bits, input: "4\n0 0 0 46341\n0 0 0 65536\n0 0 50000 50000\n0 0 100000 100000"}
  - {name: short-ways-far-out, input: "3\n100000 0 1 100000\n99999 100000 100000 100000\n0 100000 100000 0"}
  - {name: five-hundred-cases, for: {k: 1..500}, case: {x1: k%13, y1: k%17, x2: 15+k%19, y2: 15+k%23}}
  - {name: edge, edge: 20}
  - {name: max, max: 5}
  - {name: descending, random: 20, order: descending}
  - {name: repeated, random: 10, order: repeated}
  - {name: large-then-small, random: 20, order: large-then-small}
  - {name: one-diagonal, for: {k: 1..50}, case: {x1: k*k, y1: 2000*k-x1, x2: 1000*k, y2: 1000*k}, timed: false}
  - {name: edge-sweep, edge: 300, timed: false}
  - {name: random-sweep, random: 300, timed: false}
