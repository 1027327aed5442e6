version: 1
title: Jolly Jumpers
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  lines:
    - n a[n]
  vars:
    n: 1..3000
    a: {min: -1e9, max: 1e9, index: j}  # ours: a difference fits an int

# Ours: neighbours differ by less than 3000 in every test, since accepted solutions index a table by the difference.
tests:
  - {name: one-number, input: "1 7\n1 0\n1 -4"}
  - {name: differences-in-any-order, input: "4 5 6 9 7\n5 0 -2 2 1 4"}
  - {name: repeated-difference-with-the-right-sum, input: "4 1 3 5 7\n5 1 2 6 7 11"}
  - {name: difference-of-zero-or-n, input: "2 5 5\n2 1 3\n3 4 4 6\n3 1 2 5\n3 4 4 5"}
  - {name: rest-of-a-failed-line, input: "6 1 20 2 1 2 3\n2 8 9"}
  - {name: differences-kept-from-before, input: "4 9 6 8 7\n4 2 3 4 5\n4 9 6 8 7"}
  - {name: large-differences, input: "2 1 258\n3 1 2 2000\n2 -1000 1999"}
  - {generate: 5}
  # 1 3000 2 2999 ... 1500 1501, and the same with only its last difference wrong.
  - {name: max, for: {k: 0..1}, case: {n: 3000, a: j%2*(j+1)/2 + (1-j%2)*(3001-j/2) + k*(j/3000)}}
