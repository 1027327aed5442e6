version: 1
title: Big Mod
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  between: ""
  lines:
    - B
    - P
    - M
  vars:
    B: 0..2147483647
    P: 0..2147483647
    M: 1..46340
  require: [B + P > 0]  # ours: the statement gives 0^0 no value

tests:
  - {name: zero-base, input: "0\n5\n7\n\n2\n3\n5"}
  - {name: zero-power, input: "5\n0\n7\n\n14\n0\n7"}
  - {name: first-power, input: "9\n1\n7\n\n7\n1\n7"}
  - {name: large-base, input: "2147483647\n2\n46340\n\n2147483647\n3\n46337"}
  - {name: large-remainders, input: "46339\n3\n46340\n\n46338\n7\n46340"}
  - {name: large-power, input: "3\n2147483647\n46337\n\n2147483647\n2147483647\n46340"}
  - {name: modulo-one, input: "5\n3\n1\n\n1\n1\n1"}
  - {name: zero-power-modulo-one, input: "5\n0\n1"}
  - default
  - {name: small-values, for: {b: 0..12, p: 0..12, m: 1..12}, case: {B: b, P: p, M: m}, timed: false}
