#pragma once

#include "common/content.h"
#include "testgen/format/format.h"

namespace prejudge {

struct Example {
  Content input;
  /// Its number of lines helps to tell cases from rows.
  std::optional<Content> answer;
};

struct Guess {
  /// A spec's `input` entry.
  std::string yaml;
  Format format;
};

/// So much of the examples is read.
inline constexpr uint64_t kMostExampleBytes = 16 * kMiB;

/// A format that accepts every example, and as little else as they give reason for. Nothing if none fits.
std::optional<Guess> guess_format(const std::vector<Example>& examples);

}  // namespace prejudge
