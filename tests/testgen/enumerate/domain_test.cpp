#include "testgen/enumerate/domain.h"

#include "common/shard.h"
#include "testgen/generate/random.h"
#include "testgen/text/validate.h"
#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// The cases of all shards, each emitted in chunks of random size and read back by the validator.
std::multiset<Case> enumerate(const Format& format, const Strings& where, uint64_t shards, Random& random) {
  std::vector<Narrowing> narrowings;
  for (const std::string& text : where) narrowings.push_back(Narrowing::parse(format, text));
  std::multiset<Case> cases;
  for (uint64_t index = 1; index <= shards; ++index) {
    DomainCursor cursor(format, narrowings);
    const auto [first, end] = Shard{index, shards}.span(cursor.remaining().positions);
    cursor.skip(first);
    for (auto left = static_cast<uint64_t>(end - first); left > 0;) {
      InputBuilder builder(format);
      left -= cursor.emit(1 + random.below(std::min<uint64_t>(left, 300)), builder);
      if (builder.cases() == 0) continue;
      EXPECT_FALSE(validate(format, Content(builder.finish().text), [&](const Case& values) {
                     cases.insert(values);
                   }).violation);
    }
  }
  return cases;
}

TEST(Domain, ShardsCoverEveryLegalCaseExactlyOnce) {
  const std::vector<std::tuple<std::string, Strings, size_t>> domains{
      {kSpiral, {"SZ=2..15"}, 9 + 25 + 49 + 81 + 121 + 169 + 225},
      {kSpiral, {"SZ=1..9", "P=20..30"}, 6 + 11 + 11},
      {kAnt, {"N=2e9-999..3e9"}, 1000},
      {"{cases: {until: 0}, lines: [x], vars: {x: {min: -20, max: 20}}}", {}, 40},
      {"{cases: {count: 1..7}, lines: [a, b], vars: {a: {min: 1, max: 9}, b: {min: 5, max: a}}}", {}, 15},
      {kArray, {"n=1..4", "a=-1..1"}, 3 + 9 + 27 + 81},
      {kAllShapes[7], {"n=2..4"}, 2 + 6 + 24},
      {kAllShapes[8], {"s=0..3"}, 1 + 3 + 9 + 27},
      {kTree, {"n=3..3"}, 3 * 2 * 4},
  };
  Random random(5);
  for (const auto& [text, where, size] : domains) {
    for (const uint64_t shards : {1, 2, 7, 50}) {
      const std::multiset<Case> cases = enumerate(format_of(text), where, shards, random);
      EXPECT_EQ(cases.size(), size) << text;
      EXPECT_EQ(std::set(cases.begin(), cases.end()).size(), size) << text;
    }
  }
}

TEST(Domain, ALongRunOfValuesIsPrintedRightAcrossEachPowerOfTen) {
  for (const int64_t first : {-1200LL, 99'999'500LL, 999'999'999'999'999'400LL}) {
    const Format format = format_of(
        fmt::format("{{cases: eof, lines: [k N], vars: {{k: {{min: 7, max: 7}}, N: {{min: {}, max: {}}}}}}}",
                    first, first + 2500));
    InputBuilder builder(format);
    DomainCursor(format, {}).emit(2501, builder);
    std::string expected;
    for (int64_t n = first; n <= first + 2500; ++n) expected += fmt::format("7 {}\n", n);
    EXPECT_EQ(builder.finish().text, expected);
  }
}

TEST(Domain, CountsWithoutVisiting) {
  const Format spiral = format_of(kSpiral);
  EXPECT_EQ(static_cast<int64_t>(DomainCursor(spiral, {}).remaining().positions), 166'666'666'650'000);
  const Format array = format_of(kArray);
  EXPECT_FALSE(DomainCursor(array, {}).remaining().exact);
}

}  // namespace
}  // namespace prejudge::testing
