version: 1
title: B2-Sequence
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  lines:
    - n
    - b[n]
    - {text: ""}
  vars:
    n: 2..100
    b: -10000..10000  # the least is ours

tests:
  - {name: twice-one-element, input: "3\n1 2 3\n\n4\n2 10 15 20\n\n"}
  - {name: not-increasing, input: "2\n5 3\n\n3\n1 9 4\n\n2\n6 6\n\n"}
  - {name: starts-at-zero, input: "3\n0 1 5\n\n"}
  - {name: starts-below-zero, input: "3\n-1 2 7\n\n"}
  - {name: sums-kept-from-before, input: "3\n1 3 9\n\n3\n1 3 9\n\n"}
  - {name: rest-of-a-failed-case, input: "5\n4 3 2 8 9\n\n2\n1 2\n\n"}
  - {name: greatest-sums, input: "2\n9999 10000\n\n2\n9999 10000\n\n3\n9998 9999 10000\n\n2\n1 10000\n\n"}
  - name: longest-b2-sequence  # by Ruzsa's construction for the prime 101
    input: "100\n\
      288 308 427 438 743 993 1020 1049 1103 1271 1472 1487 1505 1629 1773 1833 1899 1964 2057 2092 2118 2274 2412
      2507 2591 2615 2653 2655 2667 2780 2790 3139 3162 3175 3244 3250 3336 3526 3565 3581 3584 3917 4014 4095 4228
      4458 4532 4578 4668 4696 4785 4876 4948 5025 5082 5435 5724 5797 5831 5856 5901 5909 5952 6023 6054 6121 6122
      6163 6170 6430 6434 6661 6666 6847 6910 7086 7379 7551 7702 7746 7889 7898 7983 8004 8145 8177 8360 8440 8519
      8569 8606 8794 8811 8841 9137 9159 9542 9713 9816 10000\n\n"
  - {generate: 8}
  - {name: max, for: {k: 1..2}, case: {n: 100, b: 5000*k}}
