version: 1
title: An Easy Problem!
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  cases: eof
  filter: filter.cpp  # a sign comes only first, and before a digit
  lines:
    - number
  vars:
    number: {chars: "0-9A-Za-z+-", length: 1..90}  # the length is ours

tests:
  - {name: zero-and-one, input: "0\n1\n10\n11\n1000"}
  - name: every-digit
    input: "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\nA\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\nM\nN\nO\nP\nQ\nR\nS\nT\nU\nV\nW\nX\n\
      Y\nZ\na\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\np\nq\nr\ns\nt\nu\nv\nw\nx\ny\nz"
  - {name: signs, input: "-7\n+7\n-1\n+1\n-12\n+Az\n-zz\n-10"}
  - {name: base-above-the-digits, input: "12\n23\n45\n99\n19\n123\n1Z\nZa\n1y"}
  - {name: base-63-is-too-much, input: "1z\nyz\nzz\n2y\nVV\nUV\nzz1"}
  - name: beyond-64-bits
    input: "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz\n\
      100000000000000000000000000000000000000000000000000000000000000000000000000000000000000001\n\
      -9999999999999999999999999999999999999999\nYYYYYYYYYYYYYYYYYYYYYYYYYYYYYY1"
  - {generate: 12}
