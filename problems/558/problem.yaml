version: 1
title: Wormholes
kind: graph
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 50  # ours
  lines:
    - n m
    - {repeat: m, index: i, line: x y t, graph: [simple, reachable]}
  vars:
    n: 1..1000
    m: 0..2000
    x: 0..n-1
    y: 0..n-1
    t: -1000..1000

# A test holds few large cases, so that n full passes over the wormholes fit the limit in Python too.
tests:
  - {name: one-system, input: "1\n1 0"}
  - {name: cycle-of-zero, input: "2\n2 2\n0 1 7\n1 0 -7\n2 2\n0 1 7\n1 0 -8"}
  - {name: negative-without-a-cycle, input: "1\n3 3\n0 1 -5\n0 2 -5\n1 2 -5"}
  - {name: cycle-far-from-home, input: "1\n4 4\n3 2 -1\n2 3 0\n1 2 1000\n0 1 1000"}
  - {name: paths-listed-backwards, for: {k: 2..12}, case: {n: k, m: k-1, x: n-1-i, y: n-i, t: -1}}
  - {name: small, small: 100, size: 10}
  - {generate: 5}
  - {name: large-then-small, random: 20, size: 60, order: large-then-small}
  - {name: longest-path-back, for: {k: 1000..1000}, case: {n: k, m: k-1, x: n-1-i, y: n-i, t: -1000}}
  # Half of the way round goes 1000 years ahead at each step, and half as far back. The last row takes one year off.
  - name: longest-cycle
    for: {k: 1000..1000}
    case: {n: k, m: k, x: n-i, y: (n-i+1)%n, t: 1000-(n-i)/500*2000-i/n}
  - {name: max-not-possible, for: {k: 1000..1000}, case: {n: k, m: 2*k, t: 1000}}
  - {name: max, for: {k: 1000..1000}, case: {n: k, m: 2*k}}
