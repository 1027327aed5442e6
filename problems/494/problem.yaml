version: 1
title: Kindergarten Counting Game
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  filter: filter.cpp
  cases: eof
  lines: [text]
  vars:
    text: {chars: " -~", length: 1..90}  # the characters and the greatest length are ours

tests:
  - {name: parted-without-spaces, input: "don't\nup-to-date\na1b22c\nsnake_case"}
  - {name: ends-with-a-letter, input: "one two\nthree\nx"}
  - {name: starts-with-no-letter, input: "  a   b\n... 12 c !"}
  - {name: beside-the-letters, input: "A@Z[a`z{A\n@ [ ` { a"}
  - {generate: 8}
