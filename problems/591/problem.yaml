version: 1
title: Box of Bricks
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines:
    - n
    - h[n]
  vars:
    n: 1..50
    h: 1..100
  require: [sum(h) % n == 0]

tests:
  - {name: one-move-and-none, input: "2\n1 3\n1\n100\n3\n4 4 4\n0"}
  - name: most-moves
    input: "50\n1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99
      1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99 1 99\n0"
  - {name: one-tower, input: "4\n97 1 1 1\n4\n1 1 1 97\n4\n100 100 4 100\n0"}
  - {name: every-length, for: {k: 1..50}, case: {n: k}}
  - {name: small, small: 100}
  - {name: edge, edge: 50}
  - {name: random, random: 200}
  - {name: max, max: 20}
  - {name: descending, random: 30, order: descending}
  - {name: repeated, random: 15, order: repeated}
  - {name: large-then-small, random: 30, order: large-then-small}
