version: 1
title: Largest Square
kind: grid
judge: uva
limits: {time: 3s}  # UVa's
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..20}
  lines:
    - m n q
    - {repeat: m, line: row}
    - {repeat: q, line: r c}
  vars:
    m: 1..100
    n: 1..100
    q: 1..20  # the least is ours
    row: {chars: a-zA-Z, length: n}  # ours: the statement names no characters
    r: 0..m-1
    c: 0..n-1

tests:
  - {name: one-cell, input: "1\n1 1 1\nz\n0 0"}
  - {name: on-the-border, input: "1\n3 3 5\nkkk\nkkk\nkkk\n0 1\n1 0\n1 2\n2 1\n1 1"}
  - {name: corner-or-side-differs, input: "2\n3 3 1\nkkk\nkkk\nkkx\n1 1\n3 3 1\nkkk\nxkk\nkkk\n1 1"}
  - {name: inner-ring-differs, input: "1\n5 5 1\nkkkkk\nkxxxk\nkxkxk\nkxxxk\nkkkkk\n2 2"}
  - {name: grid-kept-from-before, input: "2\n3 3 1\nkkk\nkkk\nkkk\n1 1\n2 3 1\nkkk\nkkk\n1 1"}
  - {generate: 10}
  - {name: most-cases, random: 20, size: 20}
  - {name: max, max: 2}
