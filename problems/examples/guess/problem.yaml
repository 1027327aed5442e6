version: 1
title: Guess the number (interactive)
kind: interactive
limits: {time: 1s}
interactor: {kattis: interact.cpp}

# What the interactor reads. The solution never sees it.
input:
  cases: single
  lines:
    - n secret
  vars:
    n: {min: 1, max: 1e6}
    secret: {min: 1, max: n}
