version: 1
title: Oil Deposits
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  filter: filter.cpp  # no deposit has over 100 pockets
  lines:
    - m n
    - {repeat: m, line: row}
  vars:
    m: 1..100
    n: 1..100
    row: {chars: "*@", length: n}

tests:
  - {name: one-plot, input: "1 1\n@\n1 1\n*\n0 0"}
  - {name: diagonals, input: "2 2\n@*\n*@\n2 2\n*@\n@*\n0 0"}
  - {name: joined-from-below, input: "3 5\n@*@*@\n@*@*@\n*@*@*\n0 0"}
  - {name: no-wrap-around, input: "3 3\n**@\n@**\n@*@\n0 0"}
  - {name: grid-kept-from-before, input: "2 3\n@@@\n@@@\n1 3\n@*@\n0 0"}
  - {generate: 20}
  - {name: small, small: 200, size: 6}
  - {name: lopsided, for: {k: 0..9}, case: {m: 1+k%2*99, n: 101-m}}
