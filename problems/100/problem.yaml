version: 1
title: The 3n + 1 problem
kind: ad hoc
judge: uva
limits: {time: 8s}  # ours: some accepted solutions first fill a map up to a million, which takes about 3 s
reference: reference.cpp

input:
  cases: eof
  lines:
    - i j
  # The choice of bound is ours: UVa's statement has had both 10,000 and 1,000,000. Both versions promise that no
  # operation overflows 32 bits, and only the smaller bound keeps that promise: its greatest term is 27,114,424.
  vars:
    i: 1..9999
    j: 1..9999

# A test holds few wide ranges, so following every sequence passes, as on UVa, even in Python.
tests:
  - {name: one, input: "1 1"}
  - {name: larger-first, input: "7 3\n2 1"}
  - {name: longest-at-an-end, input: "20 27\n27 30\n27 20\n30 27\n26 26"}
  - {name: highest-term, input: "9663 9663\n9660 9665"}
  - {name: small-ranges, for: {a: 1..30, b: 1..30}, case: {i: a, j: b}}
  - {name: repeated, input: "50 90\n50 90\n90 50\n60 70\n3 4\n50 90"}
  - {name: random, random: 8}
  - {name: widest, input: "1 9999\n9999 1\n6172 9999\n1 6170\n2 3"}
  - {name: every-number, for: {n: 1..9999}, case: {i: n, j: n}, timed: false}
  - {name: short-ranges, for: {k: 1..200}, case: {i: 49*k, j: 49*k+k*37%81-40}, timed: false}

search: 40  # many right solutions first fill a table
