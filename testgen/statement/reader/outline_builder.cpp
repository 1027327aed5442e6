#include "testgen/statement/reader/outline_builder.h"

namespace prejudge::statement {
namespace {

bool ends_with(const std::vector<Part>& parts, Part::Kind kind) {
  return !parts.empty() && parts.back().is(kind);
}

void drop_open_line(std::vector<Part>& parts) {
  if (ends_with(parts, Part::Kind::kOpenLine)) parts.pop_back();
}

}  // namespace

std::vector<Part>& OutlineBuilder::lines() {
  return is_in_blocks_ ? outline_.parts.back().parts : outline_.parts;
}

const std::vector<Part>& OutlineBuilder::present_parts() const {
  const std::vector<Part>& outer = is_in_blocks_ ? outline_.parts.back().parts : outline_.parts;
  return is_in_rows_ ? outer.back().parts : outer;
}

std::vector<Part>& OutlineBuilder::present_parts() {
  return is_in_rows_ ? lines().back().parts : lines();
}

void OutlineBuilder::begin_line() {
  const bool is_said_again = !is_in_rows_ && is_line_open();
  is_in_rows_ = false;
  if (!is_said_again) lines().emplace_back();
}

bool OutlineBuilder::is_number_of_cases(const Term& count) const {
  const std::vector<Term> names = find_all(count, Term::Kind::kName);
  return outline_.cases == Outline::Cases::kCounted && names.size() == 1 && is_case_empty() &&
         lower_case(names[0].text) == lower_case(outline_.variables[0].base);
}

bool OutlineBuilder::return_to_rows_of(const Term& size) {
  std::vector<Part>& parts = lines();
  const size_t open_lines = !is_in_rows_ && is_line_open() ? 1 : 0;
  if (parts.size() <= open_lines || !parts[parts.size() - open_lines - 1].is(Part::Kind::kRows)) return false;
  const std::vector<Place> places = places_in(parts[parts.size() - open_lines - 1].parts);
  const auto is_of_rows = [&](const Term& name) {
    const std::optional<size_t> id = find(declared_as(name));
    return id && has_item(places, *id, &Place::variable);
  };
  if (std::ranges::none_of(find_all(size, Term::Kind::kName), is_of_rows)) return false;
  parts.resize(parts.size() - open_lines);
  is_in_rows_ = true;
  return true;
}

void OutlineBuilder::begin_rows(Term count, Wide first_index) {
  if (is_number_of_cases(count)) return begin_case();
  const bool is_said_again = is_in_rows_ && is_line_open() && lines().back().count == count;
  if (is_said_again) return;
  if (return_to_rows_of(count)) make_rows_blocks();
  lines().push_back(
      {.kind = Part::Kind::kRows, .count = std::move(count), .first_index = first_index, .parts = {Part()}});
  is_in_rows_ = true;
}

void OutlineBuilder::make_rows_blocks() {
  if (!is_in_rows_ || is_in_blocks_) return;
  // "The next 2q lines" are q blocks.
  Term& count = lines().back().count;
  if (count.is(Term::Kind::kOperation) && count.text == "*" && whole_value(count.parts[0]))
    count = Term(count.parts[1]);
  is_in_rows_ = false;
  is_in_blocks_ = true;
}

void OutlineBuilder::begin_case() {
  if (is_case_empty() && !outline_.variables.empty()) count_cases();
  if (outline_.cases == Outline::Cases::kSingle) outline_.cases = Outline::Cases::kSeveral;
  if (is_case_empty()) {
    std::erase_if(outline_.parts, [](const Part& part) { return !part.is(Part::Kind::kValue); });
    is_in_blocks_ = false;
  }
  begin_line();
}

bool OutlineBuilder::begin_kind(const std::string& keyword) {
  std::vector<Part>& parts = present_parts();
  // As in "three integers: either 1 k u or 2 a b".
  const auto is_unnamed = [&](const Part& part) {
    return part.is(Part::Kind::kValue) && variable(part.variable).base.empty();
  };
  if (is_in_rows_ && std::ranges::all_of(parts, is_unnamed)) {
    for (const Part& part : parts) variable(part.variable).is_withdrawn = true;
    parts = {Part()};
  }
  const bool has_kinds = ends_with(parts, Part::Kind::kKinds);
  if (!has_kinds && !(is_line_open() && (is_in_rows_ || is_in_blocks_))) return false;
  if (!has_kinds) parts.back().kind = Part::Kind::kKinds;
  parts.back().parts.push_back({.kind = Part::Kind::kKind, .keyword = keyword});
  return true;
}

bool OutlineBuilder::has_kind(const std::string& keyword) const {
  return ends_with(present_parts(), Part::Kind::kKinds) &&
         has_item(present_parts().back().parts, keyword, &Part::keyword);
}

size_t OutlineBuilder::add(Declared variable) {
  const size_t id = outline_.variables.size();
  if (variable.length) return_to_rows_of(*variable.length);
  outline_.variables.push_back(std::move(variable));
  std::vector<Part>& parts = present_parts();
  Part value{.kind = Part::Kind::kValue, .variable = id, .starts_line = std::exchange(starts_line_, false)};
  if (ends_with(parts, Part::Kind::kKinds)) {
    value.starts_line = false;
    parts.back().parts.back().parts.push_back(std::move(value));
    return id;
  }
  value.starts_line = value.starts_line || !ends_with(parts, Part::Kind::kValue);
  drop_open_line(parts);
  parts.push_back(std::move(value));
  return id;
}

bool OutlineBuilder::count_cases() {
  const bool is_lone_number = outline_.variables.size() == 1 && !outline_.variables[0].length &&
                              !outline_.variables[0].is_text() &&
                              has_item(outline_.parts, Part::Kind::kValue, &Part::kind);
  if (is_lone_number) outline_.cases = Outline::Cases::kCounted;
  return outline_.cases == Outline::Cases::kCounted;
}

void OutlineBuilder::end_cases_by(Outline::Cases cases, Strings terminator) {
  if (outline_.cases == Outline::Cases::kCounted || outline_.cases == Outline::Cases::kTerminated) return;
  outline_.cases = cases;
  outline_.terminator = std::move(terminator);
}

bool OutlineBuilder::is_line_open() const {
  return ends_with(present_parts(), Part::Kind::kOpenLine);
}

bool OutlineBuilder::is_case_empty() const {
  const bool may_have_counter = outline_.cases != Outline::Cases::kTerminated;
  return outline_.variables.size() <= (may_have_counter ? 1 : 0);
}

std::vector<size_t> OutlineBuilder::variables_of_row() const {
  return mapped(places_in(present_parts()), &Place::variable);
}

std::optional<size_t> OutlineBuilder::find(const Declared& name) const {
  for (size_t id = outline_.variables.size(); id-- > 0;) {
    const Declared& each = outline_.variables[id];
    const bool is_element = each.is_indexed || each.length || (name.is_indexed && name.suffix.empty());
    if (!each.is_withdrawn && each.base == name.base && (each.suffix == name.suffix || is_element)) return id;
  }
  return std::nullopt;
}

}  // namespace prejudge::statement
