version: 1
title: Symmetric Matrix
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..300}
  keywords: [N, "="]
  lines:
    - N = n
    - {repeat: n, index: i, line: "a[n]"}
  vars:
    n: 1..100
    a: {min: -2^32, max: 2^32, index: j}

tests:
  - {name: one-element, input: "3\nN = 1\n0\nN = 1\n-1\nN = 1\n6"}
  - {name: negative-pair, input: "1\nN = 2\n-3 1\n1 -3"}
  - {name: negative-centre, input: "1\nN = 3\n1 2 3\n4 -5 4\n3 2 1"}
  - {name: middle-row-or-column, input: "2\nN = 3\n1 2 3\n4 5 6\n3 2 1\nN = 3\n1 2 3\n4 5 4\n3 6 1"}
  - {name: centre-not-diagonal, input: "2\nN = 2\n1 7\n7 2\nN = 3\n1 2 3\n4 5 4\n3 2 1"}
  - {name: beyond-int, input: "3\nN = 1\n2147483648\nN = 1\n4294967296\nN = 1\n-4294967296"}
  - {name: equal-in-32-bits, input: "2\nN = 2\n0 1\n1 4294967296\nN = 2\n4294967295 1\n1 4294967296"}
  - {generate: 5}
  - {name: most-cases, random: 300, size: 3}
  # Symmetric, and then the same with only its last element wrong.
  - {name: max, for: {k: 0..1}, case: {n: 100, a: 2^32 - abs(200*i+2*j-10201)/2 - k*(i*j/10000)}}
