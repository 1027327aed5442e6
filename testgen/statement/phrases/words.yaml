# The tables in this folder say what a statement's phrases mean. An entry is:
#
#   says      a pattern
#   means     formulas and actions, parted by ";". Without it, the phrase is passed over
#   example   a description of an input, or a whole statement with "Input:" in it
#   gives     a piece of the spec that is read from the example
#
# The example is the entry's test. At each place in a sentence the longest phrase is tried first, and of two
# alike the one that comes first. If an action makes no sense there, the next phrase is tried.
#
# A pattern:
#
#   line  lines?  ,      a word, in lower case; one whose last letter may be missing; a mark
#   (a|b)  [a]  {a}  !a  one of these; perhaps; any number of times; not this
#   X=a                  calls the formulas in a "X"
#   <name> <number> <fraction> <term> <relation> <literal>     x_i; 10^5; 10^-6; n-1; 1 ≤ n; `#`
#   <word> <any> <open> <close> <below> <start> <end> <sentinel>   and the patterns of this file
#
# In a meaning, IT is the present subject. STRING, SERIES, NUMBER and VALUE are the last that were declared, and
# STRINGS, NUMBERS and REALS are all so far. EVERY is each array, wherever it is declared. TEXT is IT if there is one, and else STRING.
# A word that is captured as W tells SERIES which one is meant. The actions:
#
#   line() oneline() blockline() caseline()    a line begins: any; "a line"; of a row's block; of a case
#   rows(N) row() item() kind(K, NAMES)        N rows begin; "each line"; "each query"; a kind of query
#   more() also()                              values follow; they may follow
#   counter() cases() several() until(X)       the number of cases; they follow; to the end; to a terminator
#   integers(N, NAMES)                         likewise numbers, reals, strings, letters and values
#   about(X) mention(X) read(X)                sets the subject; may also declare it; reads these words again
#   when(X) hint(X)                            a condition on what follows; a claim that only samples can confirm
#   promise() given() describes() doubt()      every word must now be known; the legend says what is given;
#                                              unknown words are harmless; the sentence is not understood
#   suppose() aside()                          the rest tells a meaning, and no rule; makes sense only in a promise
#   numeric(X)                                 makes sense only for a number
#   restates()                                 the rest says the same in other words, so either way will do
#   unknown() shape(IT, X)                     counts as an unknown word; graph(X), if IT is the graph
#
# Anything else is a claim: a comparison, or one of distinct, unique (of rows), ascending, descending,
# permutation, even, odd, prime, multiple, oneof, either, chars, once, string, plain, decimals, numbered and graph.

is: is|are|be|will be|must be|should be|being
has: contains?|containing|has|have|having|holds?|consists? of|consisting of|with|gives?|includes?|comprises?|will contain|will have|will consist of
made of: consists? [only|solely|entirely] of|consisting [only|solely|entirely] of|(composed|made|comprised|made up) [only] of|of|from|over
and: "(,|and|, and|ans)"
or: "(,|or|, or|and|, and|and / or|/)"
counted: integers|numbers|words|strings|lines|characters|letters|distinct|positive|space|pairs
names: "<name> {(<and>|[,] … [,|and]) <name> !<counted>} [, …]"
series: "<name> {<name>} [,] … [,] {<name>}"
terms: "<term> {(<and>|[,] … [,]) <term>}"
gloss: "<open> {!<close> !<relation> (<word>|,)} <close>"

ordinal: "first|second|third|fourth|fifth|sixth|last|final|<number> (st|nd|rd|th)"
next: next|following|subsequent|remaining|last|further|other|succeeding
of input: "(of|in) [the] (input|test|standard input) [data|file]"
case: "test cases?|testcases?|tests?|cases?|[input|test] data sets?|datasets?|sets? of [the] (input|test) [data]|test sets?|input sets?|scenarios?|test scenarios?"
of case: "(of|in|for) [the (description|input) (of|for)] (each|every|a|the|one|the <name> th|each of the) [input] <case> [description]"
line: "(line|row) [<of input>]"
lines: "[input|more|non empty|separate] (lines?|rows) [<of input>]"
one: "(a|an|one|1|the|exactly one|only one) [single|only]|single"
count: "!<literal> <term>"

spaced: "[single] (space|whitespace|blank) (separated|delimited)"
letter kind: "(lowercase|lower case|small|lower|uppercase|upper case|capital|upper|english|latin|alphabetic|alphabet|roman)"
adjective: >-
  <spaced>|positive|non negative|nonnegative|natural|non zero|nonzero|[pairwise] (distinct|different)|unique|
  non empty|nonempty|binary|even|odd|prime|single|more|(non|strictly) (decreasing|increasing)|sorted|odd length|even length|
  <letter kind> [(and|or) <letter kind>]|digit
integer: "integers? [numbers?|values?]|whole numbers?|ints?"
real: "(real|decimal|floating point|floating|fractional|rational) (numbers?|values?)|reals?|floats?|decimals?"
plain number: "numbers? !of|values? !of|elements? !of|coordinates? !of|parameters?"
string: "strings?|words?|bracket sequence|binary sequence|names? !of"
character: "characters?|letters?|symbols?|chars?"
alphabet: "(of|from|in) [the] (english|latin) alphabet"
thing: "elements?|values?|numbers?|integers?|entries|entry|coordinates?|items?"
explains: denotes?|represents?|means?|stands? for|indicates?|describes?|shows?|defines?|determines?|specify|specifies|corresponds? to|is the|are the
graph: "graphs?|network|road network"
graph adjective: "simple|connected|undirected|directed|weighted|unweighted|acyclic|rooted|non directed|bidirectional|and|,"
loops: "self loops?|loops?|selfloops?|self edges"
multi: "(multiple|multi|double|parallel|duplicate|repeated|duplicated) (edges?|roads?|arcs?)|multiedges"
vertices: "vertices|vertex|nodes?|cities|city|towns?|rooms?|computers?|islands?|junctions?|intersections?|stations?|villages?|houses?|planets?|spaces?|places?|points?|locations?|points?"
at most: >-
  at most|up to|(no|not) [be] (more|greater|larger|longer|higher|bigger) than|equal or less than|(less|smaller|lower|fewer) than or equal to|
  less or equal (to|than)|(does not|do not|doesn't|don't|will not|won't|not|never|cannot|can't|must not|should not|to not|not to) (exceeds?|exceeding)|
  (does not|doesn't|do not|don't) (go beyond|surpass)|bounded by|a maximum of
at least: at least|(no|not) (less|smaller|fewer|shorter|lower) than|(greater|larger|more) than or equal to|greater or equal (to|than)
