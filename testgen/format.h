// A problem's input format: the one declaration that generates, validates, enumerates and shrinks.
#pragma once

#include "testgen/expression.h"

namespace prejudge {

/// One case: its values in the order that they are read. A decimal is stored scaled to a whole number,
/// and a string as its length followed by the index of each character in `chars`.
using Case = std::vector<int64_t>;

/// Fewer values first, then values nearer zero, in reading order.
bool is_simpler(const Case& a, const Case& b);

inline constexpr uint64_t kMaxValuesInCase = 50'000'000;

struct Variable {
  enum class Sorted { kNo, kAscending, kDescending };

  std::string name;
  /// For a string, these bound its length.
  Expression min;
  Expression max;
  int64_t step = 1;
  int decimals = 0;
  /// Not empty for a string.
  std::string chars;
  /// Present for an array.
  std::optional<Expression> length;
  /// These hold within an array, or down the rows of a repeated line.
  bool distinct = false;
  Sorted sorted = Sorted::kNo;
  /// A bound on its sum (a string's: of its lengths) over the whole input.
  std::optional<int64_t> sum;

  bool repeated = false;
  /// Whether a length or a number of rows depends on it.
  bool is_size = false;
  /// Whether any expression does.
  bool is_used = false;
  /// Holds every value that it can take.
  Range hull;

  bool is_string() const { return !chars.empty(); }
  bool is_ordered() const { return distinct || sorted != Sorted::kNo; }
  Range range(const Environment& values) const {
    return Range::of(min.evaluate(values), max.evaluate(values), step);
  }
  bool allows(int64_t value, const Environment& values) const {
    return Range{min.evaluate(values), max.evaluate(values), step}.contains(value);
  }
  uint64_t count(const Environment& values) const {
    return length ? static_cast<uint64_t>(std::max<int64_t>(length->evaluate(values), 0)) : 1;
  }
};

/// The rows of a repeated line as edges between its first two variables.
struct GraphRules {
  bool simple = false;
  bool connected = false;
  bool tree = false;
  bool any() const { return simple || connected; }
};

struct Line {
  /// It holds the variables from `first` up to `end`.
  size_t first = 0;
  size_t end = 0;
  std::optional<Expression> repeat;
  GraphRules graph;

  uint64_t rows(const Environment& values) const {
    return repeat ? static_cast<uint64_t>(std::max<int64_t>(repeat->evaluate(values), 0)) : 1;
  }
};

struct Format {
  enum class Cases { kSingle, kUntilEof, kUntilTerminator, kCounted };

  Cases cases = Cases::kSingle;
  /// Its words, one space apart.
  std::string terminator;
  uint64_t min_cases = 1;
  uint64_t max_cases = 1;
  /// In reading order.
  std::vector<Variable> variables;
  std::vector<Line> lines;
  /// Whether a case is one number for each variable, and so is its own Environment.
  bool is_flat = true;
  /// Whether it is flat and has no decimals and no sums.
  bool is_plain = true;
  /// The number of values in a case whose sizes are all at their maximum.
  uint64_t heaviest_case = 0;

  /// The vertices of a graph line, given the values read before it.
  Range vertices(const Line& line, Environment values) const;
};

/// Does nothing at each step of walk(); visitors hide the steps that they need.
struct Visitor {
  static bool begin_line(const Line& /*line*/, uint64_t /*rows*/) { return true; }
  static void begin_row(const Line& /*line*/) {}
  static void end_row() {}
  static void end_line(const Line& /*line*/) {}
};

/// Visits one case in reading order, until a step returns false. `visitor.field(variable, row)` must
/// store a scalar's value in `values`, where the lengths and bounds that follow will find it.
template <class AnyVisitor>
bool walk(const Format& format, const Environment& values, AnyVisitor& visitor) {
  for (const Line& line : format.lines) {
    const uint64_t rows = line.rows(values);
    if (!visitor.begin_line(line, rows)) return false;
    for (uint64_t row = 0; row < rows; ++row) {
      visitor.begin_row(line);
      for (size_t variable = line.first; variable < line.end; ++variable) {
        if (!visitor.field(variable, row)) return false;
      }
      visitor.end_row();
    }
    visitor.end_line(line);
  }
  return true;
}

/// Cases by index. `make` is false for an index that holds no legal case.
struct CaseSource {
  uint64_t size = 0;
  std::function<bool(uint64_t, Case&)> make;

  static CaseSource of(std::vector<Case> cases);
};

}  // namespace prejudge
