# Lines, rows and cases.

- says: "[on|in] [the] (<ordinal>|<next>|only|single|first and [the] only|one and only) [input] <line>"
  means: line()
  example: The first line contains $n$. The second line contains $m$.
  gives: "- n - m"
- says: "<start> [the] (first|second|third|next) [lines|string|one] (contains|has)"
  means: line()
  example: The first contains an integer $n$. The second contains an integer $m$.
  gives: "- n - m"
- says: "[on|in] <one> [input|separate] <line>|<start> line"
  means: oneline()
  example: One line with an integer $n$, followed by a line with an integer $m$.
  gives: "- n - m"
- says: "<start> [the] input [data|file] (<has>|is|is given as|starts with|begins with|will begin with)"
  means: oneline()
  example: The input consists of two integers $n$ and $m$.
  gives: "- n m"
- says: "<start> [the] input [data|file] <has> (<number>|several|multiple) lines|<start> (each|every) <case> (<has>|is described (by|in|with)|is given in) (<number>|several) lines"
  means: describes()
  example: The input consists of two lines. The first line contains $n$. The second line contains $m$.
  gives: "- n - m"
- says: "<start> (then|next|finally|after (this|that)|lastly) [,] (there (is|are)|follows?|comes?|the input has|you are given)|<start> you are given"
  means: line()
  example: The first line contains $n$. Then there are $n$ integers $a_i$.
  gives: "- n - a[n]"
- says: "[this is|it is|and|is] followed by|[and] then [in the same line|on the same line] [follows?|comes?]|(starts?|begins?|ends?) with"
  means: more()
  example: The line contains an integer $n$, followed by $n$ integers $a_i$.
  gives: "- n a[n]"
- says: "and|as well as"
  means: also()
  example: The first line contains an integer $n$ and a string $s$.
  gives: "- n s"

- says: "[on|in] [each [one] of|each|every one of|[the] <term> th [line] of|each line of] [the] (<next>|another) N=<count> <lines>"
  means: rows(N)
  example: The first line contains $n$. Each of the next $n$ lines contains two integers $u$ and $v$.
  gives: "{repeat: n, line: u v}"
- says: "[[then|finally|next|after (this|that)|lastly] [,] (there (are|follows?|will be)|follows?|comes?|the input has)|[this is] followed by|each of [the]|[the] <term> th of [the]] !(one|1) N=<count> [<next>] <lines>"
  means: rows(N)
  example: The first line contains $n$. Then follow $n-1$ lines, each with an integer $x$.
  gives: "{repeat: n-1, line: x}"
- says: "<start> [then|next|finally] [,] [the descriptions? of] [the] N=<count> (queries|operations|events|edges|requests|commands|blocks) (follow|are given)"
  means: rows(N)
  example: The first line contains $q$. Then $q$ queries follow. Each query consists of an integer $x$.
  gives: "{repeat: q, line: x}"
- says: "N=<count> pairs of (<integer>|<plain number>) [:|,] [X=<names>]"
  means: rows(N); integers(2, X)
  example: The first line contains $n$. The next lines contain $n$ pairs of integers $u$, $v$.
  gives: "{repeat: n, line: u v}"
- says: >-
    [on|in] ((each|every) [such|following|subsequent|input] (<line>|one) [of them]|
    (each [one]|[the] <term> th [line|one]) of (them|these|those|which|the) [<count>] [<next>] [lines]|[the] <term> th [such|following] <line>|line <name>|(the|this) line !!(starts|ends|begins|also))
  means: row()
  example: The first line contains $n$. There are $n$ lines. On each of them stand two integers $u$ and $v$.
  gives: "{repeat: n, line: u v}"
- says: "(each|every|[the] <term> th|a|an) <word> [<word>] [<word>] (<has>|is (described|given|represented|specified|defined|denoted) (by|as|with|in|on)|starts with|begins with)"
  means: item()
  example: The first line contains $m$. The next $m$ lines describe roads. Each road is given by two integers $u$ and $v$.
  gives: "{repeat: m, line: u v}"
- says: "[the] <ordinal> line (of|in|for) [the description of] [each|every|a|the|the <name> th] !(input|test|the) <word> [description]|[the] (only|single) line of (each|a|the) query|for each <word> , the first line"
  means: blockline()
  example: >-
    The first line contains $n$ and $q$. The next $2q$ lines describe sets. The first line of each set contains $k$.
    The second line contains $k$ integers $a_i$.
  gives: "- repeat: q lines: - k - a[k]"

- says: "(<start> [<number> (.|<close>)]|:|either|or|form|format) K=(<number>|<literal>) X=(<name> {<name>})|K=<literal> X=(<name> {<name>})"
  means: kind(K, X)
  example: 'The first line contains $q$. Then $q$ lines follow. Each is either "1 $u$ $v$" or "2 $x$".'
  gives: "either: [1 u v, 2 x]"
- says: "<start> K=(<number>|<literal>) (:|—) {<word>|,}"
  means: kind(K, X)
  example: "The first line contains $q$. Then $q$ lines follow.\n\n`push x`: add it.\n\n`pop`: remove one."
  gives: "either: [push x, pop]"

- says: "[the] (number|amount|count) of [the] [input|independent] <case> [to follow|that follow|<of input>|in the test]"
  means: counter()
  example: The first line contains the number of test cases $t$. Each test case consists of an integer $n$.
  gives: "cases: {count: 1..99}"
- says: >-
    [on|in] [the] (<ordinal>|<next>|only|single|first and [the] only) [input] <line> <of case>|
    <of case> [,] the (first|only) [input] line
  means: caseline()
  example: The first line contains $t$. The first line of each test case contains $n$.
  gives: "cases: {count: 1..99} "
- says: >-
    [the (description|input) (of|for)] (each|every|a|one|the <name> th) <case> [description]
    (<has>|is|starts with|begins with|is (described|given|represented|specified) (by|as|with|in|on))
  means: cases()
  example: The first line contains $t$. Each test case is given as two integers $n$ and $m$.
  gives: "cases: {count: 1..99} "
- says: >-
    <start> [then|next|after (this|that)|the following is|the (next|following) lines contain] [,] [follows?|there are|comes?]
    [[the|a] descriptions? of] [the|each] [<count>] <case> [of input] [(themselves|descriptions?)] ([are] follows?|are (described|given)|<end>)
  means: cases()
  example: The first line contains $t$. Then $t$ test cases follow. The first line contains $n$.
  gives: "cases: {count: 1..99} "
- says: >-
    <start> [the|each|every] (input|test|input file|input data|problem) [file] (<has>|may contain|is composed of)
    (multiple|several|many|one or more|a (number|series|sequence) of|an arbitrary number of) [independent] <case>|
    <start> there (are|will be) (multiple|several) <case> [<of input>]
  means: several(); describes()
  example: The input consists of several test cases. Each test case is a line with an integer $n$.
  gives: "cases: eof"
- says: "<start> [the] (input [file]|there) [will|does] ([<has>|<is>] (<at most>|less than)) <number> (lines [of inputs?]|<case>) <end>"
  means: several()
  example: The input file contains at most 100 lines. Each line contains an integer $n$.
  gives: "cases: eof"
- says: "<start> {<word>|,} (end of [the] (file|input)|eof) {<word>|,|<open>|<close>} <end>"
  means: several()
  example: Each line contains an integer $n$. Input is terminated by end of file.
  gives: "cases: eof"
- says: >-
    <start> {<word>|,} (terminated|terminates?|input ends|ends with|end of [the] (input|file)|last [test] case is followed|last line (contains|is) !<word>) {<word>|,|<name>} X=<sentinel> {<any>}|
    <start> {<word>|,|<name>} X=<sentinel> {<word>|,|<sentinel>} ((terminates|ends|end of) [the] (input|file)|indicates the end) {<any>}
  means: until(X)
  example: Each line contains two integers $n$ and $m$. The input ends with a line that holds 0.
  gives: 'cases: {until: "0 0"}'
