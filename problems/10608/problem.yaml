version: 1
title: Friends
kind: graph
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 50  # ours
  lines:
    - N M
    - {repeat: M, index: i, line: A B}
  vars:
    N: 2..30000  # the least follows from that of M
    M: 1..500000  # the least is ours: for a town with no pair, some accepted solutions print 0 and others 1
    A: 1..N
    B: 1..N
  require: [A != B]

# The default suite's inputs of 500,000 pairs would be 7 MB a case.
tests:
  - {name: one-pair, input: "2\n2 1\n2 1\n5 1\n3 4"}
  - {name: same-pair-twice, input: "1\n4 3\n1 2\n2 1\n1 2"}
  - {name: groups-join-late, input: "1\n7 5\n1 2\n3 4\n6 7\n2 4\n7 4"}
  - {name: last-citizen, input: "2\n30000 2\n30000 29999\n30000 1\n3 1\n3 2"}
  - {name: small, small: 100, size: 12}
  - {name: sparse, for: {k: 5..54}, case: {N: 2*k, M: k+k%7*k/6}}
  - {name: large-then-small, random: 30, size: 200, order: large-then-small}
  - {name: descending, random: 30, size: 200, order: descending}
  - {name: path, for: {k: 900..900}, case: {N: k, M: k-1, A: i, B: i+1}}
  - {name: dense, for: {k: 900..900}, case: {N: k, M: 3*k}}
  - {name: most-citizens, for: {k: 16000..16000}, case: {N: 30000, M: k}}
  # A binary tree from its leaves up, so that disjoint sets stay shallow whichever way they are joined.
  - {name: all-in-one-group, for: {k: 30000..30000}, case: {N: k, M: k-1, A: k-i+1, B: (k-i+1)/2}}
  - {name: many-pairs, for: {k: 110000..110000}, case: {N: 99, M: k}}
