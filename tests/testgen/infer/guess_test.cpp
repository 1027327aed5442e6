#include "testgen/format/format.h"
#include "testgen/shrink/text_shrinker.h"
#include "tests/support/formats.h"
#include "tests/support/guessing.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// An input, and after a "=>" its answer.
std::optional<Guess> guess(const Strings& samples) {
  std::vector<Example> examples;
  for (const std::string& sample : samples) {
    const size_t arrow = sample.find("=>");
    examples.push_back({Content(sample.substr(0, arrow))});
    if (arrow != std::string::npos) examples.back().answer = Content(sample.substr(arrow + 2));
  }
  return guess_format(examples);
}

struct Expectation {
  Strings samples;
  Strings accepted;
  Strings refused;
};

void expect(const Expectation& expected) {
  const std::optional<Guess> guessed = guess(expected.samples);
  ASSERT_TRUE(guessed) << expected.samples[0];
  EXPECT_TRUE(guessed->format.is_inferred);
  for (const std::string& input : expected.accepted)
    EXPECT_FALSE(validate(guessed->format, Content(input)).violation) << guessed->yaml << input;
  for (const std::string& input : expected.refused)
    EXPECT_TRUE(validate(guessed->format, Content(input)).violation) << guessed->yaml << input;
}

TEST(Guess, SizesGoDownToOneAndNothingGoesAboveWhatWasSeen) {
  expect({{"5\n30 10 41 10 50\n", "2\n90 20\n"},
          {"1\n10\n", "3\n90 90 11\n"},
          {"0\n\n", "6\n10 10 10 10 10 10\n", "1\n91\n", "1\n9\n", "2\n10\n"}});
}

TEST(Guess, KeepsTheRelationsThatAlwaysHeld) {
  expect({{"4 2\n7 9 8 7\n1 4\n2 2\n", "5 3\n9 9 7 8 7\n3 5\n5 5\n1 2\n", "1 2\n8\n1 1\n1 1\n"},
          {"2 1\n7 7\n1 2\n"},
          {"2 1\n7 7\n2 1\n", "2 1\n7 7\n1 3\n"}});
  expect({{"4\n10 11 11 40\n", "3\n12 30 31\n"}, {"2\n12 12\n"}, {"2\n12 11\n"}});
  expect({{"4\n40 11 12 10\n", "3\n12 30 17\n"}, {"2\n12 11\n"}, {"2\n12 12\n"}});
  expect({{"4\n2 4 1 3\n", "3\n3 1 2\n"}, {"2\n2 1\n"}, {"2\n1 1\n", "2\n1 3\n"}});
  expect({{"6\n1 1 2 2 4 1\n", "4\n1 1 1 3\n", "3\n1 2 1\n"}, {"4\n1 2 3 1\n"}, {"4\n1 3 1 1\n"}});
  expect({{"4\n2 1 1 3\n", "3\n3 3 1\n"}, {"2\n2 1\n"}, {"2\n2 2\n"}});
  expect({{"10\n", "4\n", "16\n"}, {"6\n"}, {"7\n"}});
  expect({{"3 6\n1 4 1\n", "4 9\n2 2 4 1\n"}, {"2 6\n3 3\n"}, {"2 6\n3 2\n"}});
}

TEST(Guess, TwoNumbersThatEitherCouldBeTheCountStayEqual) {
  expect({{"3 3\n5 6 5\n", "4 4\n6 6 5 5\n"}, {"2 2\n5 6\n"}, {"2 3\n5 6\n", "2 3\n5 6 5\n"}});
}

TEST(Guess, ManyAccidentsDoNotHideAPlainLayout) {
  expect({{"3 1 8 7\n1 3 4\n2 4 2\n1 6 3\n1 2 7 1\n",
           "3 3 40 40\n1 9 9\n2 12 5\n1 30 20\n5 15 25 15\n7 7 4 4\n19 1 17 1\n"},
          {"3 1 9 9\n1 3 4\n2 4 2\n1 6 3\n1 2 7 1\n"},
          {"3 1 9 9\n1 3 4\n2 4 2\n1 6 3\n1 2\n"}});
}

TEST(Guess, LargeExamplesAloneWillDo) {
  constexpr int kVertices = 60'000;
  std::string tree = fmt::format("{0} {0}\n", kVertices);
  for (int vertex = 2; vertex <= kVertices; ++vertex) tree += fmt::format("{} {} 7\n", vertex / 2, vertex);
  for (int query = 0; query < kVertices; ++query) tree += fmt::format("{}\n", 1 + query % 3 * (query % 2));
  expect({{tree}, {"3 3\n1 2 7\n1 3 7\n1\n2\n1\n"}, {"3 3\n1 2 7\n1 2 7\n1\n2\n1\n"}});
}

TEST(Guess, FindsTreesAndGraphs) {
  expect(
      {{"5\n2 1\n1 3\n5 3\n3 4\n", "3\n3 1\n2 3\n"}, {"4\n4 1\n4 2\n3 4\n"}, {"4\n1 2\n2 3\n3 1\n", "1\n"}});
  expect({{"4 4\n1 2\n2 3\n3 1\n4 3\n", "3 1\n2 1\n", "4 5\n1 2\n3 1\n1 4\n2 3\n2 4\n"},
          {"4 2\n4 1\n2 3\n"},
          {"4 2\n1 2\n2 1\n", "4 1\n2 2\n", "3 1\n1 4\n"}});
}

TEST(Guess, FindsStringsAndGrids) {
  expect({{"3 4\n.#S.\n..#.\nG...\n", "2 3\nS#G\n...\n", "4 2\n.G\n#.\n..\nS#\n"},
          {"1 2\nSG\n"},
          {"1 2\nS.\n", "1 3\nSGx\n", "2 2\nSG\n.\n"}});
  expect({{"5\n10110\n", "4\n1001\n"}, {"3\n001\n"}, {"3\n12\n", "3\n10\n"}});
  expect({{"(()())\n", "()\n"}, {"()\n"}, {")(\n"}});
  expect({{"12:30\n", "09:15\n"}, {"09:15\n"}, {"99:99\n"}});
}

TEST(Guess, FindsKindsOfQuery) {
  expect({{"5\npush 3\npop\npush 9\npush 3\npop\n"}, {"2\npush 4\npop\n"}, {"1\npop 3\n", "1\npeek\n"}});
  expect({{"5 6\n1 2 70\n2 1 5\n1 5 2\n2 3 3\n1 4 1\n2 2 4\n", "3 2\n2 1 3\n1 3 50\n", "2 1\n1 1 1\n",
           "4 4\n2 4 4\n2 1 2\n1 4 2\n1 1 1\n", "4 1\n2 2 4\n"},
          {"4 2\n1 3 1\n2 2 4\n"},
          {"4 2\n1 1 1\n2 3 2\n", "4 2\n1 1 1\n2 1 9\n"}});
}

TEST(Guess, FindsCasesAndHowTheyEnd) {
  const auto framing = [](const Strings& samples) { return guess(samples).value().format.cases; };
  EXPECT_EQ(framing({"3\n1 2\n5 4\n7 7\n=>3\n9\n14\n"}).kind, Framing::Kind::kCounted);
  EXPECT_EQ(framing({"3\n1 2\n5 4\n7 7\n=>26\n"}).kind, Framing::Kind::kSingle);
  EXPECT_EQ(framing({"1 10\n100 200\n201 210\n=>20\n125\n89\n"}).kind, Framing::Kind::kUntilEof);
  const Framing until = framing({"3\n5 1 4\n2\n9 9\n0\n=>10\n18\n"});
  EXPECT_THAT(until.terminator, ElementsAre("0"));
  EXPECT_EQ(until.least, 1U);
  const Framing spaced = framing({"2\n\n3\n5 1 4\n\n2\n9 9\n"});
  EXPECT_THAT(spaced.before, ElementsAre(""));
  EXPECT_THAT(spaced.between, ElementsAre(""));
}

TEST(Guess, GivesUpWhereItCouldOnlyMakeIllegalInputs) {
  EXPECT_FALSE(guess({"3\n0 1 2\n1 0 5\n2 5 0\n", "2\n0 7\n7 0\n"}));
  EXPECT_FALSE(guess({"1 2 3\n", "a\nb c\n4\n"}));
  EXPECT_FALSE(guess({"(f (g x) y)\n", "(f x)\n"}));
  EXPECT_FALSE(guess({"\n"}));
  EXPECT_FALSE(guess({}));
}

TEST(Guess, AnyWordsStayWordsInTheSpec) {
  expect({{"4\n\"a\" 1\n#b: 2\n\"a\" 1\n#b: 7\n"}, {"2\n#b: 2\n#b: 7\n"}, {"2\nb 2\nb 7\n"}});
  expect({{"null\n", "\xE6\x97\xA5]\n"}, {"null\n"}, {"x\n"}});
  expect({{"a-^\\\n", "]-\n"}, {"\\-\n"}, {"b\n"}});
}

TEST(Guess, TheSummaryNamesEveryBound) {
  EXPECT_EQ(summarise(guess({"4 2\n40 11 12 10\n", "3 3\n12 30 17\n"}).value().format),
            "n in 1..4; k in 1..min(3, n); a in 10..40, distinct");
}

TEST(Guess, MostCommonFormatsGetOneThatMakesLegalInputsAlone) {
  const Yaml formats = common_formats();
  Strings faults;
  for (const Yaml& entry : formats.entries()) {
    const Format truth = read_workable_format(entry);
    if (const auto fault = fault_of_guess(truth, draw_samples(truth, 1), 200))
      faults.push_back(entry.key() + *fault);
  }
  EXPECT_LE(10 * faults.size(), formats.entries().size()) << join(faults, "\n");
}

TEST(Guess, FromAnyShapeItEndsAndItsInputsKeepItsOwnRules) {
  size_t guessed = 0;
  for (const std::string& shape : kAllShapes) {
    const Format truth = format_of(shape);
    const std::optional<Guess> found = guess_format(draw_samples(truth, 2));
    if (!found) continue;
    ++guessed;
    Random random(3);
    Case values;
    ASSERT_TRUE(Generator(found->format).generate({}, random, values)) << found->yaml;
    EXPECT_FALSE(
        validate(found->format, Content(make_input(found->format, {&values, 1}).value().text)).violation);
  }
  EXPECT_GE(2 * guessed, kAllShapes.size());
}

TEST(TextShrinker, RemovesLinesWordsAndLettersAndLowersNumbersWithTheirCounts) {
  TextShrinker shrinker("4\nalpha 70 x\nbeta 900 quiz\ngamma 12 y\ndelta 5 z\n", [](const std::string& text) {
    const Strings lines = split(text, '\n');
    const bool is_counted = lines[0] == std::to_string(lines.size() - 1);
    return is_counted && std::ranges::any_of(lines, [](const std::string& line) {
             const Strings words = split_words(line);
             return words.size() >= 2 && parse_scaled(words[words.size() - 2], 0) > 100 &&
                    contains(words.back(), "q");
           });
  });
  shrinker.run();
  EXPECT_EQ(shrinker.smallest(), "1\n101 q\n");
}

}  // namespace
}  // namespace prejudge::testing
