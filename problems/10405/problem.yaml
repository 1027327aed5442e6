version: 1
title: Longest Common Subsequence
kind: DP
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  lines: [a, b]
  vars:
    # The characters and the trimming are ours. So is the least length: not all accepted solutions take an empty line.
    a: &text {chars: " -~", length: 1..1000, trimmed: true}
    b: *text

# The long strings are in tests/, with at most one greatest pair a file, so the plain table passes in Python too.
tests:
  - {name: spaces-count, input: "a b c\nx y z\nab  cd\nab cd"}
  - {name: nothing-in-common, input: "abc\nABC\nx\ny"}
  - {name: repeated-characters, input: "aaaa\naa\na\naaa\nabab\nbaba\naba\nbaab"}
  - {name: first-match-misleads, input: "zabc\nabcz\nabcz\nzabc"}
  - {generate: 8}
