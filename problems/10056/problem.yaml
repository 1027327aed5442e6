version: 1
title: What is the Probability!!
kind: floats
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 1e-6}
generator: generate.cpp

input:
  cases: {count: 1..1000}
  lines:
    - N p I
  vars:
    N: 1..1000
    p: {min: 0, max: 1, decimals: 6}  # the decimals are ours
    I: 1..N

# A p that is not 0 is at least 0.01 (ours), since accepted solutions add up the series round by round.
tests:
  - {name: nobody-wins, input: "3\n4 0.000000 2\n1 0 1\n1000 0.0 1000"}
  - {name: certain-success, input: "4\n1 1.000000 1\n5 1.000000 1\n5 1.0 2\n1000 1 1000"}
  - {name: one-player, input: "3\n1 0.5 1\n1 0.010000 1\n1 0.999999 1"}
  - {name: many-players, input: "4\n1000 0.010000 1\n1000 0.010000 500\n1000 0.010000 1000\n1000 0.999999 2"}
  - {generate: 10}
  - {name: most-cases, for: {k: 1..1000}, case: {N: k, p: k % 2}}
