version: 1
title: Relational Operator
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..14}
  lines:
    - a b
  vars:
    a: -1e9..1e9
    b: -1e9..1e9

tests:
  - {name: signs, for: {x: -1..1, y: -1..1}, case: {a: x, b: y}}
  - {name: not-as-text, input: "4\n9 10\n100 99\n-2 -3\n-10 -9"}
  - {name: large-neighbours, for: {s: 0..1, d: -1..1}, case: {a: (2*s-1)*999999999, b: a+d}}
  - {name: bounds, for: {x: -1..1, y: -1..1}, case: {a: x*10^9, b: y*10^9}}
  - {name: small, small: 28}
  - {name: edge, edge: 70}
  - {name: random, random: 70}
  - {name: descending, random: 14, order: descending}
  - {name: repeated, random: 7, order: repeated}
  - {name: large-then-small, random: 14, order: large-then-small}
