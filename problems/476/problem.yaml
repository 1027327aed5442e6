version: 1
title: "Points in Figures: Rectangles"
kind: geometry, floats
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  keywords: [r]
  filter: filter.cpp
  lines:
    - {until: "*", rows: 1..10, line: r left top right bottom}  # the least is ours
    - {until: "9999.9 9999.9", rows: 1..1000, line: x y}  # ours
  vars:
    # Ours: accepted solutions stop at a point with either coordinate near 9999.9, and some use float.
    left: &coordinate {min: -1000, max: 1000, decimals: 2}
    top: *coordinate
    right: *coordinate
    bottom: *coordinate
    x: *coordinate
    y: *coordinate

tests:
  - name: on-the-border
    input: "r 1.1 4.7 3.3 2.2\n*\n1.1 3.0\n3.3 3.0\n2.0 4.7\n2.0 2.2\n1.1 4.7\n3.3 2.2\n2.0 3.0\n9999.9 9999.9"
  - name: just-inside
    input: "r -0.5 0.5 0.5 -0.5\n*\n-0.49 0.0\n0.49 0.0\n0.0 0.49\n0.0 -0.49\n0.51 0.0\n0.0 0.0\n9999.9 9999.9"
  - name: same-figure-twice
    input: "r -1000.0 1000.0 1000.0 -1000.0\nr -1000.0 1000.0 1000.0 -1000.0\n*\n999.9 999.9\n9999.9 9999.9"
  - {generate: 20}
