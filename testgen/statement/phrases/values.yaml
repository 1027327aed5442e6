# What a line holds. N is how many, A are adjectives, and X are names.

- says: "[<one>] A={<adjective> [,]} (integer [number|value]|whole number) [:|,|—] [X=<name> !(,|…|and)|X=<name>]"
  means: integers(1, X); read(A)
  example: The line contains a positive integer $n$.
  gives: "- n"
- says: "[the|exactly|a (sequence|list|line) of|an array of] [N=<count>] A={<adjective> [,]} <integer> [:|,|—] [X=(<names>|<series>)]"
  means: integers(N, X); read(A)
  example: The first line contains $n$. The second line contains $n$ distinct integers $a_1, a_2, \dots, a_n$.
  gives: "a: {min: 1, max: 99, distinct: true}"
- says: "(a pair|pairs) of A={<adjective>} (<integer>|<plain number>) [:|,] [X=<names>]"
  means: numbers(2, X); read(A)
  example: The line contains a pair of integers $n$ and $m$.
  gives: "- n m"
- says: "<one> A={<adjective> [,]} <real> [:|,] [X=<name>]"
  means: reals(1, X); read(A)
  example: The line contains a real number $x$ with at most 2 decimals.
  gives: "decimals: 2"
- says: "[the] [N=<count>] A={<adjective> [,]} <real> [:|,] [X=<names>]"
  means: reals(N, X); read(A)
  example: The line contains two real numbers $u$ and $v$ with at most 3 decimals.
  gives: "v: {min: 1.000, max: 99.000, decimals: 3}"
- says: "[<one>] A={<adjective> [,]} number !of [:|,] [X=<name>]"
  means: numbers(1, X); read(A)
  example: The line contains a single number $n$.
  gives: "- n"
- says: "[the|exactly|a (sequence|list) of] [N=<count>] A={<adjective> [,]} <plain number> [:|,|—] [X=(<names>|<series>)]|N=<count> A={<adjective>} (elements|values|numbers)"
  means: numbers(N, X); read(A)
  example: The first line contains $n$. The second line contains $n$ values $a_i$.
  gives: "- a[n]"
- says: "N=<count> digits [:|,] X=(<names>|<series>)"
  means: values(N, X); 0 <= IT <= 9
  example: The first line contains $n$. The second line contains $n$ digits $a_1, \dots, a_n$.
  gives: "a: {min: 0, max: 9}"
- says: "(the|a|an) A={<adjective>} (array|sequence|permutation|list) [:] X=(<name> {, <name>} [,] … [,] <name>)"
  means: values(N, X); read(A)
  example: The first line contains $n$. The second line contains the array $a_1, \dots, a_n$.
  gives: "- a[n]"
- says: "[<one>] A={<adjective> [,]} (string|word|bracket sequence|binary sequence) [:|,] [X=<name>]"
  means: strings(1, X); read(A)
  example: The line contains a non-empty string $s$.
  gives: "- s"
- says: "[the] N=<count> A={<adjective> [,]} (strings|words) [:|,] [X=<names>]|A={<adjective>} strings X=<names>"
  means: strings(N, X); read(A)
  example: The line contains an integer $n$ and $n$ words $s_1, \dots, s_n$.
  gives: "- n s[n]"
- says: "[of] [exactly] N=<count> A=({<adjective> [,]} (<character>|digits) [<alphabet>]) [:|,] [X=(<names>|<series>)]"
  means: letters(N, X); read(A)
  example: The first line contains $n$ and $m$. The next $n$ lines each have $m$ lowercase letters.
  gives: 's: {chars: "a-z", length: m}'
- says: "<one> A=({<adjective> [,]} (character|letter|symbol) [<alphabet>]) [:|,] [X=<name>]"
  means: letters(1, X); read(A)
  example: The line contains an uppercase letter $x$.
  gives: 'x: {chars: "A-Z", length: 1}'
- says: "X=<relation>"
  means: mention(X); X
  example: The line contains an integer $2 \le n \le 2 \cdot 10^5$.
  gives: "n: {min: 2, max: 2e5}"
- says: "X=(<names>|<series>)"
  means: mention(X)
  example: On the first line $n$ and $m$ are given.
  gives: "- n m"
