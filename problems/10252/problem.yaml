version: 1
title: Common Permutation
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  filter: filter.cpp
  cases: eof
  lines: [a, b]
  vars:
    a: &letters {chars: a-z, length: 0..1000}
    b: *letters

tests:
  - {name: empty-strings, input: "ab\nb\n\nabc\nabc\n\n\n\ncab\nbad"}
  - {name: nothing-in-common, input: "abc\nxyz\nza\naz"}
  - {name: repeated-letters, input: "aaabbz\nzzbbbaa\nzzzz\nzz"}
  - {name: longest, for: {k: 1..10}, case: {a: 1000, b: 1000}}
  - {name: long-and-short, for: {k: 0..10}, case: {a: 1000-100*k, b: 1+99*k}}
  - {generate: 8}
