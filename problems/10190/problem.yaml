version: 1
title: Divide, But Not Quite Conquer!
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [n m]
  vars:
    n: 0..1999999999
    m: 0..1999999999
  require: [n != 1]  # ours: by the statement 1 alone is a sequence, but accepted solutions print Boring!

tests:
  - {name: m-is-one, input: "6 1\n2 1"}
  - {name: m-is-zero, input: "6 0"}
  - {name: n-is-zero, input: "0 4\n0 1"}
  - {name: two-zeros-do-not-end-it, input: "4 2\n0 0\n9 3"}
  - {name: small-pairs, for: {a: 2..32, b: 2..9}, case: {n: a, m: b}}
  - {name: equal, input: "2 2\n46341 46341\n1999999999 1999999999"}
  - {name: powers-of-two, for: {k: 1..30}, case: {n: 2^k, m: 2}}
  - {name: powers, for: {b: 3..24, k: 2..13}, case: {n: b^k, m: b}}
  - {name: powers-of-three, for: {k: 14..19}, case: {n: 3^k, m: 3}}
  - {name: near-powers, for: {b: 2..8, k: 2..19, d: 0..1}, case: {n: b^k+2*d-1, m: b}}
  - {name: last-division-fails, for: {b: 3..8, k: 1..18}, case: {n: 2*b^k, m: b}}
  - {name: second-division-fails, for: {b: 2..9, k: 2..9}, case: {n: b^k+b, m: b}}
  - {name: large-squares, for: {b: 44712..44721, d: -1..1}, case: {n: b*b+d, m: b}}
  - {name: large-cubes, for: {b: 1250..1259, d: -1..1}, case: {n: b^3+d, m: b}}
  # Powers of m that overflow 32 bits come round to these values of n.
  - {name: overflowing-power, input: "131073 65537\n1410065408 100000\n1410065408 10\n1999999999 65536"}
  - {name: edge, edge: 100}
  - {name: random, random: 200}
  - {name: max, max: 20}
