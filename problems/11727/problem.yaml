version: 1
title: Cost Cutting
kind: ad hoc
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..19}
  lines:
    - salary[3]
  vars:
    salary: {min: 1000, max: 10000, distinct: true}

tests:
  - name: every-order
    input: "6\n1001 1002 1003\n1001 1003 1002\n1002 1001 1003\n1002 1003 1001\n1003 1001 1002\n1003 1002 1001"
  - {name: five-digits, input: "3\n10000 1000 9999\n1001 10000 1000\n9999 9998 10000"}
  - default
