version: 1
title: Goldbach's Conjecture
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines: [n]
  vars:
    n: {min: 6, max: 999998, step: 2}

tests:
  - {name: equal-primes, input: "6\n0"}
  - {name: one-is-not-prime, input: "12\n14\n18\n0"}
  - name: largest-first-primes
    input: "30\n98\n220\n308\n556\n992\n2642\n5372\n7426\n43532\n54244\n63274\n113672\n128168\n194428\n194470\n\
      413572\n503222\n0"
  - {name: first-hundreds, for: {k: 3..500}, case: {n: 2*k}}
  - {name: edge, edge: 60}
  - {name: random, random: 100}
  - {name: large-then-small, random: 30, order: large-then-small}
  - {name: repeated, random: 30, order: repeated}
  - {name: max, for: {d: 0..49}, case: {n: 999998-2*d}}
  # A sieve that stops too soon takes the square of a prime for a prime.
  - {name: square-plus-three, for: {k: 1..499}, case: {n: (2*k+1)^2+3}, timed: false}

search: 40  # most right solutions first run a sieve
