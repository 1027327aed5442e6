#include "grader/workflow/explain/patterns.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

TEST(Patterns, RecogniseDifferencesOfText) {
  for (const auto& [actual, says] :
       std::map<std::string, std::string>{{"Case 1: 5.", "no newline"},
                                          {"Case 1: 5. \n", "space at the end"},
                                          {"Case 1: 5.\r\n", "CR LF"},
                                          {"case 1: 5.\n", "letter case"},
                                          {"Case 1: 5\n", "punctuation"},
                                          {"Enter n: Case 1: 5.\n", "prompt"},
                                          {"Case 1: 5.\nCase 2: 0.\n", "extra last line"},
                                          {"", "nothing"}}) {
    EXPECT_THAT(recognise_text_difference("Case 1: 5.\n", actual).value_or(""), HasSubstr(says)) << actual;
  }
  EXPECT_THAT(recognise_text_difference("1\n2\n", "1\n").value_or(""), HasSubstr("last line is missing"));
  EXPECT_FALSE(recognise_text_difference("15\n", "1.5\n"));
  EXPECT_FALSE(recognise_text_difference("5\n", "-5\n"));
}

TEST(Patterns, RecogniseDifferencesOfNumbersOnlyWhenEveryLineAgrees) {
  EXPECT_EQ(recognise_number_difference("x=1 y=2\nx=3 y=3\nx=9 y=4\n", "x=2 y=1\nx=3 y=3\nx=4 y=9\n"),
            "fields 1 and 2 are swapped");
  EXPECT_EQ(recognise_number_difference("1 2\n0 7\n", "0 1\n-1 6\n"),
            "every wrong number is off by 1 (too small)");
  EXPECT_FALSE(recognise_number_difference("1 2\n5 7\n", "2 1\n6 7\n"));
}

}  // namespace
}  // namespace prejudge::testing
