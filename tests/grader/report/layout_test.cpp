#include "grader/report/layout.h"
#include "grader/report/html.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

TEST(Layout, AParagraphBreaksBetweenWords) {
  const std::string word(30, 'x');
  EXPECT_EQ(paragraph(word + " " + word + " " + word), word + " " + word + "\n  " + word + "\n");
}

TEST(Layout, ColoursTakeNoRoomAndWideLettersTwoColumns) {
  EXPECT_EQ(columns_of("\033[1;31m漢é\033[0m"), 3U);
}

TEST(Layout, ACommandOrAPathIsNeverBroken) {
  const std::string command = "  prejudge run " + std::string(70, 'x') + " --input a.in";
  EXPECT_EQ(paragraph("Try:\n" + command), "Try:\n  " + command + "\n");
  EXPECT_EQ(paragraph(std::string(99, '/')), std::string(99, '/') + "\n");
}

TEST(Layout, ACommandGoesBelowItsLabelIfThatMakesItFit) {
  EXPECT_EQ(labelled_command("Run:", "a"), "Run:           a\n");
  EXPECT_EQ(labelled_command("Run:", std::string(70, 'a')), "Run:\n  " + std::string(70, 'a') + "\n");
}

TEST(Layout, LongLinesAreCutAroundTheirDifference) {
  const std::string same(200, '=');
  const auto [expected, actual] = around_difference(same + "1" + same, same + "2" + same, 60);
  EXPECT_EQ(columns_of(expected), 60U);
  EXPECT_THAT(expected, HasSubstr("=1="));
  EXPECT_EQ(expected.find('1'), actual.find('2'));
}

TEST(Layout, DataIsCutBetweenCharacters) {
  const std::string line = data_block(replace_all(std::string(90, 'x'), "x", "漢"), 1);
  EXPECT_TRUE(is_utf8(line));
  EXPECT_LE(columns_of(line), kColumns);
}

TEST(Markup, AnyStringIsEscapedOnItsWayIn) {
  EXPECT_EQ(link_to("a\"b", element("b", "<i>") + std::string("&")).markup(),
            R"(<a href="a&quot;b"><b>&lt;i&gt;</b>&amp;</a>)");
}

}  // namespace
}  // namespace prejudge::testing
