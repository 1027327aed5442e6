#include "testgen/statement/reader/outline.h"

namespace prejudge::statement {
namespace {

void add_places(const std::vector<Part>& parts, std::vector<const Part*>& within,
                std::vector<Place>& places) {
  for (const Part& part : parts) {
    if (part.is(Part::Kind::kValue)) places.push_back({part.variable, within});
    within.push_back(&part);
    add_places(part.parts, within, places);
    within.pop_back();
  }
}

/// An index such as 12, 1W or HW, as it was written.
std::string written_index(const Term& index) {
  if (index.is(Term::Kind::kOperation))
    return index.text == "*" ? written_index(index.parts[0]) + written_index(index.parts[1]) : "???";
  return index.parts.empty() ? index.text : index.text + written_index(index.parts[0]);
}

Declared array_between(Term first, Term last) {
  split_double_indices(first, last);
  Declared array{.base = first.text, .is_indexed = true, .length = Term()};
  if (first.parts.empty() || first.parts.size() != last.parts.size()) return array;
  size_t running = first.parts.size() - 1;
  while (running > 0 && first.parts[running] == last.parts[running]) --running;
  if (first != last) array.length = count_between(first.parts[running], last.parts[running]);
  // As in c_{1,1}, …, c_{1,n} and c_{2,1}, …, c_{2,n}.
  if (first.parts.size() == 2 && whole_value(first.parts[1 - running]))
    array.suffix = first.parts[1 - running].text;
  array.first_index = whole_value(first.parts[running]).value_or(1);
  return array;
}

}  // namespace

const Part* Place::rows() const {
  const auto is_rows = [](const Part* part) { return part->is(Part::Kind::kRows); };
  const auto found = std::find_if(within.rbegin(), within.rend(), is_rows);
  return found == within.rend() ? nullptr : *found;
}

std::vector<Place> places_in(const std::vector<Part>& parts) {
  std::vector<const Part*> within;
  std::vector<Place> places;
  add_places(parts, within, places);
  return places;
}

bool is_running_index(const Term& name) {
  return name.is(Term::Kind::kName) && is_among(name.text, {"i", "j", "k", "ij"});
}

Declared declared_as(const Term& name) {
  if (name.is_call("abs")) return declared_as(name.parts[0]);
  Declared declared{.base = name.text};
  for (const Term& index : name.parts) {
    const std::vector<Term> names = find_all(index, Term::Kind::kName);
    if (std::ranges::none_of(names, is_running_index)) {
      declared.suffix += written_index(index);
      continue;
    }
    declared.is_indexed = true;
    // As in x_{i1} and x_{1i}.
    for (const char c : contains(written_index(index), "?") ? "" : written_index(index)) {
      if (is_digit(c) && name.parts.size() == 1) declared.suffix += c;
    }
  }
  return declared;
}

std::vector<Declared> declared_in(const std::vector<Term>& names) {
  std::vector<Declared> variables;
  for (size_t first = 0; first < names.size();) {
    size_t end = first + 1;
    size_t last = first;
    bool has_ellipsis = false;
    for (; end < names.size(); ++end) {
      const bool is_ellipsis = names[end].is(Term::Kind::kEllipsis);
      if (!is_ellipsis && names[end].text != names[first].text) break;
      has_ellipsis = has_ellipsis || is_ellipsis;
      if (!is_ellipsis) last = end;
    }
    if (has_ellipsis) variables.push_back(array_between(names[first], names[last]));
    for (; !has_ellipsis && first < end; ++first) variables.push_back(declared_as(names[first]));
    first = end;
  }
  return variables;
}

void split_double_indices(Term& first, Term& last) {
  const auto is_double = [](const Term& name) {
    return name.parts.size() == 1 && written_index(name.parts[0]).size() == 2;
  };
  if (!is_double(first) || !is_double(last)) return;
  for (Term* name : {&first, &last}) {
    name->parts = mapped(written_index(name->parts[0]), [](char c) {
      return Term{is_digit(c) ? Term::Kind::kNumber : Term::Kind::kName, std::string(1, c)};
    });
  }
}

Term count_between(const Term& first, const Term& last) {
  const std::optional<Wide> start = whole_value(first);
  return start ? plus(last, 1 - *start) : Term();
}

}  // namespace prejudge::statement
