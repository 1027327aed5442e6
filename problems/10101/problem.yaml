version: 1
title: Bangla Numbers
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  max_cases: 2000  # ours: a case's number must fit four columns
  lines: [n]
  vars:
    n: 0..999999999999999

tests:
  - {name: zero, input: "0\n5\n0"}
  - {name: whole-units, input: "100\n1000\n100000\n10000000"}
  - {name: kuti-after-a-unit, input: "1000000000\n10000000007\n100000000000000\n300000000000012"}
  - {name: near-powers-of-ten, for: {p: 0..15, d: -1..1}, case: {n: 10^p+d}}
  # Each of the nine parts is zero or not.
  - name: missing-parts
    for: {a: 0..1, b: 0..1, c: 0..1, d: 0..1, e: 0..1, f: 0..1, g: 0..1, h: 0..1, i: 0..1}
    case: {n: (a*10^7+b*12*10^5+c*3*10^3+d*400+e*50)*10^7+f*6*10^5+g*70*10^3+h*800+i*9}
  - {name: four-digit-case-numbers, for: {k: 1..1200}, case: {n: k}}
  - default
