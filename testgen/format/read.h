// A subtask's `where`, as a format is read under it.
#pragma once

#include "common/yaml.h"
#include "testgen/format/format.h"

namespace prejudge {

/// A condition as a spec states it. Errors are reported at `node`.
struct StatedCondition {
  const Yaml* node;
  std::string text;
};

/// Of a condition, or a list of them.
std::vector<StatedCondition> stated_conditions(const Yaml& node);

struct Restriction {
  /// Expressions that tighten one variable's bounds. With these, its greatest values are known in advance
  /// and need not be met by chance.
  struct Bounds {
    Strings least;
    Strings most;
  };

  /// By the variable's name.
  std::map<std::string, Bounds> bounds;
  /// What those do not say.
  std::vector<StatedCondition> conditions;
};

/// Throws UsageError.
Restriction read_restriction(const Yaml& where, const Format& whole);

/// Reads a spec's `input`. Throws UsageError.
Format read_format(const Yaml& input, const Restriction& restriction = {});

}  // namespace prejudge
