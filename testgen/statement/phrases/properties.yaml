# Stock properties of series and of graphs.

- says: "[pairwise|mutually|all] (distinct|different|unique) [from (each other|one another)]"
  means: distinct(IT)
  example: The line contains $n$ and $n$ integers $a_i$. All $a_i$ are distinct.
  gives: "distinct: true"
- says: >-
    (all [of] [the]|the) [given] [<count>] [<word>] W=(points|pairs|edges|segments|cells|coordinates|positions|locations|squares|roads) [<of input>] <is> [all|pairwise] (distinct|different|unique)|
    no two [given] W=(points|pairs|segments|cells) (coincide|are (the same|equal|identical))|
    no W=(range|segment|pair|point) (appears|occurs|will (appear|occur)) (twice|more than once) [<of input>]|
    each W=(range|segment|pair|point) [<names>] (appears|occurs) [<of input>] at most once|
    all W=points have (distinct|different) coordinates|each (square|cell|point) contains at most one <word>|each (point|pair) is (distinct|unique)
  means: unique(SERIES)
  example: The line contains $n$. The next $n$ lines contain two integers $u$ and $v$. No two points coincide.
  gives: "line: u v, distinct: true"
- says: "all [of] [the] [given] W=<word> [<word>] <is> [all|pairwise] (distinct|different|unique)|no two W=<word> (are equal|(are|have) the same [<word>])|without (repeats|repetitions|duplicates)"
  means: distinct(SERIES)
  example: The line contains $n$ and $n$ integers $a_i$. All heights are different.
  gives: "distinct: true"
- says: >-
    [forms?] [a|the] permutations? [of (length|size) <term>] [of [the] [<plain number>|<integer>|numbers|integers]
    [from] (<number> (to|through) <term>|!<name> <terms>)] [of (length|size) <term>]
  means: permutation(IT)
  example: The line contains $n$ and $n$ integers $a_i$. $a$ is a permutation of $1, 2, \dots, n$.
  gives: "a: {permutation: true}"
- says: "(each|every) (<plain number>|<integer>) (from|between) <number> (to|and|…) <term> (appears|occurs|is mentioned) exactly once"
  means: permutation(SERIES)
  example: The line contains $n$ and $n$ integers $a_i$. Each number from $1$ to $n$ appears exactly once.
  gives: "a: {permutation: true}"
- says: "[sorted|given|listed|ordered|arranged] [in] [the] (non decreasing|nondecreasing|non descending) [order]|sorted"
  means: ascending(IT)
  example: The line contains $n$ and $n$ integers $a_i$ in non-decreasing order.
  gives: "sorted: ascending"
- says: "[sorted|given|listed|provided|ordered|arranged] [in] [the] [strictly] (increasing|ascending) [order]"
  means: ascending(IT); hint(distinct(IT))
  example: The line contains $n$ and $n$ integers $a_i$, given in increasing order.
  gives: "distinct: true, sorted: ascending"
- says: "[sorted|given|listed|ordered|arranged] [in] [the] (non increasing|nonincreasing|non ascending) [order]"
  means: descending(IT)
  example: The line contains $n$ and $n$ integers $a_i$ in non-increasing order.
  gives: "sorted: descending"
- says: "[sorted|given|listed|ordered|arranged] [in] [the] [strictly] (decreasing|descending) [order]"
  means: descending(IT); hint(distinct(IT))
  example: The line contains $n$ and $n$ integers $a_i$ in decreasing order.
  gives: "distinct: true, sorted: descending"
- says: "even [number|integer] !length"
  means: even(IT)
  example: The line contains an integer $n$. It is guaranteed that $n$ is even.
  gives: "n%2 == 0"
- says: "odd [number|integer] !length"
  means: odd(IT)
  example: The line contains an odd integer $n$.
  gives: "n%2 != 0"
- says: "primes? [numbers?|integers?] !(factors?|divisors?|factorization)"
  means: prime(IT)
  example: The line contains an integer $n$, which is a prime.
  gives: "- prime(n)"
- says: "[of] even length"
  means: even(|TEXT|)
  example: The line contains a string $s$ of even length.
  gives: "len(s)%2 == 0"
- says: "[of] odd length"
  means: odd(|TEXT|)
  example: The line contains an odd-length string $s$.
  gives: "len(s)%2 != 0"
- says: "(multiples? of|divisible by) X=<term>"
  means: multiple(IT, X)
  example: The line contains an integer $n$, which is divisible by 4.
  gives: "n%4 == 0"

- says: >-
    [the|these] [given|input] (<graph>|edges|roads|structure|input) [<of input>] (<is>|forms?|describes?|represents?|makes?) a [valid|connected|rooted] tree|
    [the] (given|input) [<word>] [<word>] (forms?|describes?|is) (a|an) {<graph adjective>} tree|
    there (is|exists) (exactly one|a unique) [simple] (path|route|way) between (any|each|every) (two|pair of) <word>
  means: graph(`tree`)
  example: The line contains $n$. The next $n-1$ lines contain $u$ and $v$ ($1 \le u, v \le n$). The given edges form a tree.
  gives: "graph: tree"
- says: "[the] [given|input|resulting] <graph> [<of input>] <is> [a|an] A=(<graph adjective> {<graph adjective>}) [<graph>]|(a|an) A={<graph adjective>} graph"
  means: about(`graph`); read(A)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \le u, v \le n$). The graph is simple and connected.
  gives: "graph: [connected, simple]"
- says: "undirected|directed|weighted|unweighted|rooted|non directed|bidirectional"
  example: The line contains $n$. The graph is undirected.
- says: "simple"
  means: shape(IT, `simple`)
  example: "You are given a simple graph.\n\nInput: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \\le u, v \\le n$)."
  gives: "graph: simple"
- says: "connected"
  means: shape(IT, `connected`)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \le u, v \le n$). The graph is connected.
  gives: "graph: connected"
- says: "acyclic"
  means: shape(IT, `dag`)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \le u, v \le n$). The graph is directed and acyclic.
  gives: "graph: dag"
- says: >-
    ((it is|it's) possible to|(one|you|we) can) (travel|get|go|move|drive|walk) (between (any|every|each) (two|pair of) <vertices>|from (any|every|each) <vertices> to (any|every|each) [other] [<vertices>]) {<word>}|
    (every|each|any) <vertices> (can be reached|is reachable) from (every|any) [other] [<vertices>] {<word>}|
    there (is|exists) [always] (a|at least one) (path|route|way) between (any|every|each) (two|pair of) <vertices> {<word>}|
    (one|you) can reach (any|every) <vertices> from (any|every) [other] [<vertices>] {<word>}|
    (it is|it's) possible to reach (any|every) <vertices> from (any|every) [other] [<vertices>] {<word>}|
    from (any|every|each) <vertices> [,] (one|you) can (reach|get to) (any|every) other [<vertices>] {<word>}|
    (any|every) two <vertices> are connected by a (path|route) {<word>}
  means: graph(`connected`)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \le u, v \le n$). One can travel between any two cities.
  gives: "graph: connected"
- says: >-
    [[the] [given] <graph>|there|it] [<is>|has|have|contains?] (no|neither|without|(does not|doesn't|do not) (contain|have) [any])
    (<loops> (and|or|nor|,) [no] <multi>|<multi> (and|or|nor|,) [no] <loops>) [in the [given] <graph>]
  means: graph(`simple`)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \le u, v \le n$). There are no loops or multiple edges.
  gives: "graph: simple"
- says: >-
    [[the] [given] <graph>|there] [<is>|has|have|contains?] (no|without|(does not|doesn't) (contain|have) [any]) <loops> [in the [given] <graph>]|
    (each|every|all|a|an) <word> [always] (connects?|<is> [always] [built|constructed] between) two (distinct|different) <word>|no <word> connects (a|an) <word> (to|with) itself
  means: graph(`loopless`)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$. Each road connects two distinct cities.
  gives: "- u != v"
- says: >-
    [[the] [given] <graph>|there] [<is>|has|have|contains?] (no|without|(does not|doesn't) (contain|have) [any]) <multi> [in the [given] <graph>]|
    there (is|exists|can be) (at most|no more than) one [direct] <word> between [any|each|every] (two|[a] pair of) <word>|
    between (any|each|every) (two|pair of) <word> [,] there is (at most|no more than) one <word>|
    (each|every|any) (pair of|two) <word> <is> connected (by|with) (at most|no more than) one <word>|
    (each edge (appears|is given) at most once|no edge (appears|is given) (twice|more than once)) [in the (<graph>|input)]
  means: graph(`single`)
  example: The line contains $n$ and $m$. The next $m$ lines contain $u$ and $v$ ($1 \le u, v \le n$). There is at most one road between two cities.
  gives: "graph: simple"

- says: "[the|all] [<word>] <word> <is> (numbered|indexed|labeled|labelled|enumerated) [(with|by) [the] [distinct] (<integer>|numbers)] [somehow] [from] A=<number> ({, <number>} [,] … [,]|to|through) B=<term>"
  means: numbered(A, B); describes()
  example: The line contains $n$ and $m$. The cities are numbered $1, 2, \dots, n$. The next $m$ lines contain $w$ and $z$.
  gives: "z: {min: 1, max: n}"
- says: "tree"
  means: hint(graph(`tree`)); unknown()
  example: "A tree grows.\n\nInput: The line contains $n$. The next $n-1$ lines contain $u$ and $v$ ($1 \\le u, v \\le n$)."
  gives: "graph: tree"
- says: "permutations?"
  means: hint(permutation(EVERY)); unknown()
  example: The line contains $n$ and $n$ integers $a_i$ — the elements of the permutation.
  gives: "a: {permutation: true}"
