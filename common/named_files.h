#pragma once

#include <string>

namespace prejudge {

/// Files that a program uses in place of its standard streams, as USACO has. An empty name means the stream.
struct NamedFiles {
  std::string input;
  std::string output;

  bool any() const { return !input.empty() || !output.empty(); }
};

}  // namespace prejudge
