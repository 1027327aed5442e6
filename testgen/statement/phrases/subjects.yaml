# What the next words speak of.

- says: "[the] (lengths?|sizes?) of [each of|both|all|each] [the] [given] [<string>] !(<term> th) X=<names>"
  means: about(|X|); string(X)
  example: The line contains a string $s$. The length of $s$ is at most 7.
  gives: "length: 1..7"
- says: "[the] (lengths?|sizes?) of [each of|both|all|each|every|any|a] [the|this|these] [given|input] (<string>|lines?)|[the] (string|line|word|string's|line's) lengths?"
  means: about(|STRING|)
  example: The line contains a string $s$. The length of the string is at most 7.
  gives: "length: 1..7"
- says: "(of|with|has|have|having) [a|an|the] [maximum] (lengths?|size) [of] !<relation>|and has a length|(its|their|whose) lengths?"
  means: about(|TEXT|)
  example: The line contains a string $s$ of length between 2 and 7.
  gives: "length: 2..7"
- says: "(each|every|all|any) [of the] (<character>|digits?|elements?|<thing>) (of|in) [the] [<string>|array|sequence] X=<names>|[the] (elements|<character>) of [the] [array|sequence|<string>] X=<name>"
  means: about(X)
  example: The line contains a string $s$. Each character of $s$ is `x` or `y`.
  gives: 'chars: "xy"'
- says: "(each|every|all [of] [the]|the|these|both) [given|input] (<character>|string|word|lines|cells?|squares?|grid|rows?|map) [(of|in) (the|each|a) (<string>|grid|map|line)]|a (string|word)"
  means: about(STRING)
  example: The line contains a string $s$. Each character is `0` or `1`.
  gives: 'chars: "01"'
- says: "((all|both) [of] [the]|the|these) [given|input] (strings|words) !<name>|[the] input [string] !<of input> (consists|contains) only"
  means: about(STRINGS)
  example: The line contains a string $s$. The next line contains a string $x$. All strings consist of digits.
  gives: 's: {chars: "0-9"'
- says: "<start> (the|all [the]) <word> and [the] <word> !!(consist of|contain only)"
  means: about(STRINGS)
  example: The line contains a string $s$. The next line contains a string $x$. The text and the pattern consist of digits.
  gives: 's: {chars: "0-9"'
- says: "<start> (the|all [the]|each|every) <word> [<word>] !!([will] [only] (consists? [only] of|contains? only)|is a string)"
  means: about(STRING)
  example: The line contains a string $s$. The name consists of digits.
  gives: 's: {chars: "0-9"'
- says: "<start> the <word> {<word>} , X=<term> , !!(<is>|<at most>|satisfies)"
  means: about(X)
  example: The line contains $n$. The number of rooms, $n$, is at most 7.
  gives: "max: 7"
- says: "(all [of] [the]|every|each) [given|input] <thing> !of !in !given"
  means: about(NUMBER)
  example: The line contains $n$ and $n$ integers $a_i$. Each element is at most 7.
  gives: "a: {min: 1, max: 7}"
- says: "(all [of] [the]|every|each) [given|input] <thing> [given] <of input>|all (input <thing>|the numbers given)"
  means: about(NUMBERS)
  example: The line contains $n$ and $m$. All numbers in the input are at most 7.
  gives: "n: {min: 1, max: 7}"
- says: "(all [of] [the]|every|each|the|these) [given] (<thing> [(of|in) [the] [given] (array|sequence|list)]|array [<thing>]|sequence|list) !of"
  means: about(SERIES)
  example: The line contains $n$ and $n$ integers $a_i$. The array is sorted.
  gives: "sorted: ascending"
- says: "(all [the]|the|each|every) <real>"
  means: about(REALS)
  example: The line contains two real numbers $u$ and $v$. All real numbers are at most 7 and have at most 2 decimals.
  gives: "u: {min: 1.00, max: 7.00, decimals: 2}"
- says: "<start> (the|this) (number|integer) !of !<name>"
  means: about(NUMBER)
  example: The line contains an integer $n$. The number is at most 7.
  gives: "max: 7"
- says: "[the|all [the]] [given] (arrays?|sequences?|<string>|pairs|points|coordinates|numbers?|integers?|values? [of]|lists?) X=<names>"
  means: mention(X)
  example: The line contains $n$ and $n$ integers $a_i$. The sequence $a$ is non-increasing.
  gives: "sorted: descending"
- says: "<start> (it|they|each of them|all of them|each|both)|(, |and|;) (they|all of them|each of them)|each of which|each !!being"
  means: about(VALUE)
  example: The line contains a string $s$. It consists of digits.
  gives: 'chars: "0-9"'
- says: "!<number> !<name> X=<term>"
  means: about(X)
  example: The line contains $n$ and $m$. $n+m$ does not exceed 50.
  gives: "- n+m <= 50"

- says: >-
    [the] [total] (sums?|total) [of] [all] [the] [values|value|all values|numbers] [of] X=(<terms> {(and|,|, and) [the] sum of [values [of]] <term>})
    [values]
  means: about(total(X))
  example: The first line contains the number of tests $t$. Each test is an integer $n$. The sum of $n$ over all tests is at most 500.
  gives: "sum: n: 500"
- says: "[the] (sum of [the|all] [string] lengths?|total length|sum of the sizes) [of] [all] [the] [given] [<string>] X=<names>"
  means: about(total(|X|))
  example: The line contains $n$ and $n$ words $s_i$. The total length of $s_i$ is at most 500.
  gives: "sum: s: 500"
- says: "([the] (sum of [the|all] [string] lengths?|total length) [of [all] [of] [the|these] [given|input] <word>]|their total length|the total number of characters)"
  means: about(total(|STRING|))
  example: The line contains $n$ and $n$ words $s_i$. Their total length is at most 500.
  gives: "sum: s: 500"
