#include "grader/explain/patterns.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::string describe(const std::string& expected, const std::string& actual) {
  const std::optional<Diagnostic> cause = recognise_text_difference(expected, actual);
  return cause ? fmt::format("{}: {}", cause->code.name, cause->message) : "nothing";
}

TEST(Patterns, RecogniseDifferencesOfText) {
  for (const auto& [actual, says] : std::map<std::string, std::string>{
           {"Case 1: 5.", "whitespace: the last line has no newline"},
           {"Case 1: 5. \n", "whitespace: there is a space at the end"},
           {"Case 1: 5.\r\n", "whitespace: the lines end in CR LF"},
           {"case 1: 5.\n", "letter-case"},
           {"Case 1: 5\n", "punctuation"},
           {"Enter n: Case 1: 5.\n", "prompt"},
           {"Case 1: 5.\nCase 2: 0.\n", "extra-lines: there is an extra last line"},
           {"n = 3\nCase 1: 5.\ndone\n",
            "extra-lines: the expected lines are all there, with 2 extra: 'n = 3', 'done'"},
           {"", "no-output"}}) {
    EXPECT_THAT(describe("Case 1: 5.\n", actual), ::testing::StartsWith(says)) << actual;
  }
  EXPECT_THAT(describe("1\n2\n", "1\n"), HasSubstr("the last line is missing"));
  EXPECT_THAT(describe("1\n2\n3\n", "1\n"), HasSubstr("the last 2 lines are missing"));
}

TEST(Patterns, SayNothingWhereTheAnswerItselfIsWrong) {
  for (const auto& [expected, actual] :
       std::vector<std::pair<std::string, std::string>>{{"15\n", "1.5\n"},
                                                        {"5\n", "-5\n"},
                                                        {">\n", "=\n"},
                                                        {"да\n", "Ã¤Ã \n"},
                                                        {"#.\n.#\n", ".#\n#.\n"},
                                                        {"(()\n", "())\n"},
                                                        {"1+2\n", "1*2\n"},
                                                        {"POSSIBLE\n", "IMPOSSIBLE\n"},
                                                        {"FOUND\n", "NOT FOUND\n"},
                                                        {"1 23\n", "12 3\n"},
                                                        {"5\n", "50\n"}}) {
    EXPECT_EQ(describe(expected, actual), "nothing") << expected << actual;
  }
}

TEST(Patterns, RecogniseDifferencesOfNumbersOnlyWhenEveryLineAgrees) {
  const NumberDifference swapped =
      recognise_number_difference("x=1 y=2\nx=3 y=3\nx=9 y=4\n", "x=2 y=1\nx=3 y=3\nx=4 y=9\n").value();
  EXPECT_THAT(swapped.pattern.as_cause().message, ::testing::StartsWith("fields 1 and 2 are swapped"));
  EXPECT_EQ(swapped.lines.size(), 2U);
  EXPECT_EQ(recognise_number_difference("1 2\n0 7\n", "0 1\n-1 6\n").value().pattern.offset, -1);
  EXPECT_FALSE(recognise_number_difference("1 2\n5 7\n", "2 1\n6 7\n"));
  EXPECT_FALSE(recognise_number_difference("1.4\n", "1.5\n"));
  EXPECT_FALSE(recognise_number_difference("1\n2\n", "2\n"));
}

}  // namespace
}  // namespace prejudge::testing
