version: 1
title: SuperSale
kind: DP
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1000}
  lines:
    - N
    - {repeat: N, line: P W}
    - G
    - {repeat: G, line: MW}
  vars:
    N: 1..1000
    P: 1..100
    W: 1..30
    G: 1..100
    MW: 1..30

# A timed test holds little work, so a table made anew for each person passes.
tests:
  - {name: one-of-each-kind, input: "1\n1\n10 1\n2\n30\n30"}
  - {name: nothing-fits, input: "2\n1\n100 30\n1\n30\n2\n5 30\n7 2\n1\n1"}
  - {name: greedy-fails, input: "1\n3\n70 16\n50 15\n50 15\n1\n30"}
  - {name: small, small: 60, size: 8}
  - {name: edge, edge: 40, size: 10}
  - {name: random, random: 30, size: 50}
  - {name: descending, random: 20, order: descending, size: 40}
  - {name: repeated, random: 10, order: repeated, size: 40}
  - {name: large-then-small, random: 20, order: large-then-small, size: 40}
  - {name: thousand-cases, for: {k: 1..1000}, case: {N: 1+k%4, G: 1+k%2}}
  - {name: most-objects, for: {k: 1..3}, case: {N: 1000, G: k}}
  - {name: greatest-total, for: {k: 1..1}, case: {N: 40, P: 100, W: 1, G: 100, MW: 30}}
  - {name: max, for: {k: 1..1}, case: {N: 1000, G: 100}}
