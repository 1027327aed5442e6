version: 1
title: The jackpot
kind: DP
judge: uva
limits: {time: 1s}  # from UVa's old statement
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  layout: free
  lines:
    - N
    - bet[N]
  vars:
    N: 1..10000
    bet: -999..999
  require: [bet != 0]

tests:
  - {name: single-bets, input: "1\n1\n1\n-1\n1\n999\n1\n-999\n0"}
  - {name: best-in-the-middle, input: "5\n-3 8 -2 6 -20\n4\n9 -20 3 4\n0"}
  - {name: breaks-even, input: "2\n5 -5\n3\n-4 4 -4\n0"}
  - {name: several-lines, input: "6\n7 -9\n3\n-1 6 -2\n2\n-8\n-3\n0"}
  - {name: small, small: 100, size: 12}
  - {name: edge, edge: 50, size: 20}
  - {name: random, random: 40, size: 300}
  - {name: descending, random: 20, order: descending, size: 100}
  - {name: repeated, random: 10, order: repeated, size: 100}
  - {name: large-then-small, random: 20, order: large-then-small, size: 100}
  - {name: long, for: {k: 1..1}, case: {N: 10000}}
  - {name: long-win, for: {k: 1..1}, case: {N: 10000, bet: 999}}
  - {name: long-loss, for: {k: 1..1}, case: {N: 10000, bet: -999}}
