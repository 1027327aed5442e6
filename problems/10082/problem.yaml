version: 1
title: WERTYU
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: eof
  lines: [text]
  vars:
    text: {chars: " 0-9B-PR-Y=[]\\;',./-", length: 1..90, trimmed: end}  # the length and the trimming are ours

tests:
  - {name: every-key, input: "1234567890-=\nWERTYUIOP[]\\\nSDFGHJKL;'\nXCVBNM,./"}
  - {name: runs-of-spaces, input: "  S   D F"}
  - default
