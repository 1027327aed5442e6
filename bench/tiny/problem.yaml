version: 1
title: One tiny case an input
limits: {time: 2s, memory: 256MiB}
input:
  lines:
    - n
    - a[n]
  vars:
    n: {min: 1, max: 12}
    a: {min: 0, max: 1000}
