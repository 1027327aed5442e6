# Bounds in words. Those in signs need no phrase.

- says: "between A=<term> (and|…|to) B=<term>|[ranging|ranges?|[with]in the range] from A=<term> [up] (to|through|till) B=<term>|(in|within) the range [of] A=<term> (to|…) B=<term>"
  means: A <= IT <= B
  example: The line contains an integer $n$ between 2 and 7, inclusive.
  gives: "n: {min: 2, max: 7}"
- says: "(in|within|from|belongs? to|lies? in) [the] [range|interval|segment] X=<term>"
  means: IT ∈ X
  example: The line contains an integer $n$ in the range $[2, 7]$.
  gives: "n: {min: 2, max: 7}"
- says: "(<at most>|≤) X=<term>"
  means: IT <= X
  example: The line contains an integer $n$ not exceeding 10 000.
  gives: "max: 1e4"
- says: "<at least> X=<term>"
  means: X <= IT
  example: The line contains an integer $n$, which is at least 3.
  gives: "min: 3"
- says: "[strictly] (less|smaller|lower|fewer) than X=<term>|(below|<below>) X=<term>"
  means: IT < X
  example: The line contains an integer $n$ less than 10,000.
  gives: "max: 9999"
- says: "[strictly] (greater|larger|more) than X=<term>"
  means: X < IT
  example: The line contains an integer $n$ greater than 2.
  gives: "min: 3"
- says: "<at most> X=<term> (in|by) [its|their] absolute values?|(with|whose|of) [an] absolute values? [<is>|of] <at most> X=<term>"
  means: "|IT| <= X"
  example: The line contains an integer $n$, at most 7 in absolute value.
  gives: "n: {min: -7, max: 7}"
- says: "(<is>|equals?|equal to|<is> equal to|<is> exactly) [either|one of] X=(<number> {<or> <number>|[,] … [,] <term>}) !<word>|[<is>] [either] X=(<number> {, <number>} [,] or <number>)"
  means: oneof(IT, X)
  example: The line contains an integer $n$. $n$ is 1, 2 or 3.
  gives: "n: {min: 1, max: 3}"
- says: "X=(<literal> {<or> <literal>}) !<name>"
  means: numeric(IT); oneof(IT, X)
  example: The line contains an integer $n$, which is "0" or "1".
  gives: "n: {min: 0, max: 1}"
- says: "(without|with no|(has|have|contains?) no|(does not|doesn't|do not|don't) (contain|have) [any]) [extra] leading (zeros|zeroes)"
  means: plain(VALUE)
  example: The line contains an integer $n$ without leading zeros.
- says: "(equals?|equal to|<is> equal to) X=<term>|<is> X=<term> <end>"
  means: IT = X
  example: The line contains an integer $n$ and a string $s$. The length of $s$ is $n$.
  gives: "length: n"
- says: "positive|natural"
  means: 0 < IT
  example: The line contains a positive integer $k \le 5$.
  gives: "k: {min: 1, max: 5}"
- says: "non negative|nonnegative"
  means: 0 <= IT
  example: The line contains a non-negative integer $n$.
  gives: "min: 0"
- says: "non zero|nonzero|not (zero|0)"
  means: IT ≠ 0
  example: The line contains a non-zero integer $n$.
  gives: '- n != 0'
- says: "(fits?|will fit) (in|into) [a|an|the] [signed|standard] 32 bit [signed] <integer> [type]|[signed] 32 bit [signed]"
  means: -2^31 <= IT < 2^31
  example: The line contains an integer $n$, which fits in a 32-bit signed integer.
  gives: "max: 2147483647"
- says: "[either] A=<relation> [,] or B=<relation>"
  means: either(A, B)
  example: The line contains $n$ and $m$. $n \ne 1$ or $m \ne 1$.
  gives: "- n != 1 or m != 1"
- says: "(if|when|whenever) [<open>] X=<relation> [<close>] [,] [then]"
  means: when(X)
  example: The line contains $n$ and $m$. If $n = 1$, then $m \le 5$.
  gives: "- not (n == 1) or m <= 5"
- says: "<start> (if|when) {!(,|then|<relation>) <any>} (,|then)"
  means: suppose()
  example: The line contains $n$. If $n$ equals zero, the lamp is off.
- says: "[with|has|have|contains?|given with|given to] [<at most>|exactly] X=<number> (decimals|decimal (digits|places)|digits? after the (decimal point|point|dot|decimal))"
  means: decimals(REALS, X)
  example: The line contains a real number $x$. It has at most 4 digits after the decimal point.
  gives: "decimals: 4"

- says: "(of|with|has|have|having) [a|the] (lengths?|size) [of|equal to] [exactly] X=<term>"
  means: "|TEXT| = X"
  example: The line contains an integer $n$ and a string $s$ of length $2n$.
  gives: "length: 2*n"
- says: "[[composed|made up] of] [exactly] X=<count> A=({<adjective>} (<character>|digits) [<alphabet>]) [long|in length]|X=<number> character"
  means: "|TEXT| = X; about(TEXT); read(A)"
  example: The line contains a string $s$ of three uppercase letters.
  gives: 's: {chars: "A-Z", length: 3}'
- says: "[[composed|made up] of] <at most> X=<term> A=({<adjective>} (<character>|digits) [<alphabet>]) [long|in length]|with a maximum length of X=<term> [characters]"
  means: "|TEXT| <= X; about(TEXT); read(A)"
  example: The line contains a string $s$, no more than 7 characters long.
  gives: "length: 1..7"
- says: "[[composed|made up] of] (between|from|at least) A=<term> [<character>] (and|to|and at most) B=<term> C=({<adjective>} (<character>|digits) [<alphabet>]) [long|in length]"
  means: A <= |TEXT| <= B; about(TEXT); read(C)
  example: The line contains a string $s$ of between 2 and 7 digits.
  gives: 's: {chars: "0-9", length: 2..7}'
- says: "non empty|nonempty|not empty"
  means: 1 <= |TEXT|
  example: The line contains a non-empty string $s$.
  gives: "length: 1..99"
- says: "A=<name> and B=<name> (have|are of) [the] (same|equal) lengths?|the lengths of A=<name> and B=<name> are (equal|the same)"
  means: "|A| = |B|; about(A, B)"
  example: The line contains two strings $s$ and $x$. $s$ and $x$ have the same length and consist of digits.
  gives: "length: len(s)"
