version: 1
title: Fibonaccimal Base
kind: maths
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp

input:
  cases: {count: 1..500}
  lines:
    - n
  vars:
    n: 1..99999999

tests:
  - {name: first-500, for: {i: 1..500}, case: {n: i}}
  - name: near-fibonacci-numbers
    input: "75\n609\n610\n611\n986\n987\n988\n1596\n1597\n1598\n2583\n2584\n2585\n4180\n4181\n4182\n6764\n6765\n\
      6766\n10945\n10946\n10947\n17710\n17711\n17712\n28656\n28657\n28658\n46367\n46368\n46369\n75024\n75025\n\
      75026\n121392\n121393\n121394\n196417\n196418\n196419\n317810\n317811\n317812\n514228\n514229\n514230\n\
      832039\n832040\n832041\n1346268\n1346269\n1346270\n2178308\n2178309\n2178310\n3524577\n3524578\n\
      3524579\n5702886\n5702887\n5702888\n9227464\n9227465\n9227466\n14930351\n14930352\n14930353\n24157816\n\
      24157817\n24157818\n39088168\n39088169\n39088170\n63245985\n63245986\n63245987"
  - {name: largest, for: {i: 1..20}, case: {n: 1e8-i}}
  - {name: edge, edge: 200}
  - {name: random, random: 500}
  - {name: repeated, random: 25, order: repeated}
  - {name: large-then-small, random: 50, order: large-then-small}
