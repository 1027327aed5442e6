version: 1
title: Ecological Bin Packing
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines:
    - bottles[9]
  vars:
    bottles: 0..2^31-1
  require:
    - sum(bottles) <= 2^31-1  # ours: UVa allows one more, but accepted solutions keep the sum in an int

tests:
  - {name: all-orders-tie, input: "0 0 0 0 0 0 0 0 0\n4 4 4 4 4 4 4 4 4"}
  - name: each-two-orders-tie
    input: |
      2 0 0 0 1 1 0 1 1
      1 1 0 1 1 0 0 0 2
      1 1 0 0 1 1 1 0 1
      1 0 1 1 1 0 0 1 1
      1 0 1 0 2 0 1 0 1
      1 1 0 1 0 1 0 1 1
      1 1 0 0 0 2 1 1 0
      1 0 1 1 0 1 0 2 0
      1 0 1 0 1 1 1 1 0
      0 2 0 1 0 1 1 0 1
      0 1 1 2 0 0 0 1 1
      0 1 1 1 1 0 1 0 1
      0 1 1 1 0 1 1 1 0
      0 1 1 0 1 1 2 0 0
      0 0 2 1 1 0 1 1 0
  - {name: several-spaces, input: "3  1   4 1  5 9    2 6  5\n20   7  1  8  2  8  1  8   28"}
  - name: most-moves
    input: |
      238609294 238609294 238609294 238609294 238609294 238609294 238609294 238609294 238609294
      238609291 238609293 238609290 238609293 238609289 238609285 238609292 238609288 238609289
  - name: large-heaps
    input: |
      2147483647 0 0 0 0 0 0 0 0
      1 1 1 1 1 1 1 2147483639 1
      0 0 0 715827882 715827882 715827883 0 0 0
      0 0 715827882 0 0 715827883 0 0 715827882
  - {name: small, small: 200}
  - {name: edge, edge: 100}
  - {name: random, random: 500}
  - {name: max, max: 20}
  - {name: descending, random: 30, order: descending}
  - {name: repeated, random: 15, order: repeated}
  - {name: large-then-small, random: 30, order: large-then-small}
