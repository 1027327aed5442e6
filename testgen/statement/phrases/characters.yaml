# What strings are made of. All that one sentence names is allowed together.

- says: "[<or>] [<made of>] [only] [a|an|the] [english|latin] (lowercase|lower case|small|lower) {english|latin|alphabet|alphabetic} (<character>|alphabets?) [<alphabet>]|lowercase"
  means: chars(TEXT, `a-z`)
  example: The line contains a string $s$ of lowercase Latin letters.
  gives: 'chars: "a-z"'
- says: "[<or>] [<made of>] [only] [a|an|the] [english|latin] (uppercase|upper case|capital|upper|big) {english|latin|alphabet|alphabetic} (<character>|alphabets?) [<alphabet>]|uppercase"
  means: chars(TEXT, `A-Z`)
  example: The line contains a string $s$ consisting of capital letters.
  gives: 'chars: "A-Z"'
- says: >-
    [<or>] [<made of>] [only] [a|an] [both] ((lowercase|lower case|small|lower) <or> (uppercase|upper case|capital|large|upper [case])|(uppercase|upper case|capital|large|upper) <or> (lowercase|lower case|small))
    {english|latin} <character> [<alphabet>]|[<or>] [<made of>] [only] (english|latin) (<character>) !<literal> !<open>
  means: chars(TEXT, `a-z`, `A-Z`)
  example: The line contains a string $s$ of lowercase and uppercase letters.
  gives: 'chars: "A-Za-z"'
- says: "[<or>] [<made of>] [only] [a|the] [decimal] digits? [sequence] !<literal> !<number> !(from|between|after|<open>)"
  means: chars(TEXT, `0-9`)
  example: The line contains a string $s$ of lowercase letters and digits.
  gives: 'chars: "0-9a-z"'
- says: "binary [string|sequence] !(tree|search|representation|notation)|(zeros|zeroes) (and|or) ones|(<made of>|<has>) [only] [<character>|digits] 0 (and|or) 1"
  means: chars(TEXT, `0`, `1`)
  example: The line contains a binary string $s$.
  gives: 'chars: "01"'
- says: >-
    [<or>] [<made of>] [only] [[one of] [the] [<adjective>] [english|latin] (<character>|digits?) [<open>]]
    ([from] A=(<literal>|<number>) (-|to|through|[,] … [,]) B=<literal>|between A=<literal> and B=<literal>|from A=(0|1) to B=9|A=<literal> , <literal> , … [,] [or|and] B=<literal>)
  means: chars(TEXT, A, …, B)
  example: The line contains a string $s$ consisting of letters from `a` to `e`.
  gives: 'chars: "a-e"'
- says: >-
    [<or>] [<made of>] [only] [either|one of|between] [[the] [following] [<number>] [{<letter kind>}] (<character>|digits?|words?|strings?) [:]] [either] [a|an]
    X=<literal> [s|' s|'s] [<gloss>|(is|denotes|means|represents|indicates|stands for|for|denoting|representing|meaning|if|—|:) {!(or|and) <word>}]
  means: chars(TEXT, X)
  example: The line contains a string $s$. Each character is either `.` (floor) or `#` (wall).
  gives: 'chars: "#."'
- says: "<start> [the|a] [<character>] X=<literal> (denotes|means|represents|indicates|stands for|:|—) {<word>|,}"
  means: describes(); chars(STRING, X); unknown()
  example: "The line contains a string $s$.\n\n`L` means left, by a right angle.\n\n`R` means that one turns right."
  gives: 'chars: "LR"'
- says: "(consists? of|consisting of) [only] X=(<term> [,] (and|or|…|,) [,] <term> {[,] [and|or|…] [,] <term>}) <end>"
  means: string(IT); chars(IT, X)
  example: The line contains a string $s$. $s$ consists of A and T.
  gives: 'chars: "AT"'
- says: "[<or>] [a] (dots?|periods?)"
  means: chars(TEXT, `.`)
  example: The line contains a string $s$ of digits and dots.
  gives: 'chars: ".0-9"'
- says: "([<made of>] [only] [the] <character>|either|being) X=(<name> <or> <name> {<or> <name>}) !(is|are|<open>)"
  means: chars(STRING, X)
  example: The line contains a string $s$ consisting of letters L and R.
  gives: 'chars: "LR"'
- says: "[<is>] [a|an] {non empty|binary} (strings?|digit sequence)"
  means: string(IT)
  example: The line contains $x$. $x$ is a string of length 4 consisting of `1` and `2`.
  gives: 'x: {chars: "12", length: 4}'
- says: >-
    [there (is|are)|[the] (grid|map|input) (contains|has)] exactly one [<word>] [<word>] [<word>] X=(<literal> {<and> [exactly] one [<word>] [<word>] [<word>] <literal>}) [in the (input|grid|map)]|
    [each of] X=(<literal> {<and> <literal>}) [each] (appears?|occurs?) exactly once [in the (input|grid|map)]
  means: once(X)
  example: The line contains a string $s$ of lowercase letters. There is exactly one `S`.
  gives: 'once: "S"'
