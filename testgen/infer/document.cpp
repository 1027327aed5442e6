#include "testgen/infer/document.h"

#include <charconv>

namespace prejudge::infer {

Document Document::of(std::string_view text) {
  Document document;
  TextLine line;
  for (size_t at = 0; at <= text.size(); ++at) {
    const size_t start = at;
    while (at < text.size() && !is_space(text[at])) ++at;
    if (at > start) line.words.push_back(text.substr(start, at - start));
    if (at < text.size() && text[at] != '\n') continue;
    if (line.words.empty()) {
      line.follows_blank = true;
    } else {
      document.lines.push_back(std::exchange(line, {}));
    }
  }
  std::vector<TextLine>& lines = document.lines;
  for (size_t next = lines.size(); next-- > 1;) {
    if (lines[next - 1].words.size() == lines[next].words.size()) lines[next - 1].alike += lines[next].alike;
  }
  return document;
}

std::optional<Value> as_integer(std::string_view word) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  const bool is_padded = word.size() > 1 && (word[0] == '0' || word.starts_with("-0"));
  return is_padded ? std::nullopt : std::optional<Value>(value);
}

bool starts_like_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && is_digit(word[0]);
}

}  // namespace prejudge::infer
