version: 1
title: Code Refactoring
kind: several valid answers
judge: uva
limits: {time: 2s}  # from UVa's old statement
reference: reference.cpp
checker: {testlib: check.cpp}
generator: generate.cpp

input:
  cases: {count: 1..25000}
  filter: filter.cpp  # an answer exists
  lines:
    - k
  vars:
    k: 12..1e7  # nothing below 12 has an answer

tests:
  - {name: smallest, input: "12\n12\n18\n20\n24\n28\n30\n32\n36\n40\n42\n44\n45"}
  - {name: prime-powers, input: "9\n32\n64\n243\n729\n15625\n4826809\n6436343\n8388608\n9765625"}
  - {name: squares, for: {i: 2..55}, case: {k: (i*(i+1))^2}}
  - {name: one-large-factor, input: "3\n9999988\n9999942\n10000000"}
  - {name: no-small-factor, for: {i: 90..106}, case: {k: (2*i-1)*(2*i+1)*(2*i+3)}}
  - {generate: 6}
  # For a prime i, the second divisor of 2i^2 is i itself.
  - {name: late-second-divisor, for: {i: 3..2236}, case: {k: 2*i*i}, timed: false}
  - {name: most-cases, for: {i: 2..25001}, case: {k: 6*i}, timed: false}
