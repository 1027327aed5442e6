version: 1
title: Hardwood Species
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 1e-5}
generator: generate.cpp

input:
  cases: {count: 1..1e6}
  max_cases: 100  # ours
  before: ""
  between: ""
  filter: filter.cpp
  lines:
    # Ours: a case has a tree, and a name is one to three words of letters.
    - {until: "", rows: 1..1e6, either: [name, a b, a b c]}
  vars:
    name: {chars: A-Za-z, length: 1..30}
    a: {chars: A-Za-z, length: 1..28}
    b: {chars: A-Za-z, length: 1..29-len(a)}
    c: {chars: A-Za-z, length: 1..28-len(a)-len(b)}

tests:
  - {name: one-tree, input: "1\n\nYew"}
  - {name: counts-start-again, input: "3\n\nFir\nYew\nFir\n\nYew\n\nLime\nFir"}
  - {name: one-name-begins-another, input: "1\n\nBoxwood\nBox Elder\nBox\nBox Elder\nBoxwood Giant"}
  - name: thirty-characters
    input: "1\n\nNorthern Smoothleaf Whitebeams\nNorthern Smoothleaf Whitebeam\nNorthern Smoothleaf Whitebeamy"
  - {generate: 10}
  - {name: many-species, random: 4, size: 10000}
  - {name: more-trees-than-species, max: 1, size: 20000}
