#pragma once

#include "testgen/statement/page/page.h"

namespace prejudge::statement {

enum class Heading {
  kInput,
  kOutput,
  kConstraints,
  kInteraction,
  kExamples,
  kSampleInput,
  kSampleOutput,
  /// Both, side by side. In plain text the columns cannot be told apart.
  kSampleColumns,
  kOther,
};

struct HeadedText {
  std::optional<Heading> heading;
  /// What follows it on its line, as in "Input: The first line".
  std::string rest;
};

/// The heading that a passage is, or begins with.
HeadedText find_heading(const Page& page, size_t passage);

}  // namespace prejudge::statement
