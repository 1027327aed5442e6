version: 1
title: Decode the Mad man
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  sum: {word: 80}  # ours
  lines:
    - word[1..10]  # the greatest is ours
  vars:
    # The keys are ours: those of the three rows of letters, less the backslash, whose place differs between keyboards.
    word: {chars: "b-pt-vryB-PT-VRY[];',./", length: 1..20}  # the greatest length is ours

tests:
  - {name: every-key, input: "ertyuiop[] dfghjkl;' cvbnm,./"}
  - {name: capitals, input: "ERTYUIOP DFGHJKL CVBNM"}
  - {name: small, small: 6}
  - {name: random, random: 10}
  - {name: max, max: 6}
