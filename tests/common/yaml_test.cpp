#include "common/yaml.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::string parse_error(const std::string& text) {
  return refusal([&] { Yaml::parse(text, "f.yaml"); });
}

TEST(Yaml, PointsAtAnUnknownKey) {
  const Yaml root = Yaml::parse("a: 1\nlimits: {tiem: 3s}\n", "f.yaml");
  EXPECT_EQ(
      refusal([&] { root.at("limits").allow_keys({"time"}); }),
      "f.yaml:2:10: unknown key 'tiem' in limits\n  limits: {tiem: 3s}\n           ^ did you mean 'time'?");
}

TEST(Yaml, RefusesWhatTheLibraryLetsThrough) {
  EXPECT_THAT(parse_error("a: 1\na: 2\n"), HasSubstr("f.yaml:2:1: duplicate key 'a'"));
  EXPECT_THAT(parse_error("a: 1\n---\nb: 2\n"), HasSubstr("one YAML document"));
  EXPECT_THAT(parse_error(","), HasSubstr("one YAML document"));
  EXPECT_THAT(parse_error("&a [*a]"), HasSubstr("alias"));
  EXPECT_THAT(parse_error("a:\n\tb: 1\n"), HasSubstr("tab"));
  EXPECT_THAT(parse_error("a: {max: v[i]}\n"), HasSubstr("quotes"));
  EXPECT_THAT(parse_error(std::string(100, '[') + std::string(100, ']')), HasSubstr("nested"));
  EXPECT_THAT(parse_error(std::string(900'000, '[')), HasSubstr("more than 50,000"));
}

TEST(Yaml, StopsAliasesThatMultiply) {
  std::string text = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 30; ++i) text += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(parse_error(text), HasSubstr("more than 50,000"));
}

TEST(Yaml, NamesANoBreakSpace) {
  EXPECT_THAT(parse_error("a: 1\nb:\u00A0x\nc: 2\n"), HasSubstr("no-break space"));
}

TEST(Yaml, ReadsABomAndEveryLineBreak) {
  EXPECT_EQ(Yaml::parse("a: one\rb: 2\r", "f").at("a").text(), "one");
  EXPECT_EQ(Yaml::parse("\xEF\xBB\xBF"
                        "a: one\r\n\r\nb: 2\r\n",
                        "f")
                .at("a")
                .text(),
            "one");
}

}  // namespace
}  // namespace prejudge::testing
