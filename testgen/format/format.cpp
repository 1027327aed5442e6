#include "testgen/format/format.h"

namespace prejudge {
namespace {

void add_fields(const Line& line, std::vector<const Field*>& fields) {
  for (const Line::Item& item : line.items) {
    if (const auto* field = std::get_if<Field>(&item)) fields.push_back(field);
  }
}

}  // namespace

Strings Format::names() const {
  return mapped(variables, &Variable::name);
}

bool Format::has_sums() const {
  return std::ranges::any_of(variables, [](const Variable& variable) { return variable.sum.has_value(); });
}

bool Format::has_sizes() const {
  const auto adds_length = [](const Variable& variable) { return variable.adds_length(); };
  return std::ranges::any_of(variables, adds_length) || !free_counts(*this).empty();
}

std::vector<const Repeat*> repeats_in(const Block& block) {
  std::vector<const Repeat*> repeats;
  for (const Node& node : block) {
    const auto* repeat = std::get_if<Repeat>(&node.kind);
    if (repeat == nullptr) continue;
    repeats.push_back(repeat);
    for (const Repeat* inner : repeats_in(repeat->body)) repeats.push_back(inner);
  }
  return repeats;
}

std::vector<const Field*> fields_in(const Block& block) {
  std::vector<const Field*> fields;
  for (const Node& node : block) {
    if (const auto* line = std::get_if<Line>(&node.kind)) {
      add_fields(*line, fields);
    } else if (const auto* either = std::get_if<Either>(&node.kind)) {
      for (const Line& branch : either->branches) add_fields(branch, fields);
    } else {
      for (const Field* inner : fields_in(std::get<Repeat>(node.kind).body)) fields.push_back(inner);
    }
  }
  return fields;
}

std::vector<FreeCount> free_counts(const Format& format) {
  std::vector<FreeCount> counts;
  for (const Repeat* repeat : repeats_in(format.body)) {
    if (repeat->count.is_free)
      counts.push_back({&repeat->count, repeat->members.empty() ? SIZE_MAX : repeat->members[0]});
  }
  for (const Field* field : fields_in(format.body)) {
    if (field->length && field->length->is_free) counts.push_back({&*field->length, field->variable});
  }
  return counts;
}

bool has_steady_bounds(const Variable& member, const Repeat& repeat) {
  if (repeat.index && member.bounds_use(*repeat.index)) return false;
  // Slots are handed out in reading order, so those after the count's belong to the rows.
  const auto is_in_row = [&](size_t slot) {
    return slot > repeat.count.slot || std::ranges::binary_search(repeat.members, slot);
  };
  return std::none_of(member.min.slots().begin(), member.min.slots().end(), is_in_row) &&
         std::none_of(member.max.slots().begin(), member.max.slots().end(), is_in_row);
}

std::span<const Line::Item> single_words(const Format& format, const Line& line) {
  const auto is_one_word = [&](const Line::Item& item) {
    const auto* field = std::get_if<Field>(&item);
    if (field == nullptr) return true;
    const Variable& variable = format.variables[field->variable];
    const bool may_be_empty = variable.type.is_string() && variable.extent.low == 0;
    return !field->length && variable.type.kind != Type::Kind::kText && !may_be_empty;
  };
  return {line.items.begin(), std::ranges::find_if_not(line.items, is_one_word)};
}

}  // namespace prejudge
