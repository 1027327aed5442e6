# Words that set no rule, and words that hint at one.

- says: >-
    (it is|it's) [also|additionally|further|however] (guaranteed|ensured|assured) [that]|(you|we) (can|may|should) [also|safely] assume [that]|
    we guarantee [that]|[<is>] guaranteed (to be|that|to !!not|to (have|contain|form|consist|fit))|additional (constraints?|restrictions?) [on the input] :|it holds that
  means: promise()
  example: "It is guaranteed that $n$ is odd.\n\nInput: The line contains $n$."
  gives: "n%2 != 0"
- says: "<start> there is (at least|exactly) one !!(<word> {<word>} (,|and) [and] (one|at least|exactly))"
  means: promise(); doubt()
  example: "There is at least one door and one key.\n\nInput: The line contains $n$."
  gives: unread
- says: "(you are|you're) [also] given|<start> (given|we have|you have|there (is|are))"
  means: given()
  example: "You are given $n$ distinct integers $a_i$.\n\nInput: The line contains $n$ and $n$ integers $a_i$."
  gives: "distinct: true"
- says: "<open> <word> <any> <any> <any> {!<close> !<relation> <any>} <close>"
  means: aside()
  example: The line contains $n$. It is guaranteed that $n$ is odd (so there is a middle).
  gives: complete
- says: "that is|i|in other words|[more] formally|namely|, meaning [that] !!(it|there|one|you)|, where (a|an) <word> is"
  means: restates()
  example: The line contains $n$ and $m$. There are enough rooms. That is, $m \le n$.
  gives: "complete"

- says: "<is>|<has>|a|an|the|all|each|both|also|only|that|which|where|such|,|;|:|<open>|<close>|respectively|given|here|then|will|similarly|too|still|always|single|more"
  example: The line contains $n$, which is at most 5.
- says: >-
    inclusive|inclusively|satisfies|satisfying|satisfy|(holds?|must hold) [true]|meets?|in addition|additionally|moreover|furthermore|also|note that|
    (either|each) of the form|of the form|<open> [as] defined in [the] problem statement <close>|e|in total|in this (problem|version [of the problem])|(each|all) of|for (all|each|every|any) [valid]|in all (tests|cases)|follows?
  example: The line contains $n$ satisfying $n \le 5$.
- says: "[<is>] [all] [a|an] <integer>|[a] <real>|<character> !<literal>|<start> [all|every|each] [the] [input|given] (<thing>|input|inputs) [given] [<of input>] <is> [all] [an] <integer> !(between|from|<at most>|in|less|with|not)"
  example: The line contains $n$. All values in the input are integers.
- says: >-
    (over|across|for|in|among|amongst|of|from|on|in total over) [all|all the|all of the|all <name>|the] [input] (<case>|queries|inputs) [<of input>|in (one|a|a single|each|the) (test|input|file)]|
    (in|within|per|for) [a|one|each|a single|every|the] (test|input|file|test file|input file)|in each <case>|for each (query|<case>)|
    <start> for (each|every|all) (i|j) ,
  example: The first line contains the number of tests $t$. Each test is an integer $n$. The sum of $n$ across all test cases is at most 500.
- says: >-
    [<is>] (separated|delimited) (by|with) [a|exactly] [single|one] (spaces?|blanks?|whitespaces?)|<spaced>|[one] (per|on each|in each) line|on (a|its own) [separate] line|
    without [the] (quotes|spaces)|quotes for clarity|
    <start> [all] [the] (<thing>|<string>|numbers of <word>) [(on|in) [the|a|each] lines?] <is> (separated|<spaced>) {<word>}
  example: The line contains $n$ and $m$. The numbers are separated by spaces.
- says: >-
    <start> [the] input is given from standard input [in the following format]|[<is>] [given] (in|of|has) [one of] the following [<number>] (formats?|forms?|types?|kinds?) [below]|
    as follows|<start> the first line is in the following format|<start> there is (a single|only one) <case>|<start> [their|the] descriptions? follows?
  means: describes()
  example: "Input is given from Standard Input in the following format:\n\n$n$ $m$"
  gives: "- n m"
- says: "<start> [here [,]] [the] [<integer>|<plain number>|<string>] <names> <explains>|<start> (they|these [<word>]|this [<word>]) <explains>|<start> note that|<name> (denotes|stands for|is) the length of {<word>|<name>} [.]"
  means: describes(); unknown()
  example: The line contains $n$ and $m$. $n$ is the number of rooms.
- says: "<start> [the] !(arrays?|sequences?|<string>|<thing>|lists?|each|every|all|that|the) <word> (<number>|<name>) (is|denotes|means|represents|indicates)|<start> [a|the] (value|number) [of] <number> <explains>|<start> (all|each|every|the) <word> <is> [a] (one way|two way|bidirectional|directed|undirected)"
  means: describes(); unknown()
  example: The line contains $n$. City 1 is the capital.
- says: >-
    <start> (each|every|this) [such] line (describes|means|represents|denotes|indicates|corresponds)|<start> it <explains>|
    <start> the <term> th (<character>|<thing>|of them) [(of|in) {<word>|<name>}] <explains>|
    <start> [the] (<ordinal>|<next>) [<count>] (<integer>|<plain number>|one) (is|are|denotes?|represents?|describes?)|<start> (each|every|the <name> th) (query|operation|event|line) [<name>] is|
    <start> the format of each (line|query) is|<start> there are <number> (types|kinds) of
  means: describes(); unknown()
  example: The line contains $n$. It means a lot.
- says: >-
    [<is>] not necessarily (distinct|different|unique|connected|sorted|simple|positive) {<word>}|
    <start> {<word>|<name>|,} (may|can|might|could) (be|exceed|share|contain|have|coincide|repeat|appear|occur|exist|also) !(assumed|at|no|only|less|greater|up) {<word>|,|<name>|<relation>} <end>|
    <start> [note that] it is possible (that|for) {<any>}|<start> [note that] {<word>} (<loops>|<multi>) are allowed|<start> {<word>|<name>} (not bounded|unbounded)|
    <start> {<word>|,} <is> (given|listed) in (an arbitrary|arbitrary|any|no particular) order|
    <start> [note that] there (are|is) no [additional|other] (constraints?|restrictions?|limits?|bounds?) (on|to) {<any>}
  example: The line contains $n$. The graph may contain self-loops.
- says: >-
    <start> {<word>|,} ((do not|don't|should|can|to) use|it is (advised|preferred|recommended)|lld|(32|64) bit integer type|fast input) {<any>}|
    <start> [please] note that {<word>} (won't|do not|does not|may not|will not) fit {<any>}|
    <start> in <any> {<any>} you can use {<any>}|
    <start> [you (can|may)] (consider|assume) {<word>} (numbered|indexed) {<any>}|
    <start> {<word>|,} (empty|blank) lines? {<word>|,} <case> {<word>}|<start> {<word>|,} <case> {<word>|,} (empty|blank) lines? {<word>}|
    <start> {<word>} (should|must|is|will) not [to] be processed|
    <start> (see|look at|refer to|check) [the] (examples?|samples?|notes?) {<any>}|<open> added {<any>} <close>
  example: The line contains $n$. Please do not use the %lld specifier.
- says: "(number|amount|count|quantity) of (distinct|different|unique|even|odd|valid|correct)|(minimum|maximum|minimal|maximal) [possible]|(if|or) not|regular polygon|the power of the !<number>|parameter (for|of) {<word>}|prime (factors?|divisors?|factorization)|number of {<word>} <literal> {<or> <literal>}"
  means: unknown()
  example: The line contains an integer $n$, the number of different colours.

- says: >-
    guarantees?|guaranteed|assume|assumed|distinct|different|unique|sorted|increasing|decreasing|ascending|descending|pairwise|
    exactly|at least|at most|no|never|none|neither|cannot|can't|exceeds?|exceeding|must|valid|correct|consistent|prime|primes|coprime|even|odd|
    divisible|multiple of|(less|greater|more|smaller|larger|longer) than|positive|negative|clockwise|counterclockwise|convex|symmetric|balanced|regular|
    palindrome|power of|format|notation|non|not|lowercase|uppercase|chronological|order of|ordered|either|strictly|<literal>|_|^|≤|≥|≠|<below>
  means: doubt()
  example: The line contains an integer $n$, which is a power of two.
  gives: "unread"
