version: 1
title: Back to High School Physics
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines:
    - v t
  vars:
    v: -100..100
    t: 0..200

tests:
  - {name: zeros-do-not-end-it, input: "0 0\n3 0\n0 3\n-3 0\n-1 1\n2 2"}
  - {name: edge, edge: 100}
  - {name: random, random: 100}
  - {name: repeated, random: 25, order: repeated}
  - {name: every-pair, for: {i: -100..100, j: 0..200}, case: {v: i, t: j}, timed: false}
