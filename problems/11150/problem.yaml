version: 1
title: Cola
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [N]
  vars:
    N: 1..200

tests:
  - {name: one-bottle, input: "1"}
  - {name: borrowing-pays, input: "2"}
  - {name: all, for: {k: 1..200}, case: {N: k}}
  - {name: random, random: 200}
  - {name: descending, random: 50, order: descending}
  - {name: repeated, random: 25, order: repeated}
  - {name: large-then-small, random: 50, order: large-then-small}
