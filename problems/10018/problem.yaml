version: 1
title: Reverse and Add
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..100}
  # That P is no palindrome is ours: accepted solutions differ on whether one takes an addition.
  filter: filter.cpp
  lines: [P]
  vars:
    P: 10..2147483647  # ours: accepted solutions may read it as an int

tests:
  - {name: one-addition, input: "2\n10\n12"}
  - {name: many-additions, input: "3\n2990\n18262\n19"}
  - {name: palindrome-past-31-bits, input: "2\n10648\n10667"}
  - {name: reverse-past-31-bits, input: "3\n1000000003\n1000000022\n2147400000"}
  - {name: trailing-zeros, for: {k: 1..100}, case: {P: 1000*k}}
  - {generate: 10}
