version: 1
title: What's Cryptanalysis?
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  sum: {text: 900}  # ours
  lines:
    - n
    - {repeat: n, line: text}
  vars:
    n: 1..100  # the greatest is ours
    text: {chars: " -~", length: 0..90}  # the characters and the greatest length are ours

tests:
  - {name: empty-lines, input: "5\nab\n\n\nB c\nd"}
  - {name: empty-first-line, input: "2\n\nxyz y"}
  - {name: no-letters, input: "1\n12 + 3"}
  - {name: beside-the-letters, input: "1\n@AZ[ `az{ z"}
  - {name: all-tied, input: "2\nzyxwvutsrqponmlkjihgfedcba\nABCDEFGHIJKLMNOPQRSTUVWXYZ"}
  - {name: small, small: 6}
  - {name: random, random: 10}
  - {name: max, max: 6}
