version: 1
title: Graph Connectivity
kind: graph
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  filter: filter.cpp  # one letter in a case's first row; two in the others, neither of them after that one
  cases: {count: 1..1e6}
  before: ""
  between: ""
  lines:
    - {until: "", rows: 1..1001, line: letters}  # the last node, and then the edges; the greatest is ours
  vars:
    letters: {chars: A-Z, length: 1..2}

tests:
  - {name: no-edges, input: "3\n\nA\n\nZ\n\nB\nAB"}
  - {name: last-case-has-no-edges, input: "2\n\nB\nBA\n\nC"}
  - {name: same-edge-twice, input: "1\n\nD\nAB\nBA\nAB"}
  - {name: cycle, input: "1\n\nD\nAB\nBC\nCA"}
  - {name: groups-join-late, input: "1\n\nF\nAB\nCD\nEF\nBD\nFD"}
  - {name: large-then-small, input: "3\n\nZ\nAZ\nZB\nCB\n\nC\nAB\n\nZ\nYX"}
  - {generate: 5}
