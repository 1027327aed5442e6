// Each shape of the format: what validation says of it, what its domain is, and how a spec of it can be
// wrong.
#include "testgen/enumerate/domain.h"
#include "testgen/generate/sources.h"
#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

struct Row {
  std::string input;
  std::string says;
};

void expect_validation(const std::string& spec, const std::vector<Row>& rows) {
  const Format format = format_of(spec);
  for (const auto& [input, says] : rows) {
    const Validation validation = validate(format, Content(input));
    EXPECT_EQ(validation.violation ? describe(*validation.violation) : counted(validation.cases, "case"),
              says)
        << input;
  }
}

/// Every legal input of one case.
Strings domain_of(const std::string& spec) {
  const Format format = format_of(spec);
  const std::vector<Case> cases = list_small_domain(format, 10'000).value();
  Strings texts;
  texts.reserve(cases.size());
  for (const Case& values : cases) texts.push_back(make_input(format, {&values, 1})->text);
  return texts;
}

TEST(Shapes, NestedBlocksAndIndices) {
  const std::string spec =
      "{lines: [n, {repeat: n, index: i, lines: [k, 'a[k]']}], vars: {n: {min: 1, max: 2}, k: {min: 0, max: "
      "i}, a: {min: 1, max: j, index: j}}}";
  expect_validation(spec, {{"2\n0\n\n2\n1 2\n", "1 case"},
                           {"2\n0\n2\n1 2\n", "1 case"},
                           {"1\n2\n1 1\n", "line 2: k = 2 is above its maximum i = 1"},
                           {"2\n1\n1\n2\n2 1\n", "line 5: a[1] = 2 is above its maximum j = 1"}});
  EXPECT_EQ(domain_of(spec).size(), 2U + 2 * 4);
}

TEST(Shapes, SeveralKindsOfQuery) {
  const std::string spec =
      "{keywords: [push, pop, '?'], lines: [{repeat: 2, either: [push x, pop, '? x', 2 l r]}], vars: {x: "
      "{min: 0, max: 1}, l: {min: 1, max: 2}, r: {min: l, max: 2}}}";
  expect_validation(spec,
                    {{"pop\n? 1\n", "1 case"},
                     {"pop\npush 7\n", "line 2: x = 7 is above its maximum 1"},
                     {"pop 1\npop\n", "line 1: '1' is one value too many for this line"},
                     {"pop\nPOP\n", "line 2: 'POP' is none of 'push x', 'pop', '? x', '2 l r'"},
                     {"pop\n", "line 2: one of 'push x', 'pop', '? x', '2 l r' is missing: the input ends"}});
  EXPECT_EQ(domain_of(spec).size(), 8U * 8);
}

TEST(Shapes, InnerTerminators) {
  const std::string spec =
      "{lines: [{until: 0 0, rows: 1..2, line: c d}, {text: quit}], vars: {c: {min: 0, max: 1}, d: {min: 0, "
      "max: 1}}}";
  expect_validation(
      spec, {{"0 1\n0 0\nquit\n", "1 case"},
             {"0 0\nquit\n", "line 1: the terminator comes after 0 rows, and the least is 1"},
             {"1 1\n1 1\n1 1\n0 0\nquit\n", "line 3: there are more than 2 rows before the terminator"},
             {"1 1\n", "line 2: the input ends without the terminator '0 0'"},
             {"1 1\n0 0\nexit\n", "line 3: 'quit' must come here, not 'exit'"}});
  EXPECT_EQ(domain_of(spec).size(), 3U + 3 * 3) << "no row may read as the terminator";
  expect_validation("{cases: eof, lines: [{until: '', rows: 1..9, line: x}], vars: {x: {min: 1, max: 9}}}",
                    {{"1\n2\n\n\n3\n", "2 cases"}});
}

TEST(Shapes, LinesOfTextUpToABlankOne) {
  const std::string spec =
      R"({cases: {count: 1..2}, between: '', lines: [{until: '', rows: 1..2, line: name}],
                              vars: {name: {chars: 'a ', length: 1..2}}})";
  expect_validation(spec, {{"2\na\n a\n\naa\n", "2 cases"},
                           {"2\r\na\r\n\r\naa\r\n\r\n", "2 cases"},
                           {"1\n  \n", "line 2: this row is blank, and a blank line ends the rows"}});
  EXPECT_EQ(domain_of(spec).size(), 4U + 4 * 4) << "no row is only spaces";

  const Format format = format_of(spec);
  std::vector<Case> cases;
  validate(format, Content("2\na\n\n\naa\n\n"), [&](const Case& values) { cases.push_back(values); });
  EXPECT_EQ(make_input(format, cases).value().text, "2\na\n\naa\n") << "one blank line does both jobs";
}

TEST(Shapes, LinesAroundTheCases) {
  const Format format = format_of(
      "{cases: {count: 2}, before: '', between: ['', '--'], after: '-1', lines: [x], vars: {x: {min: 1, max: "
      "9}}}");
  const std::vector<Case> cases = read_cases(format, Content("2\n4\n--\n\n\n5\n-1")).value();
  EXPECT_EQ(make_input(format, cases)->text, "2\n\n4\n\n--\n5\n-1\n");
  expect_validation("{cases: eof, after: '7', max_cases: 1, lines: [x], vars: {x: {min: 1, max: 9}}}",
                    {{"7\n7\n7\n\n", "2 cases"}, {"1\n2\n", "line 3: '7' is missing: the input ends"}});
}

TEST(Shapes, AFreeLayoutTakesValuesAcrossLines) {
  expect_validation(
      "{cases: {until: 0}, layout: free, lines: [n, 'a[n]', {until: 0 0, rows: 0..5, line: x y}], vars: {n: "
      "{min: 1, max: 9}, a: {min: 0, max: 9}, x: {min: 0, max: 9}, y: {min: 0, max: 9}}}",
      {{"3 1\n\n0\n2 0 5 0\n0 1 4 0 0 0", "2 cases"},
       {"2 1\n10", "line 2: a[2] = 10 is above its maximum 9"}});
}

TEST(Shapes, TextIsTheRestOfItsLineAndMayBeEmpty) {
  expect_validation(
      "{cases: eof, lines: [s, t], vars: {s: {chars: 'ab ', length: 0..3}, t: {chars: 'ab ', length: 0..3}}}",
      {{"a b\r\n\r\n\r\n  \r\n", "2 cases"},
       {"a\nb\n\n", "line 4: t is missing: the input ends"},
       {"a  b\na\n", "line 1: the length of s, 4, is above its maximum 3"}});
  EXPECT_THAT(domain_of("{lines: [n s], vars: {n: {min: 1, max: 1}, s: {chars: 'a ', length: 0..1}}}"),
              ElementsAre("1\n", "1 a\n", "1  \n"));
}

TEST(Shapes, BigIntegersAndAllOfUnsigned64Bits) {
  expect_validation("{lines: [x y], vars: {x: {digits: 1..30}, y: {digits: 2, signed: true}}}",
                    {{"0 -10", "1 case"},
                     {"007 10", "line 1: x must be a plain whole number without a sign, not '007'"},
                     {"-1 10", "line 1: x must be a plain whole number without a sign, not '-1'"},
                     {"1 -9", "line 1: the length of y, 1, is below its minimum 2"}});
  EXPECT_EQ(domain_of("{lines: [x], vars: {x: {digits: 1..2, signed: true}}}").size(), 199U);
  const std::string unsigned_pair =
      "{lines: [a b], vars: {a: {min: 2^64-2, max: 2^64-1}, b: {min: a, max: 18446744073709551615}}}";
  EXPECT_THAT(domain_of(unsigned_pair), ElementsAre("18446744073709551614 18446744073709551614\n",
                                                    "18446744073709551614 18446744073709551615\n",
                                                    "18446744073709551615 18446744073709551615\n"));
}

TEST(Shapes, DistinctRowsAndDirectedGraphs) {
  const auto edges = [](const std::string& rules) {
    return "{lines: [m, {repeat: m, line: u v, " + rules +
           "}], vars: {m: {min: 2, max: 3}, u: {min: 1, max: 3}, v: {min: 1, max: 3}}}";
  };
  expect_validation(
      edges("distinct: true"),
      {{"2\n1 2\n2 1\n", "1 case"},
       {"3\n1 2\n\n1 2\n3 3\n", "line 4: the rows must be distinct, but this one appears twice"}});
  expect_validation(
      edges("graph: dag"),
      {{"3\n3 1\n3 1\n1 2\n", "1 case"},
       {"3\n1 2\n2 3\n3 1\n", "line 4: the edge 3 1 lies on a cycle, but the graph must be a DAG"}});
  expect_validation(edges("graph: [reachable, simple]"),
                    {{"3\n1 2\n2 1\n2 3\n", "1 case"},
                     {"2\n1 2\n3 2\n", "line 3: every vertex must be reachable from 1, but some are not"}});
  // Of the 25 DAGs on three vertices, 12 have two edges and 6 have three.
  EXPECT_EQ(domain_of(edges("graph: dag, distinct: true")).size(), 12U * 2 + 6 * 6);
}

TEST(Shapes, MarksAppearOnceInAllTheRows) {
  const std::string spec =
      "{lines: [{repeat: 2, line: row}], vars: {row: {chars: '.#', length: 2, once: AB}}}";
  expect_validation(spec, {{"A.\n#B\n", "1 case"},
                           {"AB\n.A\n", "line 2: 'A' must appear once in row, but it appears again"},
                           {"A.\n..\n", "line 2: 'B' must appear once in row, but it is missing"}});
  EXPECT_EQ(domain_of(spec).size(), 4U * 3 * 2 * 2);
}

TEST(Shapes, ValuesFromASeriesAndLengthsThatAreNotPrinted) {
  const std::string spec =
      "{lines: ['a[1..2]', 'w[len(a)]', move], vars: {a: {min: 1, max: 3}, w: {from: a}, move: {words: "
      "[left, right]}}}";
  expect_validation(spec, {{"3 1\n1 1\nleft\n", "1 case"},
                           {"3 1\n1 2\nleft\n", "line 2: w[2] = 2 is none of the values of a"},
                           {"1 1 1\n1 1 1\nleft\n", "line 1: a must have from 1 to 2 values, not 3"},
                           {"1\n1\nup\n", "line 3: move must be one of left, right, not 'up'"}});
  EXPECT_EQ(domain_of(spec).size(), 2U * (3 + 3 + 6 * 4));
  expect_validation(
      "{lines: [{repeat: 2, line: name}, asked], vars: {name: {chars: a-z, length: 1..9, distinct: true}, "
      "asked: {from: name}}}",
      {{"ada\nbob\nbob\n", "1 case"},
       {"ada\nbob\neve\n", "line 3: asked = 'eve' is none of the values of name"},
       {"ada\nada\nada\n", "line 2: name must be distinct, but 'ada' appears twice"}});
}

TEST(Shapes, AConditionHoldsWhereverItsNamesHaveValues) {
  const std::string spec =
      "{lines: [n, 'a[n]', 'b[n]', k, {repeat: 1, either: [1 x, 2 x]}], require: [a != b, a <= k, 'sum(b) % "
      "2 == 0 or 6 / (n-1) < 0', x != k], "
      "vars: {n: {min: 1, max: 3}, a: &digit {min: 0, max: 9}, b: *digit, k: *digit, x: *digit}}";
  expect_validation(spec, {{"2\n1 2\n3 1\n2\n1 0\n", "1 case"},
                           {"2\n1 2\n2 2\n2\n1 0\n", "line 3: a != b does not hold: a = 2, b = 2"},
                           {"2\n5 2\n3 1\n4\n1 0\n", "line 4: a <= k does not hold: a = 5, k = 4"},
                           {"1\n1\n3\n2\n1 0\n",
                            "line 3: sum(b) % 2 == 0 or 6 / (n-1) < 0 does not hold: n = 1, sum(b) = 3"},
                           {"1\n1\n2\n2\n2 2\n", "line 5: x != k does not hold: k = 2, x = 2"}});
}

TEST(Shapes, ConditionsAreMetByConstruction) {
  for (const std::string conditions :
       {"s != t", "'s + t == 1e9'", "'abs(s - t) <= 3'", "t % s == 0", "'s * t <= 1e9'", "a != s",
        "sum(a) == 500 * n", "max(a) == 77, min(a) >= 5", "l <= r", "1 < n < 50"}) {
    const Format format =
        format_of("{lines: [n s t, 'a[n]', {repeat: n, line: l r}], require: [" + conditions +
                  "], vars: {n: {min: 1, max: 300}, s: {min: 1, max: 1e9-1}, t: &any {min: 1, max: 1e9}, a: "
                  "*any, l: *any, r: *any}}");
    const CaseSource source = styled_cases(format, {}, 100, 1);
    Case values;
    for (uint64_t i = 0; i < source.size; ++i) {
      const Made made = source.make(i, values);
      ASSERT_TRUE(made && made.effort.discarded == 0) << conditions << ", case " << i;
    }
  }
}

TEST(Shapes, ErrorsHaveTheirPlaceAndASuggestion) {
  const std::string digits = "vars: {x: {min: 0, max: 9}, y: {min: 0, max: 9}}}";
  for (const auto& [spec, says] : std::vector<Row>{
           {"{lines: [x y], require: [x != y, x > y + 9], " + digits,
            "input.yaml:1:34: nearly no case meets 'x > y + 9'"},
           {"{lines: [n, 'p[n]'], require: [n > 1, p != 2], vars: {n: {min: 1, max: 9}, p: {permutation: "
            "true}}}",
            "nearly no case meets 'p != 2'"},
           {"{lines: [x y], require: [x = y], " + digits, "compare with =="},
           {"{lines: [{either: [1 x, 2 y]}], require: [x < y], " + digits,
            "1:43: the names in 'x < y' never have values at the same time"},
           {"{lines: [{either: [1 x, y 1]}], " + digits, "1:25: 'y 1' cannot be told from '1 x'"},
           {"{lines: [{either: [1 x y, 2 y]}], vars: {x: {min: 0, max: 9}, y: {min: 0, max: x}}}",
            "use 'x', which this branch lacks"},
           {"{keywords: [push], lines: [psuh x y], " + digits, "did you mean 'push'?"},
           {"{lines: [{untill: 0, rows: 1..2, line: x y}], " + digits, "did you mean 'until'?"},
           {"{lines: [{repeat: 1..2, line: x y}], " + digits, "write {until: TERMINATOR"},
           {"{lines: [{repeat: 2, line: x y, graph: dagg}], " + digits, "did you mean 'dag'?"},
           {"{lines: ['x[1..2] y'], " + digits, "must end its line"},
           {"{lines: ['x[2]', 'y[x]'], " + digits, "there is len(x), sum(x), min(x), max(x)"},
           {"{lines: ['nodes[2]', w], vars: {nodes: {min: 0, max: 9}, w: {from: node}}}",
            "did you mean 'nodes'?"},
           {"{layout: free, lines: [s], vars: {s: {chars: 'a ', length: 1..2}}}", "'layout: free' ignores"},
           {"{lines: [x], vars: {x: {min: -1, max: 2^63}}}", "neither signed nor unsigned"},
           {"{lines: ['a[1e5]', {repeat: 1e5, line: x}], require: [x < a], vars: {a: {min: 0, max: 9}, x: "
            "{min: 0, max: 9}}}",
            "compare with min(a) or max(a)"}}) {
    EXPECT_THAT(refusal([&text = spec] { format_of(text); }), AllOf(HasSubstr(says), HasSubstr("^"))) << spec;
  }
}

}  // namespace
}  // namespace prejudge::testing
