version: 1
title: Polygon Inside A Circle
kind: geometry, floats
judge: uva
limits: {time: 1s}  # from UVa's old statement
reference: reference.cpp
checker: {ties: 1e-5}

input:
  cases: eof
  lines:
    - r n
  vars:
    r: {min: 0.01, max: 19999.99, decimals: 2}  # the decimals are ours
    n: 3..19999

tests:
  - {name: few-sides, input: "1 3\n1 4\n7 5\n7 6"}
  - {name: fractional-radius, input: "2.5 4\n0.5 12"}
  - {name: needs-every-digit-of-pi, input: "19999 19999\n19999 3"}
  - default
