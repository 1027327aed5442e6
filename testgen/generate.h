#pragma once

#include "testgen/shapes.h"

namespace prejudge {

enum class CaseKind { kRandom, kEdge, kMax };

struct Style {
  CaseKind kind = CaseKind::kRandom;
  /// For kEdge and kMax: which of the shapes to take.
  uint64_t variant = 0;
  /// The caps give way where the format's own minimum is greater.
  uint64_t size_cap = kUnbounded;
  uint64_t magnitude_cap = kUnbounded;
  uint64_t values_cap = kMaxValuesInCase;
  /// The number of cases that share each sum's bound.
  uint64_t sharing = 1;
};

/// Values that some variables must take. The expressions may use the case's earlier variables, and
/// after those the `parameters`.
struct Pins {
  const std::vector<std::optional<Expression>>& expressions;
  std::span<const int64_t> parameters;
};

class Generator : public Visitor {
 public:
  explicit Generator(const Format& format) : format_(format) {}

  /// False if it finds no legal case.
  bool generate(Style style, Random& random, Case& result, const Pins* pins = nullptr);

  // The steps of walk().
  bool begin_line(const Line& line, uint64_t rows);
  bool field(size_t index, uint64_t row);

 private:
  const Expression* pin(size_t index) const;
  Range capped(size_t index, Range range, uint64_t needed) const;
  Range possible_range(size_t index) const;
  std::optional<int64_t> choose(size_t index, uint64_t row);
  Shape choose_shape(size_t index);
  bool plan_graph(const Line& line);
  bool has_room(uint64_t count);

  const Format& format_;
  Style style_;
  Random* random_ = nullptr;
  const Pins* pins_ = nullptr;
  Case* result_ = nullptr;
  Environment values_;
  uint64_t rows_ = 1;
  bool too_large_ = false;
  bool chose_freely_ = false;
  /// For the variables of the current repeated line: their shapes, and columns made in advance.
  std::vector<Shape> shapes_;
  std::vector<std::vector<int64_t>> columns_;
};

/// A style whose cases grow from tiny, at step 0, toward full size.
Style growing_style(uint64_t step, uint64_t steps, uint64_t largest_size, Random& random);

}  // namespace prejudge
