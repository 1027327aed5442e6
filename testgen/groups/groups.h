// A spec's `tests`: named groups of cases.
#pragma once

#include "common/yaml.h"
#include "testgen/generate/style.h"

namespace prejudge {

/// The orders that expose state kept between cases.
enum class CaseOrder { kAsMade, kDescending, kRepeated, kLargeThenSmall };

struct TestGroup {
  enum class Kind {
    kRandom,
    kEdge,
    kMax,
    kSmall,
    kFamily,
    kLiteral,
    kExternal,
    // Only the default suite has the rest.
    /// Small cases with zeros, primes and related values.
    kTricky,
    /// The extremes of a flat format, combined.
    kExtremes,
    /// One size at its greatest, and the others at their least.
    kLopsided,
    /// As many cases as an input can hold, as large as that leaves room for.
    kMaxCases,
    /// The cases in `listed`.
    kListed,
  };

  std::string name;
  Kind kind = Kind::kRandom;
  /// Cases; for kExternal, runs of the generator. For kEdge it is a maximum.
  uint64_t count = 0;
  /// A group that is not timed is a sweep: it checks answers, and only a single case can be too slow.
  bool timed = true;
  CaseOrder order = CaseOrder::kAsMade;
  uint64_t size_cap = kUnbounded;
  Family family;
  std::string literal;
  std::vector<Case> listed;
  /// Set where the spec does not say how many cases a real test holds, and this is prejudge's own guess.
  std::optional<uint64_t> guessed_per_input;
  /// For a subtask's own tests: in place of the problem's.
  std::shared_ptr<const Format> format;

  bool comes_from_format() const { return kind != Kind::kLiteral && kind != Kind::kExternal; }
};

/// A name that can be a file's too. Throws UsageError.
std::string read_test_name(const Yaml& node);

/// `format` is null for a spec without `input`. Throws UsageError.
std::vector<TestGroup> read_groups(const Yaml& tests, const Format* format, bool has_generator);

/// The suite of a spec that has no `tests`, small cases first.
std::vector<TestGroup> default_groups(const Format& format);

/// What such a spec gets from its own generator.
TestGroup default_generated_group();

// The cases of each kind of group, by index.

/// The source refers to `format` and `group`, and each thread needs its own copy.
/// `per_input` cases will share an input, and so its sums and its size.
CaseSource make_source(const Format& format, const TestGroup& group, uint64_t seed, uint64_t per_input);

/// One for each group that is a family.
std::vector<CaseSource> family_sources(const Format& format, const std::vector<TestGroup>& groups,
                                       uint64_t seed, uint64_t per_input = 1);

/// For a maximal or lopsided group of a format with sizes: its case of that index in the same shape, and with
/// no size above the cap.
std::optional<Case> scale_down(const Format& format, const TestGroup& group, uint64_t seed, uint64_t index,
                               uint64_t size_cap);

}  // namespace prejudge
