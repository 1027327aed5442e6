version: 1
title: Spiral Tap
kind: maths
judge: uva
limits: {time: 3s, memory: 256MiB, output: 64MiB}  # the time is assumed; the other two are ours
reference: {builtin: spiral-tap}

input:
  cases: {until: "0 0"}
  lines:
    - SZ P
  vars:
    SZ: {min: 1, max: 99999, step: 2}
    P: {min: 1, max: SZ*SZ}

# A timed test holds few heavy cases, so a step for each ring passes, as on UVa, even in Python on a slow machine.
tests:
  - {name: no-cases, random: 0}
  - {name: small-grids, for: {s: 1..11, p: 1..121}, case: {SZ: s, P: p}}
  - {name: edge, edge: 100}
  - {name: random, random: 100}
  - {name: descending, random: 50, order: descending}
  - {name: repeated, random: 25, order: repeated}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: max, max: 15}
  # Ring r ends at (2r+1)^2, in its top right corner. The other corners come 2r, 4r and 6r before that.
  - {name: ring-ends, for: {r: 0..49999, d: -1..1}, case: {SZ: 99999, P: (2*r+1)^2+d}, timed: false}
  - {name: bottom-right, for: {r: 1..49999, d: -1..1}, case: {SZ: 2*r+1, P: SZ*SZ-2*r+d}, timed: false}
  - {name: bottom-left, for: {r: 1..49999, d: -1..1}, case: {SZ: 2*r+1, P: SZ*SZ-4*r+d}, timed: false}
  - {name: top-left, for: {r: 1..49999, d: -1..1}, case: {SZ: 2*r+1, P: SZ*SZ-6*r+d}, timed: false}
  # The cell after a corner can come out right by the wrong side's formula, so go further from them too.
  - {name: ring-starts, for: {r: 1..49999}, case: {SZ: 2*r+1, P: (2*r-1)^2+2}, timed: false}
  - {name: near-corners, for: {i: 1..100, c: 0..4, d: -5..5}, case: {SZ: 1000*i-1, P: SZ*SZ-c*(SZ-1)+d}, timed: false}
  - {name: edge-sweep, edge: 10000, timed: false}
  - {name: random-sweep, random: 20000, timed: false}
  - {name: max-sweep, max: 50, timed: false}
