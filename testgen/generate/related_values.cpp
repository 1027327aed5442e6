#include "testgen/generate/related_values.h"

namespace prejudge {
namespace {

bool holds_many(const Variable& variable) {
  return (variable.role.has_series() || variable.type.is_string()) && !variable.role.is_size &&
         !variable.source;
}

/// Two numbers of one row are read in turn, so neither has all its values before the other.
bool share_rows(const Format& format, size_t a, size_t b) {
  if (!format.variables[a].role.is_column() || format.variables[a].type.is_string()) return false;
  const std::vector<const Repeat*> repeats = repeats_in(format.body);
  return std::ranges::any_of(repeats, [&](const Repeat* repeat) {
    return std::ranges::count(repeat->members, a) + std::ranges::count(repeat->members, b) == 2;
  });
}

}  // namespace

std::vector<std::optional<size_t>> find_twins(const Format& format) {
  std::vector<std::optional<size_t>> twins(format.variables.size());
  for (size_t later = 0; later < twins.size(); ++later) {
    const Variable& variable = format.variables[later];
    for (size_t earlier = 0; earlier < later && holds_many(variable); ++earlier) {
      const Variable& other = format.variables[earlier];
      const bool is_alike =
          other.type == variable.type && (variable.type.is_string() || other.extent == variable.extent);
      if (holds_many(other) && is_alike && !share_rows(format, earlier, later)) twins[later] = earlier;
    }
  }
  return twins;
}

RelatedValues::RelatedValues(const Format& format) : twins_(find_twins(format)) {}

void RelatedValues::begin_case(Relation relation) {
  relation_ = relation;
  voices_.assign(relation == Relation::kNone ? 0 : twins_.size(), {});
}

void RelatedValues::note(size_t variable, Value value) {
  if (relation_ != Relation::kNone) voices_[variable].said.push_back(value);
}

std::optional<Value> RelatedValues::length_of_twin(size_t variable) const {
  if (relation_ == Relation::kNone || !twins_[variable]) return std::nullopt;
  return voices_[*twins_[variable]].said.size();
}

std::optional<Value> RelatedValues::next(size_t variable, Random& random) {
  if (relation_ == Relation::kNone || !twins_[variable]) return std::nullopt;
  std::optional<Values>& to_say = voices_[variable].to_say;
  if (!to_say) {
    const Values& said = voices_[*twins_[variable]].said;
    to_say.emplace(said.rbegin(), said.rend());
    if (relation_ == Relation::kShuffled) random.shuffle(*to_say);
    if (relation_ == Relation::kReversed) *to_say = said;
    if (relation_ == Relation::kOneSwap && !said.empty()) {
      const uint64_t first = random.below(said.size());
      std::swap((*to_say)[first], (*to_say)[random.below(said.size())]);
    }
  }
  if (to_say->empty()) return std::nullopt;
  const Value value = to_say->back();
  to_say->pop_back();
  return value;
}

}  // namespace prejudge
