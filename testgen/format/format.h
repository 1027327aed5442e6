// A problem's input format: the one declaration that generates, validates, enumerates and shrinks.
#pragma once

#include <memory>
#include <variant>

#include "testgen/format/variable.h"

namespace prejudge {

class Yaml;

/// One of the format's conditions, at a place where the last of its names gets a value.
struct Requirement {
  size_t condition = 0;
  /// Variables whose series have ended. It must hold for each of their places.
  std::vector<size_t> over;
  /// Earlier arrays, whose element at the place of the present one is meant.
  std::vector<size_t> beside;
};
using Requirements = std::vector<Requirement>;

/// How many elements or rows there are.
struct Count {
  /// Both are the same, unless it is free.
  Expression least;
  Expression most;
  /// Whether it is chosen, and not printed. The end of the line, or a terminator, shows it.
  bool is_free = false;
  /// Holds it once it is known.
  size_t slot = 0;
  Range extent;

  Range range(const Environment& values) const {
    const Value high = std::max<Value>(most.evaluate(values), 0);
    return {is_free ? std::max<Value>(least.evaluate(values), 0) : high, high};
  }
};

/// A variable's place on a line.
struct Field {
  size_t variable = 0;
  /// Present for an array.
  std::optional<Count> length;
  /// Once its length is known, for each value, and after the last.
  Requirements on_length;
  Requirements on_value;
  Requirements on_totals;
};

struct Line {
  /// A string is a word that stands for itself.
  using Item = std::variant<Field, std::string>;
  std::vector<Item> items;
};

/// One of several lines, which their literal words tell apart.
struct Either {
  std::vector<Line> branches;
};

/// The rows of a repeat as edges between two of its variables.
struct Graph {
  size_t from = 0;
  size_t to = 0;
  bool simple = false;
  bool connected = false;
  bool tree = false;
  bool acyclic = false;
  /// Every vertex, from the first.
  bool reachable = false;

  bool is_directed() const { return acyclic || reachable; }
  bool is_spanning() const { return connected || reachable; }
};

struct Node;
using Block = std::vector<Node>;

/// A block that comes several times. Each time is a row.
struct Repeat {
  Count count;
  /// The words of the line that ends the rows, if their count is free. None for a blank line.
  Strings terminator;
  /// Whether that blank line is the one between two cases, so that the last case has none.
  bool ends_between_cases = false;
  /// The slot of a row's number, counted from 1, if that has a name.
  std::optional<size_t> index;
  Block body;
  /// The variables of its body, less those of any repeat within it.
  std::vector<size_t> members;
  bool has_distinct_rows = false;
  std::optional<Graph> graph;
  /// After the last row.
  Requirements on_totals;
};

struct Node {
  std::variant<Line, Either, Repeat> kind;
};

/// How the cases of an input are delimited.
struct Framing {
  enum class Kind { kSingle, kUntilEof, kUntilTerminator, kCounted };

  Kind kind = Kind::kSingle;
  /// Its words.
  Strings terminator;
  uint64_t least = 1;
  uint64_t most = 1;
  /// In an input that prejudge makes.
  uint64_t most_generated = 1;
  /// Literal lines: before the first case, between two, and at the very end.
  Strings before;
  Strings between;
  Strings after;

  /// Of an input that holds any.
  uint64_t fewest() const { return std::max<uint64_t>(least, 1); }
  /// Whether the spec says how many cases a real test can hold.
  bool states_count() const { return most_generated != kUnbounded; }
};

struct Format {
  Framing cases;
  /// One case.
  Block body;
  /// In reading order.
  std::vector<Variable> variables;
  /// The spec's `require`.
  std::vector<Expression> conditions;
  /// What expressions call each slot of an Environment. Some have no name.
  Strings slot_names;
  /// Whether validation takes values across line ends.
  bool has_free_layout = false;
  /// Whether it is a guess from examples, which nobody has checked.
  bool is_inferred = false;
  /// Whether its bounds are nonetheless the problem's own: read from its statement, or set by hand.
  bool has_stated_bounds = false;
  /// Whether a program has the last word on what is legal.
  bool is_filtered = false;
  /// Whether a case is just one number for each variable, under its bounds and nothing more. Such formats
  /// have quicker paths of their own.
  bool is_flat = true;
  /// The number of values in a case whose sizes are all at their maximum.
  uint64_t heaviest_case = 0;
  /// The `input` that it was read from.
  std::shared_ptr<const Yaml> declaration;

  Environment blank_environment() const { return Environment(slot_names.size()); }
  Strings names() const;
  bool has_sums() const;
  /// Whether its cases differ in length.
  bool has_sizes() const;
};

/// These look into every repeat and branch, in reading order.
std::vector<const Repeat*> repeats_in(const Block& block);
std::vector<const Field*> fields_in(const Block& block);

/// A count that is not printed, with a variable that it counts.
struct FreeCount {
  const Count* count;
  size_t variable;
};
std::vector<FreeCount> free_counts(const Format& format);

/// Whether a member's bounds are the same on every row of its repeat.
bool has_steady_bounds(const Variable& member, const Repeat& repeat);

/// The first items of a line, as far as each is sure to be one word.
std::span<const Line::Item> single_words(const Format& format, const Line& line);

/// All that a format allows, in one line: "1..3 cases; n in 1..5; a in 0..9, distinct".
std::string summarise(const Format& format);

}  // namespace prejudge
