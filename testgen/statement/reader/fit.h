// The text gives the order of the values. The samples show where the lines break.
#pragma once

#include "testgen/statement/reader/names.h"

namespace prejudge::statement {

/// What the samples show of one variable.
struct Observed {
  /// They point into the samples.
  std::vector<std::string_view> words;
  /// The numbers before it that one of its values exceeded.
  std::set<size_t> exceeds;
  /// And those that one differed from. A string's value is its length.
  std::set<size_t> differs_from;
};

struct Fit {
  /// A variant, with its lines as the samples have them.
  Outline outline;
  /// By variable.
  std::vector<Observed> observed;
  uint64_t most_cases = 0;
  bool has_blank_line_before_cases = false;
  bool has_blank_lines_between_cases = false;
};

/// The plainest variant that all the samples fit. Without samples, the plainest that makes sense.
std::optional<Fit> fit_to_samples(const Outline& outline, const Strings& samples);

/// The first whole number of a case that `variable` can see, and that is not among `refuted`.
std::optional<size_t> first_number_before(size_t variable, const std::set<size_t>& refuted, const Fit& fit,
                                          const Names& names);

bool is_whole_number(std::string_view word);

}  // namespace prejudge::statement
