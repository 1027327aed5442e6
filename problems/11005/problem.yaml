version: 1
title: Cheapest Base
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..24}
  lines:
    - {repeat: 4, line: "cost[9]"}
    - q
    - {repeat: q, line: "number"}
  vars:
    cost: 1..128
    q: 1..100  # ours
    number: 0..2e9

tests:
  - {name: zero-ties-all-bases, for: {k: 0..1}, case: {q: 1, number: k}}
  - {name: base-36-alone, for: {k: 1..5}, case: {cost: 1, q: 1, number: 36^k-1}}
  - {name: powers-of-36, for: {k: 1..5}, case: {cost: 128, q: 1, number: 36^k}}
  - {name: dearest, for: {d: 0..1}, case: {cost: 128, q: 1, number: 2e9-d}}
  - {name: small, small: 48}
  - {name: edge, edge: 48, size: 20}
  - {name: random, random: 96}
  - {name: large-then-small, random: 24, order: large-then-small}
  - {name: max, max: 3}
