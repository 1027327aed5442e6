#include "testgen/format/scope.h"

#include "testgen/format/spec_values.h"

namespace prejudge {

Scope::Scope(Format& format, const Yaml& declared, const Restriction& restriction)
    : format_(format), declared_(declared), restriction_(restriction) {
  while (format.slot_names.size() < declared.entries().size()) add_slot();
}

size_t Scope::add_slot() {
  known_.names.emplace_back();
  format_.slot_names.emplace_back();
  extents_.emplace_back();
  return extents_.size() - 1;
}

void Scope::name_slot(size_t slot, const std::string& name, Range extent) {
  known_.names[slot] = name;
  format_.slot_names[slot] = name;
  extents_[slot] = extent;
}

void Scope::show(size_t variable, const Count* length) {
  const Variable& shown = format_.variables[variable];
  if (shown.type.kind == Type::Kind::kInteger) name_slot(variable, shown.name, shown.extent);
  if (shown.type.is_string() && length == nullptr)
    name_slot(variable, "len(" + shown.name + ")", shown.extent);
  if (length == nullptr) return;
  known_.names[variable].clear();
  show_totals(variable, length->extent);
}

void Scope::show_totals(size_t variable, Range counts) {
  const Variable& shown = format_.variables[variable];
  known_.series.insert(variable);
  // Down a column of strings, len() is that of each string.
  if (shown.role.is_array || !shown.type.is_string())
    name_slot(shown.totals.length, "len(" + shown.name + ")", counts);
  if (shown.type.kind != Type::Kind::kInteger) return;
  Range each = shown.extent;
  if (counts.low == 0) each = {std::min<Value>(each.low, 0), std::max<Value>(each.high, 0)};
  name_slot(shown.totals.sum, "sum(" + shown.name + ")",
            prejudge::extent_of(Op::kMultiply, counts, shown.extent).value());
  name_slot(shown.totals.least, "min(" + shown.name + ")", each);
  name_slot(shown.totals.greatest, "max(" + shown.name + ")", each);
}

void Scope::show_length(const std::string& name, const Count& length) {
  name_slot(length.slot, "len(" + name + ")", length.extent);
}

size_t Scope::show_index(const Yaml& node, const Count& count) {
  const std::string& name = node.text();
  if (!is_name(name)) node.fail(fmt::format("'{}' is not a name", name));
  if (declared_.find(name) != nullptr || is_among(name, known_.names))
    node.fail(fmt::format("'{}' already has a meaning here", name), "an index is not declared in vars");
  // Indices of one name share a slot, so that a condition on that name holds for each of them.
  auto slot = static_cast<size_t>(std::ranges::find(format_.slot_names, name) - format_.slot_names.begin());
  if (slot == format_.slot_names.size()) slot = add_slot();
  name_slot(slot, name, {1, std::max<Value>(count.extent.high, 1)});
  return slot;
}

void Scope::go_back_to(Known earlier) {
  known_ = std::move(earlier);
  known_.names.resize(extents_.size());
}

Expression Scope::read_bound(const Yaml& node, std::string_view text, int decimals) {
  Expression bound = read_expression(node, text, known_.names, decimals);
  for (size_t i = 0; i < format_.variables.size(); ++i) {
    if (bound.uses(i)) format_.variables[i].role.is_used = true;
  }
  note_totals_used(bound, format_);
  return bound;
}

Expression Scope::read_size(const Yaml& node, std::string_view text) {
  Expression size = read_bound(node, text);
  for (size_t i = 0; i < format_.variables.size(); ++i) {
    Variable& variable = format_.variables[i];
    if (size.uses(i) && !variable.type.is_string()) variable.role.is_size = true;
  }
  return size;
}

Count Scope::read_count(const Yaml& node, std::string_view text, size_t slot) {
  const auto [least, most] = split_range(text);
  Count count{.least = read_size(node, least),
              .most = read_size(node, most),
              .is_free = contains(text, ".."),
              .slot = slot};
  const std::optional<Range> low = extent_of(count.least);
  const std::optional<Range> high = extent_of(count.most);
  if (!low || !high || high->high < std::max<Value>(low->low, 0))
    node.fail(fmt::format("'{}' is not a possible length", text));
  refuse_absurd_size(node, high->high);
  count.extent = {std::max<Value>(low->low, 0), high->high};
  return count;
}

void Scope::narrow(const Yaml& node, Variable& variable) {
  const auto found = restriction_.bounds.find(variable.name);
  if (found == restriction_.bounds.end()) return;
  const auto tighten = [&](Expression& bound, const char* function, const Strings& others) {
    if (others.empty()) return;
    const std::string text = fmt::format("{}({}, {})", function, bound.text(), join(others, ", "));
    bound = variable.type.is_string() ? read_size(node, text) : read_bound(node, text);
  };
  tighten(variable.min, "max", found->second.least);
  tighten(variable.max, "min", found->second.most);
}

void note_totals_used(const Expression& expression, Format& format) {
  for (Variable& variable : format.variables) {
    if (!variable.role.has_series()) continue;
    const SeriesSlots& totals = variable.totals;
    if (expression.uses(totals.sum) || expression.uses(totals.least) || expression.uses(totals.greatest))
      variable.role.is_totalled = true;
  }
}

void refuse_absurd_size(const Yaml& node, Wide values) {
  if (values <= kMaxValuesInCase) return;
  node.fail(fmt::format("a case could hold {:.3g} values, and the limit is {}", static_cast<double>(values),
                        with_commas(kMaxValuesInCase)));
}

}  // namespace prejudge
