version: 1
title: Die Game
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {until: "0"}
  min_cases: 1
  lines:
    - n
    - {repeat: n, line: command}
  vars:
    n: 1..1024
    command: {words: [north, east, south, west]}

tests:
  - {name: each-direction, input: "1\nwest\n1\nsouth\n1\neast\n1\nnorth\n0"}
  - {name: die-kept-from-before, input: "2\nsouth\nwest\n2\nsouth\nwest\n0"}
  - default
