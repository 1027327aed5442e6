version: 1
title: The Hotel with Infinite Rooms
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  lines:
    - S D
  vars:
    S: 1..10000
    D: 1..10^15-1

# UVa accepts a step for each group, which is 45 million steps for the last day. So few cases have so late a day.
tests:
  - {name: first-days, for: {s: 1..10, d: 1..60}, case: {S: s, D: d}}
  - {name: largest-first-group, for: {k: 0..2, d: -1..1}, case: {S: 10000, D: k*S+d}}
  # Group g leaves on day (g*(g+1) - S*(S-1)) / 2.
  - {name: changeovers, for: {k: 1..50, d: 0..1}, case: {S: 200*k-1, D: (300*k*(300*k+1)-S*(S-1))/2+d}}
  - {name: past-32-bits, for: {k: 31..33, d: -1..1}, case: {S: k, D: 2^k+d}}
  - {generate: 8}
  - {name: late-changeover, for: {d: 0..1}, case: {S: 1, D: 44721359*44721360/2+d}}
  - {name: late-changeover-large-start, for: {d: 0..1}, case: {S: 9999, D: (40000001*40000002-S*(S-1))/2+d}}
  - {name: last-day, input: "1 999999999999999\n10000 999999999999999"}
