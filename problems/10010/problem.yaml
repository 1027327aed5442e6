version: 1
title: Where's Waldorf?
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 20  # ours
  before: ""
  between: ""
  filter: filter.cpp  # every word is in the grid
  lines:
    - m n
    - {repeat: m, line: row}
    - k
    - {repeat: k, line: word}
  vars:
    m: 1..50
    n: 1..50
    row: {chars: a-zA-Z, length: n}
    k: 1..20
    word: {chars: a-zA-Z, length: 1..50}

tests:
  - {name: one-letter, input: "2\n\n1 1\nq\n1\nQ\n\n2 2\nab\ncZ\n1\nz"}
  - {name: eight-directions, input: "1\n\n3 3\nabc\ndef\nghi\n8\nabc\ncba\nadg\ngda\naei\niea\nceg\ngec"}
  - {name: uppermost-then-leftmost, input: "1\n\n3 4\nxxaa\nabxb\nxxxx\n2\nab\nba"}
  - {name: no-bends-or-wrap-around, input: "1\n\n4 3\nxab\ncxx\nxxx\nabc\n1\nabc"}
  - {name: grid-kept-from-before, input: "2\n\n3 3\nccc\nccc\nccc\n1\nc\n\n2 3\naxx\nbac\n1\nac"}
  - {generate: 20}

search: 120  # right solutions may be slow on the large grids
