#include "testgen/format/read_parts.h"
#include "testgen/format/spec_values.h"

namespace prejudge {
namespace {

/// Walks the tree with one condition.
class Placer {
 public:
  Placer(Format& format, size_t condition) : format_(format), condition_(condition) {}

  /// False if its names never have values together.
  bool run() {
    place(format_.body);
    return state_.is_placed;
  }

 private:
  struct State {
    std::set<size_t> known;
    /// Variables whose series have ended.
    std::set<size_t> ended;
    /// On the way to this point.
    bool is_placed = false;
  };

  void place(Block& block) {
    for (Node& node : block) std::visit([this](auto& kind) { this->place(kind); }, node.kind);
  }

  void place(Line& line) {
    for (Line::Item& item : line.items) {
      if (auto* field = std::get_if<Field>(&item)) place(*field);
    }
  }

  void place(Either& either) {
    const State outside = state_;
    bool is_placed = false;
    for (Line& branch : either.branches) {
      place(branch);
      is_placed = is_placed || state_.is_placed;
      state_ = outside;
    }
    state_.is_placed = is_placed;
  }

  void place(Repeat& repeat) {
    State outside = state_;
    if (repeat.index) state_.known.insert(*repeat.index);
    place(repeat.body);
    outside.is_placed = state_.is_placed;
    state_ = std::move(outside);
    for (const size_t member : repeat.members) {
      if (format_.variables[member].role.is_column()) end_series(member);
    }
    offer(repeat.on_totals, Place::kOnce);
  }

  void place(Field& field) {
    const std::optional<size_t> index = format_.variables[field.variable].index;
    if (field.length) {
      state_.known.insert(field.length->slot);
      offer(field.on_length, Place::kOnce);
    }
    state_.known.insert(field.variable);
    if (index) state_.known.insert(*index);
    offer(field.on_value, field.length ? Place::kAtEachElement : Place::kOnce);
    if (!field.length) return;
    state_.known.erase(field.variable);
    if (index) state_.known.erase(*index);
    end_series(field.variable);
    offer(field.on_totals, Place::kOnce);
  }

  void end_series(size_t index) {
    const Variable& variable = format_.variables[index];
    const SeriesSlots& totals = variable.totals;
    state_.known.insert({totals.length, totals.sum, totals.least, totals.greatest});
    // The columns of different branches have no rows in common.
    if (variable.role.is_array || !variable.role.is_in_branch) state_.ended.insert(index);
  }

  enum class Place { kOnce, kAtEachElement };

  void offer(Requirements& requirements, Place place) {
    if (state_.is_placed) return;
    Requirement requirement{.condition = condition_};
    for (const size_t slot : format_.conditions[condition_].slots()) {
      if (state_.known.contains(slot)) continue;
      if (!state_.ended.contains(slot)) return;
      const bool is_beside = place == Place::kAtEachElement && format_.variables[slot].role.is_array;
      (is_beside ? requirement.beside : requirement.over).push_back(slot);
    }
    for (const auto* recalled : {&requirement.over, &requirement.beside}) {
      for (const size_t variable : *recalled) format_.variables[variable].role.is_recalled = true;
    }
    requirements.push_back(std::move(requirement));
    state_.is_placed = true;
  }

  Format& format_;
  size_t condition_;
  State state_;
};

}  // namespace

std::vector<StatedCondition> conditions_of(const Yaml& input, const Restriction& restriction) {
  constexpr size_t kMostConditions = 200;
  const Yaml* require = input.find("require");
  std::vector<StatedCondition> stated;
  if (require != nullptr) stated = stated_conditions(*require);
  if (stated.size() > kMostConditions)
    input.at("require").fail(fmt::format("a format may have {} conditions at most", kMostConditions));
  extend(stated, restriction.conditions);
  return stated;
}

void read_conditions(const std::vector<StatedCondition>& stated, Format& format) {
  for (size_t i = 0; i < stated.size(); ++i) {
    const auto& [node, text] = stated[i];
    format.conditions.push_back(read_expression(*node, text, format.slot_names));
    note_totals_used(format.conditions.back(), format);
    if (!Placer(format, i).run())
      node->fail(fmt::format("the names in '{}' never have values at the same time", text));
  }
}

void refuse_slow_conditions(const std::vector<StatedCondition>& stated, const Format& format) {
  constexpr uint64_t kLargestCase = 10'000;
  if (format.heaviest_case <= kLargestCase) return;
  for (const Field* field : fields_in(format.body)) {
    const Variable& variable = format.variables[field->variable];
    for (const Requirement& requirement : field->on_value) {
      if (requirement.over.empty() || !variable.role.has_series()) continue;
      const std::string& earlier = format.variables[requirement.over[0]].name;
      stated[requirement.condition].node->fail(
          fmt::format("this compares every {} with every {}, which is too slow at these sizes", variable.name,
                      earlier),
          fmt::format("compare with min({0}) or max({0}), or use a filter", earlier));
    }
  }
}

}  // namespace prejudge
