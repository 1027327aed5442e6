# Limits, and how answers are compared. Each example is a statement's Output section.

- says: "time limit per test X=<number> seconds?"
  means: seconds(X); codeforces()
  example: time limit per test 3 seconds
  gives: "time: 3s"
- says: "time limit [per test] [:] X=<number> (sec|secs|seconds?|!ms <name>)"
  means: seconds(X)
  example: "Time Limit: 2.5 sec"
  gives: "time: 2.5s"
- says: "time limit [per test] [:] X=<number> (ms|milliseconds?|msec)"
  means: milliseconds(X)
  example: time limit per test 500 ms
  gives: "time: 0.5s"
- says: "memory limit [per test] [:] X=<number> (mb|mib|megabytes?|mebibytes?)"
  means: megabytes(X)
  example: "Memory limit: 512 MB"
  gives: "memory: 512MiB"
- says: "memory limit [per test] [:] X=<number> (kb|kib|kilobytes?)"
  means: kilobytes(X)
  example: "Memory limit: 65536 KB"
  gives: "memory: 64MiB"
- says: "memory limit [per test] [:] X=<number> (gb|gib|gigabytes?)"
  means: gigabytes(X)
  example: "Memory limit: 1 GB"
  gives: "memory: 1024MiB"
- says: "(errors?|precision|accuracy|tolerance|differs?|difference|within) {!<fraction> <any>} X=<fraction>|X=<fraction> (absolute|relative)"
  means: tolerance(X)
  example: Your answer is correct if its absolute or relative error does not exceed $10^{-6}$.
  gives: "float: 1e-06"
- says: "(at least|(correct|accurate) [up] to) X=<number> (decimals|decimal (digits|places)|[correct] digits after the [decimal] point)"
  means: tolerance(X)
  example: Print the area with at least 4 digits after the decimal point.
  gives: "float: 0.0001"
- says: "in any [letter] (case|register)|in (arbitrary|either) case|case insensitive|any (letter|mix of) {<word>} case"
  means: anycase()
  example: You can print each letter in any case.
  gives: "ignore_case"
- says: "(print|output) (each|any|every) (letter|character)"
  example: You may print any letter as you like.
- says: >-
    (print|output|find|choose|give|report|printing|return) (any|either|an arbitrary|one of them|whichever)|any (of them|one of them|of these|of those|such)|
    any {<word>} (will be|is|are) (accepted|considered correct|acceptable|fine|allowed)|any {<word>} will do|in (any|arbitrary) order|
    (multiple|several|many|more than one) [possible|correct|valid|optimal] (answers?|solutions?) {!(smallest|minimum|lexicographically|largest|maximum) <any>} any
  means: anyanswer()
  example: If there are several answers, print any of them.
  gives: "many answers"
- says: "this (problem|task) is interactive|this is an interactive (problem|task)"
  means: interactive()
  example: This is an interactive problem.
  gives: "interactive"
