version: 1
title: Bombs! NO they are Mines!!
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  # At most 40% of the cells are mines. Ours, since no output is given otherwise: a safe way joins the two ends.
  filter: filter.cpp
  lines:
    - R C
    - rows
    - {repeat: rows, index: i, line: "row k column[k]"}
    - start_row start_column
    - end_row end_column
  vars:
    R: 1..1000
    C: 1..1000
    rows: 0..R
    row: {min: 0, max: R-1, distinct: true}
    k: 1..C
    column: {min: 0, max: C-1, distinct: true, index: j}
    start_row: 0..R-1
    start_column: 0..C-1
    end_row: 0..R-1
    end_column: 0..C-1

tests:
  - {name: no-mines, input: "2 5\n0\n1 4\n0 0\n0 0"}
  - {name: already-there, input: "1 1\n0\n0 0\n0 0\n3 3\n1\n0 1 1\n2 1\n2 1\n0 0"}
  - {name: away-from-the-goal, input: "4 5\n2\n1 2 1 3\n2 3 1 2 3\n1 2\n3 2\n0 0"}
  - {name: mines-kept-from-before, input: "2 3\n1\n0 1 1\n0 0\n0 2\n2 3\n0\n0 0\n0 2\n0 0"}
  - {name: one-row-or-column, input: "1 1000\n0\n0 999\n0 0\n1000 1\n0\n0 0\n999 0\n0 0"}
  - name: winding-way  # every third row is a wall, open at alternate ends; the way has over 2^16 steps
    for: {size: 450..450}
    case: {R: size, C: size, rows: R/3, row: 3*i-2, k: C-1, column: j-i%2,
           start_row: 0, start_column: 0, end_row: R-1, end_column: C-1}
  - {name: max, input: "1000 1000\n2\n998 1 999\n999 1 0\n0 0\n999 999\n0 0"}
  - {generate: 6}
