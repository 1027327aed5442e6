// The walk over lines and their values. walk_rows.cpp has the walk over rows.
#include "testgen/text/walker.h"

#include "testgen/format/spelling.h"

namespace prejudge {

Walker::Walker(const Format& format)
    : values_(format.blank_environment()),
      format_(format),
      has_sums_(format.has_sums()),
      sums_(format.variables.size()),
      series_(sums_.size()) {}

bool Walker::walk(Case& result) {
  std::ranges::fill(sums_, 0);
  return walk_next(result);
}

bool Walker::walk_next(Case& result) {
  result.clear();
  result_ = &result;
  breach_ = {};
  return walk(format_.body);
}

bool Walker::refuse(Breach breach) {
  breach_ = std::move(breach);
  return false;
}

bool Walker::walk(const Block& block) {
  for (const Node& node : block) {
    if (!std::visit([this](const auto& kind) { return this->walk(kind); }, node.kind)) return false;
  }
  return true;
}

bool Walker::walk(const Line& line) {
  begin_line();
  for (const Line::Item& item : line.items) {
    const auto* field = std::get_if<Field>(&item);
    if (field == nullptr) {
      pass_literal(std::get<std::string>(item));
    } else if (!walk(*field)) {
      return false;
    }
  }
  end_line();
  return true;
}

bool Walker::walk(const Either& either) {
  const size_t branch = next_branch(either);
  result_->add(branch);
  return walk(either.branches[branch]);
}

std::optional<uint64_t> Walker::take_length(const Field& array) {
  const Count& count = array.length.value();
  const Range lengths = count.range(values_);
  const std::optional<Value> length = next_length(array, lengths);
  if (!length) return std::nullopt;
  if (!lengths.contains(*length)) {
    refuse({fmt::format("{} must have from {} to {} values, not {}", variable_of(array).name, lengths.low,
                        lengths.high, *length)});
    return std::nullopt;
  }
  values_[count.slot] = *length;
  if (!require(array.on_length)) return std::nullopt;
  result_->add_mark(static_cast<uint64_t>(*length));
  series_[array.variable].cut_off_at(0);
  return static_cast<uint64_t>(*length);
}

bool Walker::walk(const Field& field) {
  const Variable& variable = variable_of(field);
  const std::optional<uint64_t> count = field.length ? take_length(field) : 1;
  element_ = 0;
  if (variable.index) values_[*variable.index] = 1;
  if (!count || !begin_field(field, *count)) return false;
  Range range;
  for (; element_ < *count; ++element_) {
    if (variable.index) values_[*variable.index] = element_ + 1;
    if (element_ == 0 || variable.index) range = variable.range(values_);
    const bool is_taken = variable.type.is_string() ? take_letters(field, range) : take_number(field, range);
    if (!is_taken || !add_to_sum(field.variable) || !require(field.on_value)) return false;
  }
  return !field.length || (end_series(field.variable, *count) && require(field.on_totals));
}

bool Walker::take_number(const Field& field, Range range) {
  const Variable& variable = variable_of(field);
  const std::optional<Value> number = next_number(field, range, element_);
  if (!number) return false;
  const auto subject = [&] { return name_of(variable, element_) + " = " + spell(variable.type, *number); };
  if (variable.source && !series_[*variable.source].has(*number))
    return refuse(
        {fmt::format("{} is none of the values of {}", subject(), format_.variables[*variable.source].name)});
  if (!range.contains(*number))
    return refuse({describe_out_of_bounds(subject(), variable, *number, values_)});
  values_[field.variable] = *number;
  result_->add(*number);
  if (variable.keeps_series()) series_[field.variable].add(*number);
  return true;
}

bool Walker::take_letters(const Field& field, Range lengths) {
  const Variable& variable = variable_of(field);
  if (!next_letters(field, lengths, element_, letters_)) return false;
  const Value length = letters_.size();
  const auto shown = [&] { return excerpt_of(spell(variable.type, letters_)); };
  if (variable.source && !series_[*variable.source].has(letters_))
    return refuse({fmt::format("{} = '{}' is none of the values of {}", name_of(variable, element_), shown(),
                               format_.variables[*variable.source].name)});
  if (!lengths.contains(length)) {
    const std::string subject = fmt::format("the length of {}, {},", name_of(variable, element_), length);
    return refuse({describe_out_of_bounds(subject, variable, length, values_)});
  }
  if (variable.type.has_leading_zero(letters_)) return refuse({variable.name + " has a leading zero"});
  if (const std::optional<size_t> place = variable.type.find_loose_space(letters_))
    return refuse({fmt::format("{} {} with a space", variable.name,
                               *place + 1 == letters_.size() ? "ends" : "starts")});
  if (variable.order.distinct && series_[field.variable].has(letters_))
    return refuse({fmt::format("{} must be distinct, but '{}' appears twice", variable.name, shown())});
  values_[field.variable] = length;
  result_->add_letters(letters_);
  if (variable.role.has_series()) {
    if (variable.keeps_series()) series_[field.variable].add(letters_);
    return true;
  }
  std::optional<Breach> breach = check_marks(variable, {&letters_, 1});
  return !breach || refuse({std::move(breach->message)});
}

bool Walker::add_to_sum(size_t variable) {
  const Variable& summed = format_.variables[variable];
  if (!summed.sum) return true;
  sums_[variable] += values_[variable];
  if (sums_[variable] <= *summed.sum) return true;
  return refuse(
      {fmt::format("the sum of {} over all cases passes its maximum {}", summed.name, *summed.sum)});
}

bool Walker::end_series(size_t variable, uint64_t length) {
  const Variable& ended = format_.variables[variable];
  const Series& series = series_[variable];
  values_[ended.totals.length] = ended.keeps_series() ? series.size() : length;
  if (ended.role.is_totalled) set_totals(ended.totals, series.numbers(), values_);
  std::optional<Breach> breach =
      ended.type.is_string() ? check_marks(ended, series.strings()) : check_order(ended, series.numbers());
  if (!breach) return true;
  if (ended.role.is_array || ended.role.is_in_branch) breach->position.reset();
  return refuse(std::move(*breach));
}

bool Walker::holds(const Requirement& requirement) {
  for (const size_t array : requirement.beside) {
    if (element_ >= series_[array].size()) return true;
    values_[array] = series_[array].numbers()[element_];
  }
  size_t places = requirement.over.empty() ? 1 : SIZE_MAX;
  for (const size_t variable : requirement.over) places = std::min(places, series_[variable].size());
  for (size_t place = 0; place < places; ++place) {
    for (const size_t variable : requirement.over) values_[variable] = series_[variable].numbers()[place];
    if (!format_.conditions[requirement.condition].holds(values_)) return false;
  }
  return true;
}

bool Walker::require(const Requirements& requirements) {
  for (const Requirement& requirement : requirements) {
    if (holds(requirement)) continue;
    return refuse({.message = describe_unmet(format_, requirement.condition, values_),
                   .condition = requirement.condition});
  }
  return true;
}

bool Walker::would_meet(const Requirements& requirements, size_t slot, Value value) {
  values_[slot] = value;
  return std::ranges::all_of(requirements, [this](const Requirement& each) { return holds(each); });
}

Unknown Walker::unknown(const Requirements& requirements, size_t slot) {
  return {format_, requirements, slot, values_,
          [this, &requirements, slot] { return would_meet(requirements, slot, values_[slot]); }};
}

}  // namespace prejudge
