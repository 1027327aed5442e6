// The directives with which a source of C or C++ starts.
#pragma once

#include "common/base.h"

namespace prejudge::syntax {

/// A source cut in two, so that the first part can be compiled ahead. With `header` included before it,
/// `rest` is the same program as the source, and has the same line numbers.
struct Preamble {
  std::string header;
  std::string rest;
};

/// The preamble runs up to the last of the standard headers that come with `wanted`. Nothing if the source
/// does not start so, or if cutting it could change its meaning. `file` is the source's name.
std::optional<Preamble> split_preamble(const std::string& source, const std::string& file,
                                       std::string_view wanted);

/// The first offset after those directives at which a line may be put, outside any `#if`.
size_t after_leading_directives(std::string_view source);

/// With spaces in place of each `#pragma GCC optimize`.
std::string without_optimize_pragmas(const std::string& source);

}  // namespace prejudge::syntax
