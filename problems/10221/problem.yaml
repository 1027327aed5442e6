version: 1
title: Satellites
kind: geometry, floats
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 5e-8}

input:
  cases: eof
  keywords: [deg, min]
  lines:
    - {either: [s degrees deg, s minutes min]}
  vars:
    s: 0..10000  # ours
    degrees: 0..360  # ours
    minutes: 0..10800  # ours: accepted solutions fold only degrees past a half turn

tests:
  - {name: past-a-half-turn, input: "100 181 deg\n100 270 deg\n100 359 deg\n100 360 deg"}
  - {name: half-turn, input: "100 179 deg\n100 180 deg\n100 10799 min\n100 10800 min"}
  - {name: minutes-are-not-degrees, input: "100 1 min\n100 90 min\n100 181 min\n100 361 min"}
  - {name: same-place, input: "100 0 deg\n0 0 min"}
  - default
