#include "common/digits.h"
#include "common/escape.h"
#include "common/parallel.h"
#include "common/unicode.h"
#include "testgen/generate/random.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

TEST(Units, ReadDurationsAndSizesAsUsersTypeThem) {
  EXPECT_EQ(parse_duration("500ms"), 500ms);
  EXPECT_EQ(parse_duration("0.3"), 300ms);
  EXPECT_EQ(parse_duration(" 2 M "), 120s);
  EXPECT_EQ(parse_size("64"), 64 * kMiB);
  EXPECT_EQ(parse_size("1gib"), kGiB);
  for (const char* bad : {"", "nan", "inf", "-1", "0", "3x", "1e99", "1,5s"}) {
    EXPECT_THROW(parse_duration(bad), UsageError) << bad;
    EXPECT_THROW(parse_size(bad), UsageError) << bad;
  }
}

TEST(Text, OrdersNumbersWithinNames) {
  Strings names{"t10", "t2", "t02", "a", "t", "t2b"};
  std::sort(names.begin(), names.end(), natural_less);
  EXPECT_EQ(names, (Strings{"a", "t", "t02", "t2", "t2b", "t10"}));
}

TEST(Text, SuggestsOnlyWhatIsNear) {
  EXPECT_EQ(suggestion("tiem", {"memory", "time"}), "did you mean 'time'?");
  EXPECT_EQ(suggestion("banana", {"memory", "time"}), "");
}

TEST(Escape, LeavesNoControlOrBrokenByte) {
  EXPECT_EQ(printable("a\033[2J\xff\xc2\x9b é\n"), "a\\x1b[2J\\xff\\xc2\\x9b é\n");
  EXPECT_EQ(as_utf8("\xed\xa0\x80"), "\\xed\\xa0\\x80");
  EXPECT_EQ(with_visible_whitespace("a \t\r\n"), "a·→␍↵");
  EXPECT_EQ(shell_word("it's $x"), "'it'\\''s $x'");
}

TEST(Digits, AgreeWithTheStandardLibrary) {
  std::vector<int64_t> values{0, INT64_MIN, INT64_MAX};
  for (int64_t power = 1; power < INT64_MAX / 10; power *= 10)
    values.insert(values.end(), {power, power - 1, -power, 10 * power + 1});
  for (Random random(1); values.size() < 20000;)
    values.push_back(static_cast<int64_t>(random.log_below(INT64_MAX)));
  for (const int64_t value : values) {
    std::array<char, 2 * kIntegerRoom> text{};
    ASSERT_EQ(std::string(text.data(), write_integer(text.data(), value)), std::to_string(value));
  }
}

using UserFile = Scratch;

TEST_F(UserFile, ReadsTheSameWhereverACrLfFallsInABlock) {
  for (size_t length = 65530; length < 65540; ++length) {
    const std::string line(length, 'x');
    EXPECT_EQ(Content::of_user_file(path(write("f", "\xEF\xBB\xBF" + line + "\r\na\rb\r\nend"))).text(),
              line + "\na\nb\nend\n")
        << length;
  }
  EXPECT_EQ(Content::of_user_file(path(write("f", ""))).text(), "");
}

TEST_F(UserFile, ReadsTheSameInUtf16) {
  for (const char* encoding : {"UTF-16LE", "UTF-16BE"})
    EXPECT_EQ(Content::of_user_file(path(write("f", encode_text("\uFEFF1 é\r\n2", encoding)))).text(),
              "1 é\n2\n");
}

TEST_F(UserFile, IsRefusedIfItsUtf16IsCutOff) {
  EXPECT_THAT(refusal([&] { Content::of_user_file(path(write("f", "\xFF\xFEx"))); }), HasSubstr("UTF-16"));
}

TEST(DecodedText, OfAnyBytesIsUtf8AndEncodesBackToThem) {
  for (const auto& [bytes, text] :
       std::map<std::string, std::string>{{"é", "é"}, {"\x80\xE9", "€é"}, {"\x81\xE9", "\u0081é"}}) {
    const DecodedText decoded = decode_text(bytes);
    EXPECT_EQ(decoded.text, text);
    EXPECT_EQ(encode_text(decoded.text, decoded.encoding), bytes);
  }
}

TEST(RunInOrder, FinishesEarlierTasksAndCancelsLaterOnes) {
  std::atomic<bool> later_started = false;
  std::atomic<bool> later_cancelled = false;
  const auto stopped = run_in_order(100, 3, [&](uint64_t index) {
    if (index == 0) return eventually([&] { return later_cancelled.load(); }) ? Next::kStop : Next::kContinue;
    if (index == 1 && eventually([&] { return later_started.load(); }))
      throw std::runtime_error("overtaken by an earlier stop");
    later_started = true;
    try {
      wait_readable(-1);
    } catch (const Cancelled&) {
      later_cancelled = true;
    }
    return Next::kContinue;
  });
  EXPECT_EQ(stopped, 0U);
}

}  // namespace
}  // namespace prejudge::testing
