#pragma once

#include "testgen/generate/style.h"

namespace prejudge {

/// By variable: an earlier one of the same type and range, where both hold many values.
std::vector<std::optional<size_t>> find_twins(const Format& format);

/// Makes a variable repeat the values of its twin, as chance would hardly ever do.
class RelatedValues {
 public:
  explicit RelatedValues(const Format& format);

  void begin_case(Relation relation);
  void note(size_t variable, Value value);
  /// Nothing if it has no twin, or has used up its twin's values.
  std::optional<Value> next(size_t variable, Random& random);
  /// Of all that its twin holds.
  std::optional<Value> length_of_twin(size_t variable) const;

 private:
  struct Voice {
    Values said;
    /// In reverse. Absent until its first value is asked for.
    std::optional<Values> to_say;
  };

  std::vector<std::optional<size_t>> twins_;
  std::vector<Voice> voices_;
  Relation relation_ = Relation::kNone;
};

}  // namespace prejudge
