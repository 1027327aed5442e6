#include "testgen/infer/input_text.h"

#include "testgen/generate/generator.h"
#include "testgen/infer/document.h"

namespace prejudge::infer {
namespace {

constexpr const char* kSourceName = "the guess";

size_t indent_of(std::string_view line) {
  return line.find_first_not_of(' ');
}

bool holds_yaml(std::string_view line) {
  return !trim(line).empty() && !trim(line).starts_with('#');
}

}  // namespace

std::string flow_scalar(const std::string& text) {
  const auto is_harmless = [](char c) {
    return is_letter(c) || is_digit(c) || contains(" +-*^.()<>=!%", {&c, 1});
  };
  const bool starts_well = !text.empty() && (is_letter(text[0]) || starts_like_number(text));
  const bool is_plain = starts_well && !text.ends_with(' ') && std::ranges::all_of(text, is_harmless);
  return is_plain && lower_case(text) != "null" ? text : Yaml::quoted(text);
}

std::string flow_list(Strings items) {
  for (std::string& item : items) item = flow_scalar(item);
  return "[" + join(items, ", ") + "]";
}

std::string spell_chars(const std::string& sorted) {
  std::string text;
  for (size_t first = 0; first < sorted.size();) {
    size_t last = first;
    const auto is_alphanumeric = [](char c) { return is_letter(c) || is_digit(c); };
    while (last + 1 < sorted.size() && sorted[last + 1] == sorted[last] + 1 &&
           is_alphanumeric(sorted[last]) && is_alphanumeric(sorted[last + 1]))
      ++last;
    if (last - first >= 2) {
      text += {sorted[first], '-', sorted[last]};
    } else if (sorted[first] != '-') {
      text += sorted.substr(first, last - first + 1);
    }
    first = last + 1;
  }
  return Yaml::quoted(contains(sorted, "-") ? text + "-" : text);
}

std::string flow_text(const Yaml& node) {
  if (node.is_null()) return "null";
  if (node.is_scalar()) return flow_scalar(node.text());
  if (node.is_list()) return "[" + join(mapped(node.items(), flow_text), ", ") + "]";
  const auto spell = [](const Yaml& entry) { return entry.key() + ": " + flow_text(entry); };
  return "{" + join(mapped(node.entries(), spell), ", ") + "}";
}

InputText::InputText(const std::string& spec) : lines_(split(spec, '\n')) {
  while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
  const Yaml root = Yaml::parse(spec, kSourceName);
  const Yaml& input = root.at("input");
  const auto has_own_lines = [&](const Yaml& variable) {
    const std::optional<Entry> vars = find({"input", "vars"});
    return vars && !contains(lines_[vars->begin], "{") &&
           find_among({vars->begin + 1, vars->end}, variable.key());
  };
  if (std::ranges::all_of(input.at("vars").entries(), has_own_lines)) return;

  lines_.clear();
  for (const Yaml& entry : root.entries()) {
    if (&entry != &input) lines_.push_back(entry.key() + ": " + flow_text(entry));
  }
  spell_out(input);
}

InputText::InputText(const Format& format) {
  spell_out(*format.declaration);
}

void InputText::spell_out(const Yaml& input) {
  lines_.emplace_back("input:");
  for (const Yaml& entry : input.entries()) {
    if (entry.key() != "vars") lines_.push_back(fmt::format("  {}: {}", entry.key(), flow_text(entry)));
  }
  lines_.emplace_back("  vars:");
  for (const Yaml& variable : input.at("vars").entries())
    lines_.push_back(fmt::format("    {}: {}", variable.key(), flow_text(variable)));
}

std::optional<InputText::Entry> InputText::find_among(Entry lines, const std::string& key) const {
  std::optional<size_t> depth;
  std::optional<Entry> found;
  for (size_t i = lines.begin; i < lines.end; ++i) {
    if (!holds_yaml(lines_[i])) continue;
    const std::string_view content = trim(lines_[i]);
    if (!depth) depth = indent_of(lines_[i]);
    // The items of a list may stand right under their key.
    const bool is_key = indent_of(lines_[i]) == depth && !content.starts_with("- ");
    if (found && is_key) break;
    if (is_key && content.starts_with(key + ":")) found = {i, i};
    if (found) found->end = i + 1;
  }
  return found;
}

std::optional<InputText::Entry> InputText::find(const Strings& path) const {
  std::optional<Entry> entry;
  for (const std::string& key : path) {
    entry = find_among(entry ? Entry{entry->begin + 1, entry->end} : Entry{0, lines_.size()}, key);
    if (!entry) break;
  }
  return entry;
}

void InputText::replace(Entry entry, const std::string& key, const std::string& value) {
  std::string& first = lines_[entry.begin];
  first = fmt::format("{}{}: {}", first.substr(0, indent_of(first)), key, value);
  lines_.erase(lines_.begin() + static_cast<ptrdiff_t>(entry.begin + 1),
               lines_.begin() + static_cast<ptrdiff_t>(entry.end));
}

void InputText::set(const std::string& key, const std::string& value) {
  if (const std::optional<Entry> entry = find({"input", key})) return replace(*entry, key, value);
  const size_t place = find({"input", "lines"}).value().begin;
  const std::string neighbour = lines_[place];
  lines_.insert(lines_.begin() + static_cast<ptrdiff_t>(place), neighbour);
  replace({place, place + 1}, key, value);
}

void InputText::erase(const std::string& key) {
  const std::optional<Entry> entry = find({"input", key});
  if (!entry) return;
  lines_.erase(lines_.begin() + static_cast<ptrdiff_t>(entry->begin),
               lines_.begin() + static_cast<ptrdiff_t>(entry->end));
}

void InputText::set_variable(const std::string& name, const std::string& value) {
  replace(find({"input", "vars", name}).value(), name, value);
}

Format read_input(const std::string& spec) {
  return read_workable_format(Yaml::parse(spec, kSourceName).at("input"));
}

}  // namespace prejudge::infer
