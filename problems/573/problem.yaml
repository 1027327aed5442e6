version: 1
title: The Snail
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0 0 0 0"}
  min_cases: 1
  lines:
    - H U D F
  vars:
    H: 1..100
    U: 1..100
    D: 1..100
    F: 1..100
  # ours: accepted solutions use floating point, so rounding must not decide whether the snail is past an end.
  filter: filter.cpp

tests:
  - {name: never-climbs-down, input: "90 41 2 73\n100 60 7 100\n0 0 0 0"}
  - {name: exactly-at-the-top, input: "5 5 2 10\n9 8 3 50\n11 8 3 25\n0 0 0 0"}
  - {name: exactly-at-the-bottom, input: "20 7 7 30\n30 8 6 50\n40 16 12 25\n0 0 0 0"}
  - {name: out-before-sliding, input: "4 5 90 10\n1 2 100 100\n0 0 0 0"}
  - {name: longest-stays, input: "100 3 1 1\n100 4 1 1\n100 67 2 53\n0 0 0 0"}
  - {name: small, small: 200}
  - {name: edge, edge: 300}
  - {name: random, random: 500}
  - {name: max, max: 20}
  - {name: descending, random: 50, order: descending}
  - {name: repeated, random: 25, order: repeated}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: slow-slides, for: {u: 1..30, d: 1..5, f: 1..20}, case: {U: u, D: d, F: f}, timed: false}
  - {name: exact-steps, for: {h: 1..20, u: 0..4, d: 1..8, f: 1..4}, case: {H: h, U: 2^u, D: d, F: 25*f}, timed: false}
