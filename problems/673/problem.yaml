version: 1
title: Parentheses Balance
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: {count: 1..1e6}  # the greatest is ours
  max_cases: 100  # ours
  lines: [brackets]
  vars:
    brackets: {chars: "()[]", length: 0..128}

tests:
  - {name: empty-string, input: "4\n()\n\n(\n[]"}
  - {name: empty-first-string, input: "2\n\n["}
  - {name: crossed, input: "4\n([)]\n[(])\n(]\n[)"}
  - {name: closes-too-soon, input: "5\n)\n]\n)(\n][\n())("}
  - {name: left-open, input: "4\n((\n))\n[()\n[]"}
  - name: longest
    input: |
      3
      ([([([([([([([([([([([([([([([([([([([([([([([([([([([([([([([([])])])])])])])])])])])])])])])])])])])])])])])])])])])])])])])])
      ()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]()[]
      ((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((
  - {name: short-strings, random: 100, size: 4}
  - {name: random, random: 100}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: max, max: 20}
  - {generate: 8}
