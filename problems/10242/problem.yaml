version: 1
title: Fourth Point!!
kind: geometry, floats
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 1e-6}  # no answer is a tie, but a zero may come out as -0.000
generator: generate.cpp

input:
  cases: eof
  filter: filter.cpp
  lines:
    - x1 y1 x2 y2 x3 y3 x4 y4
  vars:
    x1: &coordinate {min: -10000, max: 10000, decimals: 3}
    y1: *coordinate
    x2: *coordinate
    y2: *coordinate
    x3: *coordinate
    y3: *coordinate
    x4: *coordinate
    y4: *coordinate

tests:
  - name: shared-end-in-any-place
    input: |
      1.000 2.000 5.000 3.000 1.000 2.000 2.000 7.000
      1.000 2.000 5.000 3.000 2.000 7.000 1.000 2.000
      5.000 3.000 1.000 2.000 1.000 2.000 2.000 7.000
      5.000 3.000 1.000 2.000 2.000 7.000 1.000 2.000
  - name: whole-field
    input: |
      -10000.000 -10000.000 10000.000 -10000.000 -10000.000 -10000.000 -10000.000 10000.000
      10000.000 10000.000 -10000.000 10000.000 10000.000 -10000.000 10000.000 10000.000
  - name: one-millimetre-apart
    input: |
      9999.998 9999.998 9999.999 9999.998 9999.998 9999.999 9999.998 9999.998
      0.001 0.000 0.000 0.000 0.001 0.001 0.001 0.000
  - {name: too-fine-for-float, input: "0.000 0.000 8200.021 1.000 0.000 0.000 1.000 8200.021"}
  - {generate: 15}
