#pragma once

#include <regex.h>

#include "common/base.h"

namespace prejudge {

/// A POSIX extended regular expression in which ^ and $ match at every line. std::regex is not used
/// because it overflows the stack on the long lines that programs print.
class Pattern {
 public:
  /// Matches nothing.
  Pattern() = default;
  /// Throws UsageError for a malformed expression.
  explicit Pattern(const std::string& expression);
  /// The expression that matches just `text`.
  static std::string escaped(std::string_view text);

  /// The first match: the whole of it, then its groups.
  std::optional<Strings> find(std::string_view text) const;
  std::vector<Strings> find_all(std::string_view text, size_t limit = SIZE_MAX) const;

 private:
  std::shared_ptr<regex_t> compiled_;
};

/// Whether a shell's pattern matches `path` or a folder on it. `{a,b}` is either, and `*` stops at a slash.
bool matches_glob(std::string_view glob, const std::string& path);

}  // namespace prejudge
