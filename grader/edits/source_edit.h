#pragma once

#include "common/base.h"

namespace prejudge::syntax {

/// New text for the bytes from `begin` up to `end`. Neither holds a line break, so lines keep their numbers.
struct Splice {
  size_t begin = 0;
  size_t end = 0;
  std::string text;
};

struct SourceEdit {
  /// In order, and apart.
  std::vector<Splice> splices;
  /// Of the outline.
  size_t statement = 0;
  /// The lower, the smaller and more natural. 1 is about `<=` for `<`, and each further 1 is half as likely.
  double cost = 0;
  /// If it widens the type of one declaration: what that declares, in words.
  std::string widened;
};

struct LineChange {
  uint64_t line = 0;
  /// Without the line's end.
  std::string before;
  std::string after;
};

/// The bytes from `begin` up to `end`, with the splices that lie within them.
std::string spliced(std::string_view source, std::span<const Splice> splices, size_t begin = 0,
                    size_t end = std::string_view::npos);

/// Both as one, at the statement of the second. Nothing if they touch.
std::optional<SourceEdit> combined(const SourceEdit& first, const SourceEdit& second);

std::vector<LineChange> changed_lines(std::string_view source, const SourceEdit& edit);

}  // namespace prejudge::syntax
