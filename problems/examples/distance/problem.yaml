version: 1
title: Distance (floating point)
kind: floats
limits: {time: 1s}
reference: solutions/ac/hypot.cpp
checker: {float: 1e-6}

input:
  cases: {count: 1..1000}
  lines:
    - x1 y1 x2 y2
  vars:
    x1: &coordinate {min: -1e6, max: 1e6, decimals: 3}
    y1: *coordinate
    x2: *coordinate
    y2: *coordinate
