version: 1
title: Palindromes
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  lines: [text]
  vars:
    text: {chars: A-Z1-9, length: 1..20}

tests:
  - {name: middle-character, input: "ABA\nAEA\nEB3\nES3\nEA3"}
  - {name: no-reverses, input: "BB\nBC\n69\nB8\nNN"}
  - {name: every-reverse, input: "AEHIJLMOSTT2OMJLIH3A\nUVWXYZ1235ZES15YXWVU\n88"}
  - {name: single-characters, random: 500, size: 1, timed: false}
  - {name: short-strings, random: 20000, size: 3, timed: false}
  - {name: random, random: 100}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: max, max: 20}
  - {generate: 8}
