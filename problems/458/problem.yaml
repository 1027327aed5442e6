version: 1
title: The Decoder
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [text]
  vars:
    # These characters are printable both before and after decoding.
    text: {chars: "'-~", length: 1..90}  # the length is ours

tests:
  - {name: every-character, input: "'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ\n[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"}
  - {name: spaces-at-both-ends, input: "''h''i''\n'\nj"}
  - {name: percent-signs, input: ",k',z',,"}
  - {name: small, small: 30}
  - {name: random, random: 100}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: max, max: 50}
