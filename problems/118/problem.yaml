version: 1
title: Mutant Flatworld Explorers
kind: grid
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  between: ""  # so the robots end with the input, and no blank line follows them
  lines:
    - right top
    - {until: "", rows: 1..1000, lines: [x y heading, instructions]}  # the number of robots is ours
  vars:
    right: 0..50
    top: 0..50
    x: 0..right
    y: 0..top
    heading: {words: [N, E, S, W]}
    instructions: {chars: LRF, length: 1..99}  # the least is ours

tests:
  - {name: scent-in-a-corner-holds-both-ways, input: "2 2\n2 2 N\nF\n2 2 E\nF\n0 0 W\nF\n0 0 S\nF"}
  - {name: scent-stops-only-a-fall, input: "3 2\n1 2 N\nF\n1 2 N\nFFRF\n1 2 S\nF"}
  - {name: lost-robot-stops, input: "3 2\n3 1 E\nFLLFF\n2 1 W\nF"}
  - {name: far-corner, input: "50 50\n49 49 N\nFRFF\n50 50 N\nFLF\n0 50 N\nF\n50 0 E\nF"}
  - {name: one-point, input: "0 0\n0 0 S\nLF\n0 0 N\nFRFRF"}
  - {generate: 6}
  - {name: random, random: 4, size: 100}
  - {name: max, max: 2}
