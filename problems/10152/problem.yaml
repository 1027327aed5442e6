version: 1
title: ShellSort
kind: several valid answers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {testlib: check.cpp}
generator: generate.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 20  # ours
  lines:
    - n
    - {repeat: n, line: name}
    - {repeat: n, line: wanted}
  vars:
    n: 1..200  # at least one is ours
    name: {chars: "A-Za-z0-9. ", length: 1..80, distinct: true, trimmed: true}  # not empty, and trimmed, are ours
    wanted: {from: name, distinct: true}

tests:
  - {name: one-turtle, input: "1\n1\nA\nA"}
  - {name: already-in-order, input: "3\n2\nA\nB\nA\nB\n2\nA\nB\nB\nA\n2\nB\nA\nB\nA"}
  - {name: top-to-bottom, input: "1\n4\nA\nB\nC\nD\nB\nC\nD\nA"}
  - {name: bottom-to-top, input: "1\n4\nA\nB\nC\nD\nD\nA\nB\nC"}
  - {name: similar-names, input: "1\n6\nAl\nal\nAl B\nAl  B\nAl.\n12\n12\nAl B\nAl.\nAl  B\nal\nAl"}
  - {generate: 16}
