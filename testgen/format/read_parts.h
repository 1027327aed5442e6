// The parts of a spec's `input`, which read.cpp reads in turn.
#pragma once

#include "common/yaml.h"
#include "testgen/format/format.h"
#include "testgen/format/scope.h"

namespace prejudge {

/// Reads the keys of a spec's `input` that say how its cases are delimited. Throws UsageError.
Framing read_framing(const Yaml& input);

/// Reads the single lines of a spec's `input`, and the variables that they name. Throws UsageError.
class LineReader {
 public:
  LineReader(const Yaml& input, Scope& scope, Format& format);

  /// `repeat` is the one that the line is directly within, or null. It gains the line's variables.
  Line read_line(const Yaml& node, Repeat* repeat);
  Either read_either(const Yaml& node, Repeat* repeat);

  /// Fails for a variable or a keyword that was on no line.
  void require_all_used() const;

 private:
  Field read_field(const Yaml& node, const std::string& text, Repeat* repeat);
  void require_same_meaning(const Yaml& node, const Field& field) const;
  void check_line_end(const Yaml& node, const Line& line) const;

  const Yaml& input_;
  Scope& scope_;
  Format& format_;
  Strings keywords_;
  std::set<std::string> keywords_used_;
  /// While an `either` is read: its first variable. Its branches may share those from there on.
  std::optional<size_t> first_shared_;
};

/// Where a variable first stands.
struct Placement {
  /// Null unless it is an array.
  const Count* length = nullptr;
  /// The repeat that it is directly within, as far as that has been read; or null.
  const Repeat* repeat = nullptr;
  bool is_in_branch = false;
};

/// Reads one entry of `vars`, and adds it to the format. Throws UsageError.
void read_variable(const Yaml& declaration, Placement placement, Scope& scope, Format& format);

/// A spec's `require`, and then what a restriction adds. The format keeps them in this order.
std::vector<StatedCondition> conditions_of(const Yaml& input, const Restriction& restriction);

/// Puts each condition wherever the last of its names gets a value. Throws UsageError.
void read_conditions(const std::vector<StatedCondition>& stated, Format& format);

/// Fails for a condition that would compare every value of one long series with every value of another.
void refuse_slow_conditions(const std::vector<StatedCondition>& stated, const Format& format);

}  // namespace prejudge
