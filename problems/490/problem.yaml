version: 1
title: Rotating Sentences
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {testlib: check.cpp}

input:
  cases: eof
  max_cases: 100
  lines: [sentence]
  vars:
    sentence: {chars: " -~", length: 1..100, trimmed: end}  # the least length and the trimming are ours

tests:
  - {name: longest-first, input: "abcde\nfgh\ni"}
  - {name: longest-last, input: "a\nbcd\nefghi"}
  - {name: longest-in-the-middle, input: "ab\ncdefg\nh"}
  - {name: spaces, input: "  a  b\n c   d"}
  - {name: largest-square, for: {i: 1..100}, case: {sentence: 100}}
  - default
