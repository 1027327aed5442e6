// One problem, as each medium and each way of copying it leaves its statement.
#include "common/unicode.h"
#include "testgen/statement/reader/reading.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using statement::Medium;

constexpr const char* kFenceBounds = "n in 1..2e5; q in 1..2e5; a in 1..1e9; l in 1..n-1; r in l+1..n";

fs::path fence_folder() {
  return in_checkout("tests/fixtures/statements");
}

void expect_fence(const fs::path& name, const std::string& bytes) {
  SCOPED_TRACE(name);
  const statement::Document document = statement::read_document(bytes, statement::medium_of(name, bytes));
  ASSERT_EQ(document.samples.size(), 1);
  EXPECT_EQ(document.samples[0].input, "3 2\n4 11 7\n1 2\n2 3\n");
  EXPECT_EQ(document.samples[0].answer, "11\n11\n");
  const statement::Reading reading = statement::read_statement(document, {document.samples[0].input});
  ASSERT_TRUE(reading.input) << reading.lack;
  EXPECT_EQ(summarise(reading.input->format), kFenceBounds);
  EXPECT_TRUE(reading.is_complete) << ::testing::PrintToString(reading.unread);
  EXPECT_EQ(reading.judging.time_limit, 1500ms);
  EXPECT_EQ(reading.judging.memory_limit, 512 * kMiB);
}

std::string refusal_of(const std::string& bytes, Medium medium) {
  return refusal([&] { statement::read_document(bytes, medium); });
}

std::vector<statement::Sample> samples_in(const std::string& text) {
  return statement::read_document("Input\nA number.\nOutput\nA number.\n" + text, Medium::kText).samples;
}

TEST(Media, EachGivesTheSameFormatLimitsAndSample) {
  const std::vector<fs::path> files = list_folder(fence_folder());
  ASSERT_GE(files.size(), 12);
  for (const fs::path& file : files) expect_fence(file, read_file(file));
}

TEST(Media, LineEndsAndEncodingsChangeNothing) {
  for (const fs::path& file : list_folder(fence_folder())) {
    const std::string text = read_file(file);
    expect_fence(file, "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"));
    expect_fence(file, "\xFF\xFE" + encode_text(text, "UTF-16LE"));
  }
}

TEST(Media, StandardInputIsKnownByItsContent) {
  for (const fs::path& file : list_folder(fence_folder())) expect_fence("-", read_file(file));
}

TEST(Media, AnEditorMayTrimTheLinesOfAPaste) {
  const std::string text = read_file(fence_folder() / "pasted-in-pieces.txt");
  expect_fence("a.txt", replace_all(text, " \n", "\n"));
}

TEST(Media, AFlattenedPowerIsReported) {
  const std::string text = read_file(fence_folder() / "pasted-flat.txt");
  EXPECT_THAT(statement::read_document(text, Medium::kText).restored_powers,
              ElementsAre("105 as 10^5", "109 as 10^9"));
}

TEST(Media, APlain105StaysWhereExponentsShow) {
  const statement::Document document = statement::read_document(
      "Input\nThe line contains n and m (1 <= n <= 105, 1 <= m <= 10^9).", Medium::kText);
  EXPECT_EQ(summarise(statement::read_statement(document, {}).input.value().format),
            "n in 1..105; m in 1..1e9");
}

TEST(Media, InAPdfTheSmallerFontShowsAnExponentAndNoSampleIsTaken) {
  const auto run = [](int top, int left, int font, const char* text) {
    return fmt::format(R"(<text top="{}" left="{}" width="100" height="{}" font="{}">{}</text>)", top, left,
                       font == 0 ? 13 : 9, font, text);
  };
  const std::string xml = R"(<pdf2xml><page><fontspec id="0" size="15"/><fontspec id="1" size="10"/>)" +
                          run(0, 0, 0, "<b>Input</b>") +
                          run(30, 0, 0, "The ﬁrst line contains an integer <i>n</i> (−1 ≤ n ≤ 10") +
                          run(27, 100, 1, "5") + run(30, 200, 0, ", n \u0338= 0).") +
                          run(60, 0, 0, "Sample Input") + run(90, 0, 0, "3") + "</page></pdf2xml>";
  const statement::Document document = statement::read_document(xml, Medium::kPdf);
  EXPECT_THAT(document.samples, IsEmpty());
  EXPECT_EQ(summarise(statement::read_statement(document, {}).input.value().format), "n in -1..1e5; n != 0");
}

TEST(Media, APastedAnswerThatCannotBeToldFromItsExplanationIsNotTaken) {
  EXPECT_EQ(
      samples_in("Sample Input\n1\nSample Output\nThere is one way.\nThere are two ways.\n").at(0).answer,
      std::nullopt);
  EXPECT_EQ(samples_in("Sample Input\n1\nSample Output\n1\nno way\n").at(0).answer, std::nullopt);
  EXPECT_EQ(samples_in("Sample Input\n1\nSample Output\nYes\n#.\n\nBoth cells count.\n").at(0).answer,
            "Yes\n#.\n");
}

TEST(Media, ASampleThatAConverterMayHaveLeftEscapedIsNotTaken) {
  EXPECT_EQ(samples_in("```input1\n<>\n```\n```output1\n1\n```\n").size(), 1);
  EXPECT_TRUE(samples_in("```input1\n&lt;&gt;\n```\n```output1\n1\n```\n").empty());
  EXPECT_FALSE(samples_in("```input1\n1\n```\n```output1\n&lt;\n```\n").at(0).answer);
}

TEST(Media, PastedColumnsOfSamplesAreNotTaken) {
  EXPECT_THAT(samples_in("Sample Input 1\tSample Output 1\n2\n3 4\n7\n"), IsEmpty());
}

TEST(Media, ATableOfSamplesHasItsHeadingsFirst) {
  const std::string html =
      "<h2>Input</h2><h2>Output</h2><table><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre>1 "
      "2</pre><td><pre>3</pre></table>";
  const statement::Sample sample = statement::read_document(html, Medium::kHtml).samples.at(0);
  EXPECT_EQ(sample.input, "1 2\n");
  EXPECT_EQ(sample.answer, "3\n");
}

TEST(Media, WhatIsPastALimitOrNoTextIsRefusedWithItsCause) {
  EXPECT_THAT(refusal_of(std::string(kMiB + 1, 'a'), Medium::kHtml), HasSubstr("larger than"));
  EXPECT_THAT(refusal_of(std::string(70 * kKiB, 'a'), Medium::kText), HasSubstr("longer than"));
  EXPECT_THAT(refusal_of(replace_all(std::string(5000, 'a'), "a", "<div>"), Medium::kHtml),
              HasSubstr("open at once"));
  EXPECT_THAT(refusal_of(std::string("PK\3\4\0\0", 6), Medium::kText), HasSubstr("not text"));
  EXPECT_THAT(refusal_of("<pdf2xml><page/></pdf2xml>", Medium::kPdf), HasSubstr("scan"));
}

TEST(Media, LatexVerbGivesALiteralWhateverEndsIt) {
  const statement::Document document = statement::read_document(
      R"(\section*{Input} A string $s$ of length $3$ consisting of \verb+X+ and \verb|+|. \section*{Output})",
      Medium::kLatex);
  EXPECT_EQ(summarise(statement::read_statement(document, {}).input.value().format),
            "s of length 3 over '+X'");
}

TEST(Media, AMacroThatCallsItselfEnds) {
  const std::string latex =
      R"(\newcommand{\a}{\a\a\a\a} \section*{Input} The line contains $1 \le n \le \a$.)";
  EXPECT_FALSE(
      statement::read_statement(statement::read_document(latex, Medium::kLatex), {"3\n"}).is_complete);
}

}  // namespace
}  // namespace prejudge::testing
