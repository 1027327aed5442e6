#include "testgen/format/spec_values.h"

namespace prejudge {

Expression read_expression(const Yaml& node, std::string_view text, const Strings& names, int decimals) {
  try {
    return Expression::parse(text, names, node.place(), decimals);
  } catch (const UsageError& error) {
    node.fail(error.what());
  }
}

int64_t read_constant(const Yaml& node, int64_t least, int64_t most) {
  const Value value = read_expression(node, node.text(), {}).evaluate({});
  if (value < least || value > most) {
    node.fail(fmt::format("'{}' must be from {} to {}", node.key(), least,
                          with_commas(static_cast<uint64_t>(most))));
  }
  return static_cast<int64_t>(value);
}

std::pair<std::string_view, std::string_view> split_range(std::string_view text) {
  const size_t dots = text.find("..");
  if (dots == std::string_view::npos) return {text, text};
  return {text.substr(0, dots), text.substr(dots + 2)};
}

Range read_constant_range(const Yaml& node) {
  const auto [low, high] = split_range(node.text());
  return {read_expression(node, low, {}).evaluate({}), read_expression(node, high, {}).evaluate({})};
}

bool is_name(std::string_view text) {
  const auto belongs = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, belongs);
}

Strings split_fields(std::string_view text) {
  Strings fields;
  bool open = false;
  for (std::string& word : split_words(text)) {
    if (open) {
      fields.back().append(" ").append(word);
    } else {
      fields.push_back(std::move(word));
    }
    open = contains(fields.back(), "[") && !fields.back().ends_with(']');
  }
  return fields;
}

std::string read_chars(const Yaml& node) {
  const std::string& text = node.text();
  std::string chars;
  for (size_t i = 0; i < text.size(); ++i) {
    const char first = text[i];
    const bool is_range = i + 2 < text.size() && text[i + 1] == '-';
    if (is_range) i += 2;
    const char last = text[i];
    const auto is_printable = [](char c) { return c >= ' ' && c <= '~'; };
    if (!is_printable(first) || !is_printable(last))
      node.fail("chars must be visible ASCII characters, or the space");
    if (last < first)
      node.fail(fmt::format("the range {}-{} is empty", first, last), "put a plain '-' first or last");
    for (char c = first; c <= last; ++c) {
      if (chars.find(c) == std::string::npos) chars += c;
    }
  }
  if (chars.empty()) node.fail("chars is empty");
  return chars;
}

Strings read_words(const Yaml& node) {
  Strings words;
  for (const Yaml& item : node.items()) {
    const std::string& word = item.text();
    if (split_words(word) != Strings{word}) item.fail(fmt::format("'{}' is not one word", word));
    if (is_among(word, words)) item.fail(fmt::format("'{}' appears twice", word));
    words.push_back(word);
  }
  if (words.empty()) node.fail(fmt::format("{} is empty", node.key()));
  return words;
}

std::string read_one_line(const Yaml& node) {
  if (contains(trim(node.text()), "\n")) node.fail(fmt::format("'{}' must be one line of text", node.key()));
  const std::string line(trim(node.text()));
  if (line.find_first_of("\t\v\f\r") != std::string::npos) node.fail("separate its words with spaces");
  return line;
}

}  // namespace prejudge
