// A spec's `tests`: named groups of cases.
#pragma once

#include "common/yaml.h"
#include "testgen/generate.h"

namespace prejudge {

/// `for` and `case`: one case for each combination of the loops.
struct Family {
  std::vector<Range> loops;
  std::vector<std::optional<Expression>> pins;
};

struct TestGroup {
  enum class Kind { kRandom, kEdge, kMax, kSmall, kFamily, kLiteral, kExternal };
  /// The orders that expose state kept between cases.
  enum class Order { kAsMade, kDescending, kRepeated, kLargeThenSmall };

  std::string name;
  Kind kind = Kind::kRandom;
  /// Cases; for kExternal, runs of the generator. For kEdge it is a maximum.
  uint64_t count = 0;
  /// An untimed group is a sweep: it checks answers, and only a single case can be too slow.
  bool timed = true;
  Order order = Order::kAsMade;
  uint64_t size_cap = kUnbounded;
  Family family;
  std::string literal;
};

/// `format` is null for a spec without `input`. Throws UsageError.
std::vector<TestGroup> read_groups(const Yaml& tests, const Format* format, bool has_generator);

/// The suite of a spec that has no `tests`, small cases first.
std::vector<TestGroup> default_groups(const Format* format, bool has_generator);

}  // namespace prejudge
