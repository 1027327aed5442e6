version: 1
title: Page Hopping
kind: graph
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
checker: {ties: 1e-5}
generator: generate.cpp

input:
  cases: {until: "0 0"}
  min_cases: 1
  filter: filter.cpp
  lines:
    - page[6..20000]  # ours: a case and its closing zeros are on one line, as in UVa's sample
  vars:
    page: 0..100

tests:
  - {name: gaps-in-the-numbers, input: "100 7 7 100 0 0\n5 60 60 31 31 5 0 0\n0 0"}
  - {name: link-twice, input: "1 2 1 2 2 3 3 1 2 3 0 0\n0 0"}
  - {name: links-of-an-earlier-case, input: "1 2 2 1 2 3 3 2 1 3 3 1 0 0\n1 2 2 3 3 1 0 0\n2 3 3 2 0 0\n0 0"}
  - {generate: 12}
  - name: longest-way
    input: "\
      1 38 38 75 75 12 12 49 49 86 86 23 23 60 60 97 97 34 34 71 71 8 8 45 45 82 82 19 19 56 56 93 93 30 30 67 67 4
      4 41 41 78 78 15 15 52 52 89 89 26 26 63 63 100 100 37 37 74 74 11 11 48 48 85 85 22 22 59 59 96 96 33 33 70
      70 7 7 44 44 81 81 18 18 55 55 92 92 29 29 66 66 3 3 40 40 77 77 14 14 51 51 88 88 25 25 62 62 99 99 36 36 73
      73 10 10 47 47 84 84 21 21 58 58 95 95 32 32 69 69 6 6 43 43 80 80 17 17 54 54 91 91 28 28 65 65 2 2 39 39 76
      76 13 13 50 50 87 87 24 24 61 61 98 98 35 35 72 72 9 9 46 46 83 83 20 20 57 57 94 94 31 31 68 68 5 5 42 42 79
      79 16 16 53 53 90 90 27 27 64 64 1 0 0\n0 0"

search: 60  # right solutions may take 100^3 steps for each case
