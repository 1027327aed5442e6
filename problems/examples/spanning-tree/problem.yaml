version: 1
title: Any spanning tree (a graph, with many right answers)
kind: several valid answers
limits: {time: 8s}  # room for Python on a slow machine
reference: solutions/ac/first_edges.cpp
checker: {testlib: check.cpp}

input:
  cases: single
  lines:
    - n m
    - {repeat: m, line: u v, graph: [simple, connected]}
  vars:
    n: {min: 1, max: 2e4}
    m: {min: n-1, max: 5e4}
    u: {min: 1, max: n}
    v: {min: 1, max: n}
