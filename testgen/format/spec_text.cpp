#include "testgen/format/spec_text.h"

#include "common/yaml.h"

namespace prejudge {

std::string yaml_scalar(const std::string& text) {
  const auto is_harmless = [](char c) {
    return is_letter(c) || is_digit(c) || contains(" +-*^.()<>=!%", {&c, 1});
  };
  const bool starts_well = is_letter(text[0]) || is_digit(text[0]) || (text[0] == '-' && text.size() > 1);
  return starts_well && std::ranges::all_of(text, is_harmless) && lower_case(text) != "null"
             ? text
             : Yaml::quoted(text);
}

std::string yaml_list(Strings items) {
  for (std::string& item : items) item = yaml_scalar(item);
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

}  // namespace prejudge
