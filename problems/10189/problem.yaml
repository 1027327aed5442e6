version: 1
title: Minesweeper
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  lines:
    - n m
    - {repeat: n, line: row}
  vars:
    n: 1..100
    m: 1..100
    row: {chars: ".*", length: m}

tests:
  - {name: eight-mines, input: "3 3\n***\n*.*\n***\n0 0"}
  - default
