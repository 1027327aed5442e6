#include "common/yaml.h"

namespace prejudge {
namespace {

template <class Parse>
auto parse_at(const Yaml& node, Parse parse) {
  const std::string& text = node.text();
  try {
    return parse(text);
  } catch (const UsageError& error) {
    node.fail(error.what());
  }
}

std::string choices_hint(std::string_view typed, const Strings& choices) {
  const std::string nearest = suggestion(typed, choices);
  return nearest.empty() ? "expected one of: " + join(choices, ", ") : nearest;
}

}  // namespace

std::string Yaml::subject() const {
  return key_.empty() ? "this" : "'" + key_ + "'";
}

const std::string& Yaml::text() const {
  if (is_null()) fail(subject() + " needs a value");
  if (!is_scalar())
    fail(subject() + " must be a single value", "put it in quotes if it holds [ ] { } or a comma");
  return text_;
}

bool Yaml::flag() const {
  return choice({"false", "true", "no", "yes"}) % 2 == 1;
}
Duration Yaml::duration() const {
  return parse_at(*this, parse_duration);
}
uint64_t Yaml::size() const {
  return parse_at(*this, parse_size);
}

double Yaml::real() const {
  const std::optional<double> value = parse_real(text());
  if (!value) fail(subject() + " must be a number");
  return *value;
}

double Yaml::points() const {
  constexpr double kMostPoints = 1e15;
  const double value = real();
  if (value < 0 || value > kMostPoints) fail(subject() + " must be a number from 0 to 1e15");
  return value;
}

double Yaml::positive_real() const {
  const std::optional<double> value = parse_real(text());
  if (!value || *value <= 0) fail(subject() + " must be a number above zero, such as 1e-6");
  return *value;
}

size_t Yaml::choice(const Strings& choices) const {
  const auto found = std::ranges::find(choices, lower_case(text()));
  if (found == choices.end())
    fail(fmt::format("{} cannot be '{}'", subject(), text_), choices_hint(text_, choices));
  return static_cast<size_t>(found - choices.begin());
}

const std::vector<Yaml>& Yaml::items() const {
  if (!is_list()) fail(subject() + " must be a list");
  return children_;
}

Strings Yaml::texts() const {
  if (!is_list()) return {text()};
  return mapped(children_, &Yaml::text);
}

const std::vector<Yaml>& Yaml::entries() const {
  if (!is_map() && !is_null()) {
    fail(subject() + " must be a map of keys to values",
         contains(text_, ":") ? "put a space after each colon" : "");
  }
  return children_;
}

const Yaml* Yaml::find(std::string_view key) const {
  for (const Yaml& entry : entries()) {
    if (entry.key_ == key) return &entry;
  }
  return nullptr;
}

const Yaml* Yaml::find_filled(std::string_view key) const {
  const Yaml* entry = find(key);
  return entry != nullptr && !entry->is_null() ? entry : nullptr;
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* entry = find(key);
  if (entry == nullptr) fail(fmt::format("missing key '{}'{}", key, key_.empty() ? "" : " in " + key_));
  return *entry;
}

void Yaml::require_version_and_allow_keys(const Strings& keys) const {
  // In this order: a later version has unknown keys, and a missing key may be a misspelt one.
  const Yaml* version = find("version");
  if (version != nullptr && version->text() != "1") version->fail("this prejudge reads version 1 only");
  allow_keys(keys);
  if (version == nullptr) fail("missing key 'version'", "start the file with 'version: 1'");
}

void Yaml::allow_keys(const Strings& keys) const {
  for (const Yaml& entry : entries()) {
    if (is_among(entry.key_, keys)) continue;
    std::string hint = choices_hint(entry.key_, keys);
    if (entry.is_null() && parse_unsigned(entry.key_)) {
      hint = "inside { } a comma starts a new key: write 1000, not 1,000";
    } else if (entry.is_null() && entry.key_.ends_with(')')) {
      hint = "inside { } a comma starts a new key: put the expression in quotes";
    } else if (contains(entry.key_, ":")) {
      hint = "put a space after the colon";
    }
    entry.fail_at_key(fmt::format("unknown key '{}'{}", entry.key_, key_.empty() ? "" : " in " + key_), hint);
  }
}

Yaml Yaml::spelled_out(const std::vector<std::pair<std::string, std::string_view>>& values) const {
  Yaml map = *this;
  map.kind_ = Kind::kMap;
  for (const auto& [key, value] : values) {
    Yaml& child = map.children_.emplace_back(*this);
    child.key_ = key;
    child.text_ = value;
  }
  return map;
}

std::string Yaml::place() const {
  return fmt::format("{}:{}:{}", source_->name, position_.line + 1, position_.column + 1);
}

void Yaml::fail(std::string_view message, std::string_view hint) const {
  fail_at(is_null() && !key_.empty() ? key_position_ : position_, message, hint);
}

void Yaml::fail_at_key(std::string_view message, std::string_view hint) const {
  fail_at(key_position_, message, hint);
}

void Yaml::fail_at(Position position, std::string_view message, std::string_view hint) const {
  constexpr size_t kContext = 60;
  std::string report = fmt::format("{}:{}:{}: {}", source_->name, position.line + 1, position.column + 1,
                                   message.substr(0, 400));
  const Strings lines = split(without_bom(source_->text), '\n');
  if (position.line < lines.size() && position.column <= lines[position.line].size()) {
    if (contains(lines[position.line] + lines[std::max<size_t>(position.line, 1) - 1], "\u00A0"))
      hint = "this line or the one above holds a no-break space: type a plain one";
    const size_t start = position.column > kContext ? position.column - kContext : 0;
    const std::string shown = lines[position.line].substr(start, 2 * kContext);
    report += fmt::format("\n  {}\n  {}^ {}", replace_all(replace_all(shown, "\r", ""), "\t", " "),
                          std::string(position.column - start, ' '), hint);
  } else if (!hint.empty()) {
    report += fmt::format("; {}", hint);
  }
  throw UsageError(std::string(trim(report)));
}

}  // namespace prejudge
