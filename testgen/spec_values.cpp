#include "testgen/spec_values.h"

#include "common/error.h"
#include "common/text.h"

namespace prejudge {

Expression read_expression(const Yaml& node, std::string_view text, const Strings& names, int decimals) {
  try {
    return Expression::parse(text, names, node.place(), decimals);
  } catch (const UsageError& error) {
    node.fail(error.what());
  }
}

int64_t read_constant(const Yaml& node, int64_t least, int64_t most) {
  const int64_t value = read_expression(node, node.text(), {}).evaluate({});
  if (value < least || value > most) {
    node.fail(fmt::format("'{}' must be from {} to {}", node.key(), least,
                          with_commas(static_cast<uint64_t>(most))));
  }
  return value;
}

std::pair<Expression, Expression> read_bounds(const Yaml& node, const Strings& names) {
  const std::string_view text = node.text();
  const size_t dots = text.find("..");
  Expression low = read_expression(node, text.substr(0, dots), names);
  if (dots == std::string_view::npos) return {low, low};
  return {std::move(low), read_expression(node, text.substr(dots + 2), names)};
}

std::string read_chars(const Yaml& node) {
  const std::string& text = node.text();
  std::string chars;
  for (size_t i = 0; i < text.size(); ++i) {
    const char first = text[i];
    const char last = i + 2 < text.size() && text[i + 1] == '-' ? text[i += 2] : first;
    if (first <= ' ' || last > '~' || last <= ' ')
      node.fail("chars must be visible ASCII characters, without spaces");
    if (last < first)
      node.fail(fmt::format("the range {}-{} is empty", first, last), "put a plain '-' first or last");
    for (char c = first; c <= last; ++c) {
      if (chars.find(c) == std::string::npos) chars += c;
    }
  }
  if (chars.empty()) node.fail("chars is empty");
  return chars;
}

}  // namespace prejudge
