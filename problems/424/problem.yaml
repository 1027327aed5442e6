version: 1
title: Integer Inquiry
kind: big integers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  lines:
    # The closing 0 counts among the 100 lines. At least one number is ours.
    - {until: "0", rows: 1..99, line: number}
  vars:
    number: {digits: 1..100}  # ours: no leading zero, since some accepted solutions would print it

tests:
  - {name: one-number, input: "7\n0"}
  - {name: carry-runs-on, input: "99999999999999999999999999\n1\n0"}
  - {name: shorter-first, input: "1\n99999999999999999999999999\n0"}
  - {name: zeros-inside, input: "1000000000000000000000000000\n10\n5000000000\n0"}
  - {name: two-digit-carry, input: "9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n0"}
  - {name: small, small: 5}
  - {name: random, random: 10}
  - {name: max, max: 5}
