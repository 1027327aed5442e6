version: 1
title: All in All
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  lines:
    - s t
  vars:
    # The lengths are ours. Accepted solutions allow for a long t, yet some fill a table of len(s) * len(t) cells.
    s: {chars: A-Za-z0-9, length: 1..1000}
    t: {chars: A-Za-z0-9, length: 1..20000}
  require: [len(s) * len(t) <= 1e6]

tests:
  - {name: each-character-once, input: "aa a\naab abb\naa aba"}
  - {name: equal-or-longer, input: "abc abc\nabcd abc\nx x\nx y"}
  - {name: order-and-case, input: "ab ba\nab bab\na A\nZ9 zZ09"}
  - {name: digits, input: "12 0102\n007 70"}
  - {name: small, small: 100}
  - {name: large-then-small, random: 50, size: 60, order: large-then-small}
  - {name: long-t, for: {k: 1..2}, case: {s: 10*k, t: 20000}}
  - {name: long-s, for: {k: 1..1}, case: {s: 1000, t: 1000}}
  - {generate: 10}
