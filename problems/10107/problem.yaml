version: 1
title: What is the Median?
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  between: ""  # so the numbers end with the input, and no blank line follows them
  lines:
    - {until: "", rows: 1..9999, line: x}  # the least is ours
  vars:
    x: 0..2^31-1

tests:
  - {name: zeros, input: "0\n0\n5\n0"}
  - {name: rounds-down, input: "2\n5\n9\n6"}
  - {name: two-odd-numbers, input: "3\n7"}
  - {name: ascending, input: "1\n4\n9\n16\n25"}
  - {name: duplicates, input: "4\n4\n9\n4\n9\n9\n9"}
  - {name: descending, input: "90\n71\n50\n33\n10\n1"}
  - {name: spaces-around, input: "  8\n3  \n 12 \n6"}
  - {name: sum-beyond-int, input: "2147483647\n2147483647\n2147483644\n2147483645"}
  - {name: small, small: 6, size: 12}
  - {name: random, random: 6, size: 1000}
  # Sorting again after each number passes on UVa, so the one longest input is all equal, which sorts quickly.
  - {name: long, max: 3, size: 3000}
  - {name: max, max: 1}
