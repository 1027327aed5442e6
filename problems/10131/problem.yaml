version: 1
title: Is Bigger Smarter?
kind: several valid answers
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {testlib: check.cpp}
generator: generate.cpp

input:
  between: ""  # so the elephants end with the input, and no blank line follows them
  lines:
    - {until: "", rows: 1..1000, line: weight iq}  # at least one is ours
  vars:
    weight: 1..10000
    iq: 1..10000

tests:
  - {name: one-elephant, input: "5 5"}
  - {name: same-weight, input: "4 3\n4 2\n4 1\n4 2\n4 3"}
  - {name: same-iq, input: "1 4\n2 4\n3 4"}
  - {name: twins, input: "2 8\n2 8\n3 7\n3 7"}
  - {name: bigger-is-smarter, input: "1 1\n2 2\n3 3"}
  - {name: given-backwards, input: "10000 1\n5000 5000\n1 10000"}
  - {name: ends-before-the-heaviest, input: "1 1\n2 9\n3 8\n4 7\n5 10"}
  - {name: same-weight-in-the-trace, input: "1 4\n2 5\n2 3"}
  - {name: same-weight-in-the-trace-reversed, input: "2 3\n2 5\n1 4"}
  - {generate: 10}
  - {name: random, random: 3}
  - {name: max, max: 4}

search: 100  # right solutions may be slow on the long lists
