version: 1
title: Eb Alto Saxophone Player
kind: ad hoc
judge: uva
limits: {time: 2s}  # from UVa's old statement
reference: reference.cpp

input:
  cases: {count: 1..1000}
  lines: [song]
  vars:
    song: {chars: a-gA-G, length: 0..200}

tests:
  - {name: each-note, input: "14\nc\nd\ne\nf\ng\na\nb\nC\nD\nE\nF\nG\nA\nB"}
  - {name: empty-song, input: "3\nag\n\nDf"}
  - {name: empty-song-first, input: "3\n\n\nb"}
  - {name: empty-song-last, input: "2\nG\n\n"}
  - {name: fingers-kept-from-before, input: "2\ncc\nc"}
  - {name: small, small: 200, size: 6}
  - {name: large-then-small, random: 50, order: large-then-small}
  - {name: most-cases, random: 1000}
  - {name: max, for: {number: 1..1000}, case: {song: 200}}
