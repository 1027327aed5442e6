version: 1
title: TeX Quotes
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
    text: {chars: " -~", length: 0..90}  # the characters and the length are ours

tests:
  - {name: across-lines, input: "a \"b\nc\nd\" e \"f\ng\""}
  - {name: adjacent-quotes, input: "\"\"\"\" \"a\"\"b\""}
  - {name: spaces-do-not-decide, input: "a\" b \"c \" d \" e"}
  - {name: single-quotes, input: "`a' ``b'' \"it's `c'\""}
  - {name: blank-lines-and-spaces, input: "  \"a   b\n\n\nc\"  d"}
  - {name: percent-and-backslash, input: "\"100%d\" %s \\\"a\\\" \\n"}
  - {generate: 8}
