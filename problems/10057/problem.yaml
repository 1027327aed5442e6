version: 1
title: A mid-summer night's dream
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  layout: free
  lines:
    - n
    - {repeat: n, line: x}
  vars:
    n: 1..1000000
    x: 0..65535

tests:
  - {name: two-middles, input: "2\n3\n8\n6\n9\n4\n4\n9\n9\n4\n4\n1\n5\n6\n6"}
  - {name: odd-count, input: "1\n0\n3\n1\n5\n9\n5\n7\n2\n7\n9\n7"}
  - {name: widest-gap, input: "2\n65535\n0\n1\n65535\n2\n0\n0\n4\n65535\n65534\n65535\n65535"}
  - {name: small, small: 100, size: 12}
  - {name: edge, edge: 50, size: 20}
  - {name: random, random: 40, size: 300}
  - {name: descending, random: 20, order: descending, size: 100}
  - {name: repeated, random: 10, order: repeated, size: 100}
  - {name: large-then-small, random: 20, order: large-then-small, size: 100}
  - {name: long, max: 2, size: 10000}
  # Long enough to overrun a short array, and light enough for slow ways of reading.
  - {name: very-long, for: {k: 1..1}, case: {n: 150000}}
