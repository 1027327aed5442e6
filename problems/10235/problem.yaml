version: 1
title: Simply Emirp
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [N]
  vars:
    N: 2..999999

# Few large primes share a timed test, since UVa accepts a trial of every divisor below N.
tests:
  - {name: palindromes, input: "2\n3\n5\n7\n11\n101\n929\n10301\n98689"}
  - {name: only-the-reverse-is-prime, input: "14\n20\n91\n110\n200000\n389999"}
  - {name: reverse-is-a-square, input: "61\n163\n691\n1861"}
  - {name: reverse-is-larger, input: "1009\n10009\n100049\n100999"}
  - {name: first-thousand, for: {k: 2..1100}, case: {N: k}}
  - {name: edge, edge: 60}
  - {name: random, random: 100}
  - {name: repeated, random: 30, order: repeated}
  - {name: max, for: {d: 0..69}, case: {N: 999999-d}}
  - {name: odd-squares, for: {k: 1..499}, case: {N: (2*k+1)^2}, timed: false}
  - {name: spread, for: {k: 1..300}, case: {N: 3318*k+1}, timed: false}

search: 40  # many right solutions first run a sieve
