version: 1
title: Tell me the frequencies!
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [text]
  vars:
    # Ours: the least length, the trimming, no code 127, and no \r, which most accepted solutions would count.
    text: {chars: " -~", length: 1..1000, trimmed: end}

tests:
  - {name: spaces-count, input: "a b  c\n  x y"}
  - {name: equal-counts, input: "abcABC123\nzzaamm~!"}
  - default
