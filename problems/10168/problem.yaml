version: 1
title: Summation of Four Primes
kind: several valid answers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {testlib: check.cpp}

input:
  cases: eof
  lines:
    - n
  vars:
    n: 1..1e7  # the lower bound is ours

# Few inputs, since most solutions sieve up to 10^7 on each.
tests:
  - {name: around-eight, for: {i: 1..20}, case: {n: i}}
  - {name: edge, edge: 40}
  - {name: random, random: 50, order: large-then-small}
  - {name: largest, for: {i: 0..19}, case: {n: 1e7-i}}
  # Each of these, less 4 or 5, has no split into two primes with one below 293; for the last two, below 751.
  - name: no-small-prime
    input: "63278\n63279\n503226\n503227\n1077426\n1077427\n3526962\n3526963\n3807408\n3807409"
  - {name: first-thousand, for: {i: 1..1000}, case: {n: i}, timed: false}

search: 40  # most right solutions first run a sieve
