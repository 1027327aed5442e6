// Each entry of the tables of phrases is tested by its own example.
#include "testgen/statement/reader/reading.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// An example states only the bounds that it is about, and this legend fills the rest.
constexpr const char* kBoundsOfExamples =
    "Here $1 \\le n, m, k, q, t, u, v, x, a_i \\le 99$.\n\n"
    "Let $s$ consist of letters from `x` to `z`, with $|s| \\le 99$. Let $x$ consist of `x`, with $|x| \\le "
    "99$.\n\n";

std::string statement_of(const statement::Phrase& phrase) {
  if (phrase.table == "judging")
    return "Input: The line contains $1 \\le n \\le 5$.\n\nOutput: " + phrase.example;
  const char* heading = contains(phrase.example, "Input:") ? "" : "Input: ";
  return kBoundsOfExamples + std::string(heading) + phrase.example;
}

/// The spec on one line and without its comments, and then all else that was read.
std::string account_of(const statement::Reading& reading) {
  std::string text = reading.lack;
  for (const std::string& line : split(reading.input ? reading.input->yaml : "", '\n'))
    text += " " + line.substr(0, line.find("  # "));
  const statement::Judging& judging = reading.judging;
  if (judging.time_limit) text += fmt::format(" time: {}s", in_seconds(*judging.time_limit));
  if (judging.memory_limit) text += fmt::format(" memory: {}MiB", *judging.memory_limit / kMiB);
  if (judging.tolerance) text += fmt::format(" float: {}", *judging.tolerance);
  if (judging.ignores_case) text += " ignore_case";
  if (judging.many_answers) text += " many answers";
  text += reading.unread.empty() ? " complete" : " unread";
  return join(split_words(replace_all(text, "\"", "")), " ");
}

TEST(Phrases, EachIsFoundInItsExampleAndGivesWhatItSays) {
  ASSERT_GT(statement::phrasebook().size(), 100);
  for (const statement::Phrase& phrase : statement::phrasebook()) {
    SCOPED_TRACE(phrase.table + ".yaml: " + phrase.example);
    const statement::Document document =
        statement::read_document(statement_of(phrase), statement::Medium::kText);
    const statement::Reading reading = statement::read_statement(document, {});
    EXPECT_TRUE(reading.phrases_used.contains(&phrase));
    EXPECT_THAT(account_of(reading), HasSubstr(replace_all(phrase.gives, "\"", "")));
    EXPECT_EQ(reading.unread.empty(), phrase.gives != "unread") << ::testing::PrintToString(reading.unread);
  }
}

TEST(Phrases, APatternWithAnUnknownNameOrAnOpenBracketIsRefused) {
  EXPECT_THAT(refusal([] { statement::Pattern::parse("a <nothing>", {}); }), HasSubstr("<nothing>"));
  EXPECT_THAT(refusal([] { statement::Pattern::parse("a (b|c", {}); }), HasSubstr("bracket"));
}

}  // namespace
}  // namespace prejudge::testing
