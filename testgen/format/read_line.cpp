#include "testgen/format/read_parts.h"
#include "testgen/format/spec_values.h"
#include "testgen/format/spelling.h"

namespace prejudge {
namespace {

bool are_apart(const Format& format, const Line::Item& a, const Line::Item& b) {
  const auto* word = std::get_if<std::string>(&a);
  if (word == nullptr) return std::holds_alternative<std::string>(b) && are_apart(format, b, a);
  if (const auto* other = std::get_if<std::string>(&b)) return *word != *other;
  return !may_hold(format.variables[std::get<Field>(b).variable], *word);
}

/// Whether no text can be both lines.
bool are_apart(const Format& format, const Line& a, const Line& b) {
  const auto words_of_a = single_words(format, a);
  const auto words_of_b = single_words(format, b);
  for (size_t i = 0; i < std::min(words_of_a.size(), words_of_b.size()); ++i) {
    if (are_apart(format, words_of_a[i], words_of_b[i])) return true;
  }
  if (format.has_free_layout) return false;
  const bool a_ends_first = words_of_a.size() == a.items.size() && words_of_a.size() < words_of_b.size();
  const bool b_ends_first = words_of_b.size() == b.items.size() && words_of_b.size() < words_of_a.size();
  return a_ends_first || b_ends_first;
}

bool has_field(const Line& line, size_t variable) {
  return std::ranges::any_of(line.items, [&](const Line::Item& item) {
    const auto* field = std::get_if<Field>(&item);
    return field != nullptr && field->variable == variable;
  });
}

}  // namespace

LineReader::LineReader(const Yaml& input, Scope& scope, Format& format)
    : input_(input), scope_(scope), format_(format) {
  const Yaml* keywords = input.find("keywords");
  if (keywords == nullptr) return;
  keywords_ = read_words(*keywords);
  for (const std::string& keyword : keywords_) {
    if (input.at("vars").find(keyword) != nullptr)
      keywords->fail(fmt::format("'{}' is both a keyword and a variable", keyword));
  }
}

Line LineReader::read_line(const Yaml& node, Repeat* repeat) {
  Line line;
  for (const std::string& text : split_fields(node.text())) {
    if (is_among(text, keywords_) || parse_scaled(text, kMostDecimals)) {
      keywords_used_.insert(text);
      line.items.emplace_back(text);
      continue;
    }
    Field field = read_field(node, text, repeat);
    if (has_field(line, field.variable))
      node.fail(fmt::format("'{}' appears twice", format_.variables[field.variable].name));
    line.items.emplace_back(std::move(field));
  }
  if (line.items.empty()) node.fail("a line needs at least one variable", "{text: \"\"} is a blank line");
  check_line_end(node, line);
  return line;
}

/// Where only the end of the line tells how far a field goes, nothing can follow it.
void LineReader::check_line_end(const Yaml& node, const Line& line) const {
  for (const Line::Item& item : line.items) {
    const auto* field = std::get_if<Field>(&item);
    if (field == nullptr) continue;
    const Variable& variable = format_.variables[field->variable];
    std::string_view what;
    if (variable.type.is_string() && variable.extent.low == 0) what = "a string that may be empty";
    if (variable.type.kind == Type::Kind::kText) what = "a string that may hold spaces";
    if (field->length && field->length->is_free) what = "an array whose length is not printed";
    if (what.empty()) continue;
    if (&item != &line.items.back()) node.fail(fmt::format("{} must end its line", what));
    if (format_.has_free_layout)
      node.fail(fmt::format("{} needs its line's end, and 'layout: free' ignores that", what));
  }
}

Field LineReader::read_field(const Yaml& node, const std::string& text, Repeat* repeat) {
  const std::string name = text.substr(0, text.find('['));
  const bool is_array = name != text;
  if (!is_name(name) || (is_array && !text.ends_with(']')))
    node.fail(fmt::format("'{}' is neither a name nor NAME[LENGTH]", text),
              "separate names with spaces, and list a literal word under 'keywords'");
  const Strings names = format_.names();
  Field field{.variable = static_cast<size_t>(std::ranges::find(names, name) - names.begin())};
  const bool is_new = field.variable == names.size();
  if (!is_new && field.variable < first_shared_.value_or(SIZE_MAX))
    node.fail(fmt::format("'{}' appears twice", name));
  const Yaml* declaration = input_.at("vars").find(name);
  if (declaration == nullptr) {
    Strings declared = keywords_;
    for (const Yaml& each : input_.at("vars").entries()) declared.push_back(each.key());
    const std::string nearest = suggestion(name, declared);
    node.fail(fmt::format("'{}' is not declared in vars", name),
              nearest.empty() ? "a word that stands for itself goes under 'keywords'" : nearest);
  }
  if (is_array) {
    const size_t slot = is_new ? scope_.add_slot() : format_.variables[field.variable].totals.length;
    field.length = scope_.read_count(node, text.substr(name.size() + 1, text.size() - name.size() - 2), slot);
  }
  const Count* length = is_array ? &*field.length : nullptr;
  if (is_new) {
    read_variable(*declaration,
                  {.length = length, .repeat = repeat, .is_in_branch = first_shared_.has_value()}, scope_,
                  format_);
    if (repeat != nullptr) repeat->members.push_back(field.variable);
  } else {
    require_same_meaning(node, field);
  }
  scope_.show(field.variable, length);
  return field;
}

/// For a variable that an earlier branch has too.
void LineReader::require_same_meaning(const Yaml& node, const Field& field) const {
  const Variable& variable = format_.variables[field.variable];
  if (variable.role.is_array != field.length.has_value())
    node.fail(fmt::format("'{}' is an array in one branch, and not in another", variable.name));
  const Scope::Known& known = scope_.known();
  if (variable.source && !known.series.contains(*variable.source))
    node.fail(fmt::format("'{}' is taken from '{}', which this branch lacks", variable.name,
                          format_.variables[*variable.source].name));
  for (size_t slot = 0; slot < known.names.size(); ++slot) {
    const bool is_own = slot == variable.index || (field.length && slot == field.length->slot);
    if (is_own && variable.bounds_use(slot))
      node.fail(
          fmt::format("the bounds of '{}' follow its length, so branches cannot share it", variable.name));
    if (!variable.bounds_use(slot) || !known.names[slot].empty()) continue;
    node.fail(fmt::format("the bounds of '{}' use '{}', which this branch lacks", variable.name,
                          format_.slot_names[slot]));
  }
}

Either LineReader::read_either(const Yaml& node, Repeat* repeat) {
  if (node.items().size() < 2) node.fail("either needs at least two lines");
  Either either;
  first_shared_ = format_.variables.size();
  const Scope::Known outside = scope_.known();
  for (const Yaml& item : node.items()) {
    Line branch = read_line(item, repeat);
    scope_.go_back_to(outside);
    for (size_t i = 0; i < either.branches.size(); ++i) {
      if (are_apart(format_, either.branches[i], branch)) continue;
      item.fail(fmt::format("'{}' cannot be told from '{}'", item.text(), node.items()[i].text()),
                "give each a number or a keyword of its own");
    }
    either.branches.push_back(std::move(branch));
  }
  first_shared_.reset();
  return either;
}

void LineReader::require_all_used() const {
  const Strings names = format_.names();
  for (const Yaml& declared : input_.at("vars").entries()) {
    if (is_among(declared.key(), names)) continue;
    declared.fail_at_key(fmt::format("'{}' is on no line", declared.key()),
                         suggestion(declared.key(), names));
  }
  for (const std::string& keyword : keywords_) {
    if (!keywords_used_.contains(keyword))
      input_.at("keywords").fail(fmt::format("the keyword '{}' is on no line", keyword));
  }
}

}  // namespace prejudge
