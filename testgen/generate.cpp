#include "testgen/generate.h"

#include "testgen/structure.h"
#include "testgen/validate.h"

namespace prejudge {

bool Generator::generate(Style style, Random& random, Case& result, const Pins* pins) {
  constexpr int kAttempts = 300;
  style_ = style;
  random_ = &random;
  pins_ = pins;
  result_ = &result;
  values_.resize(format_.variables.size());
  if (pins != nullptr) values_.insert(values_.end(), pins->parameters.begin(), pins->parameters.end());
  for (int attempt = 1; attempt <= (pins != nullptr ? kAttempts / 10 : kAttempts); ++attempt) {
    result.clear();
    too_large_ = chose_freely_ = false;
    // A pinned array or column may break a rule that the generator would have kept.
    if (walk(format_, values_, *this) && (pins == nullptr || format_.is_flat || is_legal(format_, result)))
      return true;
    if (!chose_freely_) return false;
    if (too_large_) {
      style_.size_cap = std::min(style_.size_cap, style_.values_cap) / 2;
      if (style_.size_cap == 0) style_.values_cap = kMaxValuesInCase;
    } else if (attempt > 3) {
      // The style leads nowhere: loosen it step by step.
      style_.kind = CaseKind::kRandom;
      if (style_.size_cap < kMaxValuesInCase && attempt % 8 == 0) style_.size_cap = 2 * style_.size_cap + 1;
      if (attempt > 20) style_.magnitude_cap = kUnbounded;
    }
  }
  return false;
}

const Expression* Generator::pin(size_t index) const {
  if (pins_ == nullptr) return nullptr;
  const std::optional<Expression>& expression = pins_->expressions[index];
  return expression ? &*expression : nullptr;
}

bool Generator::has_room(uint64_t count) {
  too_large_ = result_->size() + count > style_.values_cap;
  return !too_large_;
}

/// The variable's range, less what a sum or a graph further on rules out.
Range Generator::possible_range(size_t index) const {
  const Variable& variable = format_.variables[index];
  Range range = variable.range(values_);
  if (variable.sum) {
    const uint64_t sharing = std::max(style_.sharing, format_.min_cases);
    range = range.within(range.low,
                         std::max<Wide>(Wide{*variable.sum} / sharing, sharing > 1 ? variable.hull.low : 0));
  }
  if (!variable.is_size) return range;
  for (const Line& line : format_.lines) {
    if (!line.graph.any() || line.repeat->as_variable() != index) continue;
    bool vertices_known = true;
    for (size_t later = index; later < line.first; ++later) {
      for (const size_t end : {line.first, line.first + 1}) {
        vertices_known = vertices_known && !format_.variables[end].min.uses(later) &&
                         !format_.variables[end].max.uses(later);
      }
    }
    if (!vertices_known) continue;
    const Range counts = possible_edge_counts(line.graph, format_.vertices(line, values_));
    range = range.within(counts.low, counts.high);
  }
  return range;
}

/// `range` under the style's cap, but with at least `needed` members if it had them.
Range Generator::capped(size_t index, Range range, uint64_t needed) const {
  const Variable& variable = format_.variables[index];
  if (range.empty()) return range;
  if (variable.is_size || variable.is_string()) {
    // Leave some choice above a minimum that depends on another size.
    const Wide slack = variable.min.is_constant() && range.low == variable.hull.low ? 0 : style_.size_cap / 2;
    return range.within(range.low, std::max<Wide>(range.low + slack, style_.size_cap));
  }
  if (style_.magnitude_cap == kUnbounded) return range;
  const Wide reach = std::min<Wide>(std::max(style_.magnitude_cap, needed), range.count()) * range.step;
  return range.within(range.simplest() - reach, range.simplest() + reach);
}

Shape Generator::choose_shape(size_t index) {
  // Successive variants cover every shape; later rounds give the variables different ones.
  const uint64_t cycled = style_.variant + style_.variant / Shape::kKinds * index;
  const uint64_t drawn = random_->below(2 * Shape::kKinds);
  const uint64_t common = drawn % 2 == 0 ? Shape::kUniform : Shape::kMixed;
  const uint64_t kind = style_.kind != CaseKind::kRandom ? cycled % Shape::kKinds
                        : drawn < Shape::kKinds          ? drawn
                                                         : common;
  return {static_cast<Shape::Kind>(kind), *random_};
}

bool Generator::plan_graph(const Line& line) {
  const Range vertices = format_.vertices(line, values_);
  if (!possible_edge_counts(line.graph, vertices).contains(rows_)) return false;
  const Variable& second = format_.variables[line.first + 1];
  const uint64_t variant = style_.kind == CaseKind::kRandom ? random_->below(20) : style_.variant;
  for (auto [from, to] : make_graph(line.graph, vertices, rows_, variant, *random_)) {
    if (from > to ? second.min.uses(line.first) : second.max.uses(line.first)) std::swap(from, to);
    columns_[line.first].push_back(from);
    columns_[line.first + 1].push_back(to);
  }
  return true;
}

bool Generator::begin_line(const Line& line, uint64_t rows) {
  rows_ = rows;
  if (!line.repeat) return true;
  if (!has_room(rows * (line.end - line.first))) return false;
  shapes_.resize(format_.variables.size());
  columns_.resize(format_.variables.size());
  for (size_t i = line.first; i < line.end; ++i) {
    const Variable& variable = format_.variables[i];
    shapes_[i] = choose_shape(i);
    columns_[i].clear();
    if (variable.is_ordered() && !variable.length &&
        !shapes_[i].fill(variable, capped(i, variable.range(values_), rows), rows, *random_, columns_[i])) {
      return false;
    }
  }
  return !line.graph.any() || plan_graph(line);
}

/// A scalar's value, or a string's length.
std::optional<int64_t> Generator::choose(size_t index, uint64_t row) {
  const Variable& variable = format_.variables[index];
  const Range possible = possible_range(index);
  const bool planned = variable.repeated && !columns_[index].empty();
  if (const Expression* pinned = pin(index); pinned != nullptr || planned) {
    const int64_t value = pinned != nullptr ? pinned->evaluate(values_) : columns_[index][row];
    return possible.contains(value) ? std::optional(value) : std::nullopt;
  }
  chose_freely_ = true;
  const Range range = capped(index, possible, 1);
  if (range.empty()) return std::nullopt;
  const bool is_size = variable.is_size || variable.is_string();
  if (is_size && style_.kind == CaseKind::kMax) return range.high;
  if (variable.repeated) return shapes_[index].value(range, row, rows_, *random_);
  if (style_.kind == CaseKind::kRandom)
    return is_size && style_.size_cap < 100 ? range.at(random_->below(range.count()))
                                            : mixed_value(range, *random_);
  if (style_.kind == CaseKind::kMax) {
    // Near the top rather than at it, so that one remembered answer does not serve for all.
    return range.at(range.count() - 1 - (style_.variant == 0 ? 0 : random_->below(range.count() / 100 + 1)));
  }
  if (is_size) return range.at(std::min<Wide>(style_.variant / Shape::kKinds % 4, range.count() - 1));
  const std::vector<int64_t> edges = edge_values(range);
  return random_->one_in(2)   ? edges[random_->below(edges.size())]
         : random_->one_in(2) ? range.low
                              : range.high;
}

bool Generator::field(size_t index, uint64_t row) {
  const Variable& variable = format_.variables[index];
  if (variable.length) {
    const uint64_t count = variable.count(values_);
    if (!has_room(count)) return false;
    if (const Expression* pinned = pin(index)) {
      result_->insert(result_->end(), count, pinned->evaluate(values_));
      return true;
    }
    chose_freely_ = true;
    const Shape shape = variable.repeated ? shapes_[index] : choose_shape(index);
    return shape.fill(variable, capped(index, variable.range(values_), count), count, *random_, *result_);
  }
  const std::optional<int64_t> value = choose(index, row);
  if (!value) return false;
  result_->push_back(values_[index] = *value);
  if (!variable.is_string()) return true;
  if (!has_room(static_cast<uint64_t>(*value))) return false;
  const Range letters{0, static_cast<int64_t>(std::min(variable.chars.size() - 1, style_.magnitude_cap))};
  const Shape shape = variable.repeated ? shapes_[index] : choose_shape(index);
  return shape.fill(variable, letters, static_cast<uint64_t>(*value), *random_, *result_);
}

Style growing_style(uint64_t step, uint64_t steps, uint64_t largest_size, Random& random) {
  Style style;
  style.size_cap = 1 + std::min(step, steps) * largest_size / steps;
  if (step < steps / 4 || !random.one_in(3))
    style.magnitude_cap = 1 + random.log_below(2 + std::min<uint64_t>(step, 1000));
  return style;
}

}  // namespace prejudge
