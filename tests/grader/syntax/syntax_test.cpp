#include <numeric>

#include "grader/edits/mutant_schema.h"
#include "grader/edits/propose.h"
#include "grader/syntax/lexer.h"
#include "grader/syntax/terms.h"
#include "testgen/generate/random.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using namespace syntax;  // NOLINT(google-build-using-namespace)

std::string bracketed(const Tokens& tokens, const Term& term) {
  if (term.kind != Term::Kind::kBinary) return tokens.text(term.span);
  return fmt::format("[{} {} {}]", bracketed(tokens, term.operands[0]), tokens.text(term.sign),
                     bracketed(tokens, term.operands[1]));
}

std::string grouping(const std::string& expression, Grammar grammar) {
  const Tokens tokens(expression, grammar);
  return bracketed(tokens, read_term(tokens, tokens.code()));
}

/// Those that may be named where the source says HERE.
Strings names_here(const std::string& source, Grammar grammar) {
  const Outline outline(source, grammar);
  size_t here = 0;
  while (outline.tokens.word(here) != "HERE") ++here;
  Strings names;
  for (const Declared* variable : outline.variables_at(here)) names.emplace_back(variable->name);
  return names;
}

TEST(Syntax, OperatorsBindAsEachLanguageHasIt) {
  EXPECT_EQ(grouping("a - b - c * -d", Grammar::kC), "[[a - b] - [c * -d]]");
  EXPECT_EQ(grouping("a & 1 == b", Grammar::kC), "[a & [1 == b]]");
  EXPECT_EQ(grouping("a & 1 == b", Grammar::kPython), "[[a & 1] == b]");
  EXPECT_EQ(grouping("a ** b ** c // 2", Grammar::kPython), "[[a ** [b ** c]] // 2]");
  EXPECT_EQ(grouping("a not in b or c", Grammar::kPython), "[[a not in b] or c]");
  EXPECT_EQ(grouping("a = max<long>(b, c) + (long)-d", Grammar::kC), "[a = [max<long>(b, c) + (long)-d]]");
}

TEST(Syntax, CommentsAndStringsHoldNoCode) {
  const Tokens c("a /* ( */ = R\"x()\" {)x\" + '\\'' + 1'000 // [\n", Grammar::kC);
  EXPECT_EQ(c.code().size(), 7);
  const Tokens python("a = '''(\n''' + f\"{b}\"  # [\nc", Grammar::kPython);
  EXPECT_EQ(python.code().size(), 6);
  EXPECT_EQ(python[5].line, 3);
}

TEST(Syntax, AVariableIsKnownInItsScopeAlone) {
  EXPECT_THAT(
      names_here("int g; template <class T = int> void f(T p) { { int gone; } for (int i = 0;;) HERE; "
                 "int later; }",
                 Grammar::kC),
      ElementsAre("g", "i", "p"));
  EXPECT_THAT(
      names_here("class A { void f(int[] p) { HERE(); } int field; } class B { int other; }", Grammar::kJava),
      ElementsAre("field", "p"));
  EXPECT_THAT(
      names_here("def f(p):\n  own = 1\nx, (y, z) = 1, (2, 3)\n[k for k in x]\nHERE\n", Grammar::kPython),
      ElementsAre("x", "y", "z"));
}

TEST(Syntax, ALoopMacroWithoutItsArgumentsIsAPlainName) {
  const Outline outline(
      "#define rep(i, n) for (int i = 0; i < n; ++i)\nvoid f(int rep) { rep(i, 3) rep = i; }", Grammar::kC);
  EXPECT_EQ(std::ranges::count(outline.statements, Statement::Kind::kLoop, &Statement::kind), 1);
}

TEST(Syntax, WhatIsTooLargeOrTooDeepIsRefused) {
  EXPECT_THROW(Outline(std::string(Tokens::kMaxBytes + 1, ' '), Grammar::kC), Unreadable);
  EXPECT_THROW(Outline(std::string(5000, '(') + std::string(5000, ')'), Grammar::kPython), Unreadable);
  EXPECT_THROW(Outline("int main() { {", Grammar::kC), Unreadable);
  std::string chain = "int main() { ";
  for (int i = 0; i < 5000; ++i) chain += "if (a) b(); else ";
  EXPECT_THROW(Outline(chain + "; }", Grammar::kC), Unreadable);
}

std::string random_tokens(Random& random, int depth) {
  static const Strings words = split_words(
      "a b a b 1 0 2.5 \"%d\" 'x' ; ; ; , , : = = + - * / % < > >> <= == ++ && ! ? . -> :: & @ int long "
      "float auto "
      "if else for while do return break case switch try class template new def lambda in not print scanf");
  std::string text;
  for (uint64_t count = random.below(9); count > 0; --count) {
    const char* brackets = std::array{"()", "()", "{}", "[]"}[random.below(4)];
    if (depth > 0 && random.one_in(4)) {
      text += brackets[0] + random_tokens(random, depth - 1) + brackets[1];
    } else {
      text += words[random.below(words.size())];
    }
    text += random.one_in(8) ? "\n " : " ";
  }
  return text;
}

void check_edits_of(const std::string& source, Grammar grammar, size_t& edits_seen) {
  const Outline outline(source, grammar);
  std::vector<size_t> all(outline.statements.size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<SourceEdit> edits = propose_edits(outline, all, {"100000\n", "Yes\n", "123456789\n"});
  std::vector<const SourceEdit*> schema;
  for (const SourceEdit& edit : edits) {
    const std::string edited = spliced(source, edit.splices);
    ASSERT_NE(edited, source);
    ASSERT_EQ(std::ranges::count(edited, '\n'), std::ranges::count(source, '\n')) << source;
    ASSERT_THAT(changed_lines(source, edit), Not(IsEmpty())) << source;
    if (grammar != Grammar::kPython && fits_schema(outline, edit)) schema.push_back(&edit);
  }
  edits_seen += edits.size();
  if (grammar != Grammar::kPython) write_schema(outline, schema);
}

TEST(Syntax, AnyTokensAreReadOrRefusedAndTheirEditsKeepTheLines) {
  const char* rounds = std::getenv("PREJUDGE_ROUNDS");
  Random random(1);
  size_t edits_seen = 0;
  for (int round = 0; round < (rounds == nullptr ? 300 : std::stoi(rounds)); ++round) {
    const Grammar grammar = std::array{Grammar::kC, Grammar::kJava, Grammar::kPython}[round % 3];
    const std::string body = random_tokens(random, 2);
    const std::string source = grammar == Grammar::kPython ? "a = b = 1\n" + body
                               : random.one_in(4)          ? body
                                                  : "class A { int f(int a, int b) { " + body + " } }";
    try {
      check_edits_of(source, grammar, edits_seen);
    } catch (const Unreadable&) {
      continue;
    }
  }
  EXPECT_GT(edits_seen, 1000);
}

TEST(WithoutComments, KeepsEveryLineAndWhatOnlyLooksLikeAComment) {
  using syntax::Grammar;
  EXPECT_EQ(syntax::without_comments("f(\"a//b\"); // c\n/* d\n*/ #e", Grammar::kC),
            "f(\"a//b\");     \n    \n   #e");
  EXPECT_EQ(syntax::without_comments_and_strings("x = '#' // 2 # import y", Grammar::kPython),
            "x =     // 2           ");
}

}  // namespace
}  // namespace prejudge::testing
