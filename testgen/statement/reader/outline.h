// What a statement says the input holds, in reading order. The samples later settle what it leaves open.
#pragma once

#include "testgen/statement/language/term.h"

namespace prejudge::statement {

enum class Sort { kUnknown, kInteger, kNumber, kReal, kString, kCharacter };

struct Declared {
  /// Of x_1, "x" and "1". The first is empty while the text has given no name.
  std::string base;
  std::string suffix;
  /// Whether it was written with a running index, as x_i.
  bool is_indexed = false;
  Sort sort = Sort::kUnknown;
  /// For an array, and for a string that the text calls so many characters.
  std::optional<Term> length;
  /// Of an array's first element.
  Wide first_index = 1;
  size_t sentence = 0;
  /// Those that one phrase declares have the same.
  size_t declaration = 0;
  /// Whether it may be a mere mention, and no value of the input.
  bool is_tentative = false;
  bool is_withdrawn = false;
  /// Whether its `length` elements stand with no space between them.
  bool is_joined = false;
  /// Whether it is the rest of its line, spaces and all.
  bool fills_line = false;

  bool is_array() const { return length && !is_joined; }
  bool is_text() const { return sort == Sort::kString || sort == Sort::kCharacter; }
};

struct Part {
  enum class Kind {
    kValue,
    kRows,
    /// One of several kinds of line, each of which begins with its keyword.
    kKinds,
    kKind,
    /// A line of which the text has not said what it holds.
    kOpenLine,
  };

  Kind kind = Kind::kOpenLine;
  size_t variable = 0;
  bool starts_line = true;
  /// Of rows. It is empty where the text does not give it.
  Term count;
  Wide first_index = 1;
  std::string keyword;
  std::vector<Part> parts;

  bool is(Kind wanted) const { return kind == wanted; }
};

struct Outline {
  enum class Cases { kSingle, kSeveral, kCounted, kTerminated };

  std::vector<Declared> variables;
  /// With counted cases, the first part is their number, and the others are one case.
  std::vector<Part> parts;
  Cases cases = Cases::kSingle;
  Strings terminator;
};

/// Where a variable stands.
struct Place {
  size_t variable = 0;
  /// The rows and the kind of line that it is in, the outermost first.
  std::vector<const Part*> within;

  /// The innermost, or null.
  const Part* rows() const;
};

/// In reading order. They point into `parts`.
std::vector<Place> places_in(const std::vector<Part>& parts);

/// Whether a name is a running index, such as i, or the "ij" of a_{ij}.
bool is_running_index(const Term& name);

/// The variable that x, x_1 or x_i names.
Declared declared_as(const Term& name);

/// The variables that names in a row stand for: "n a_1 a_2 … a_n" is a number and an array.
std::vector<Declared> declared_in(const std::vector<Term>& names);

/// Where two names have indices such as 11 and 1W, those become two indices each.
void split_double_indices(Term& first, Term& last);

/// How many indices there are from `first` to `last`. Empty if the first is no number.
Term count_between(const Term& first, const Term& last);

}  // namespace prejudge::statement
