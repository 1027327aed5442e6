#include "grader/report/layout.h"

#include "common/escape.h"

namespace prejudge {
namespace {

constexpr std::string_view kEllipsis = "...";

void append_wrapped(std::string_view line, size_t hanging, std::string& text) {
  size_t column = columns_of(text.substr(text.rfind('\n') + 1));
  while (!line.empty()) {
    const size_t gap = std::min(line.find_first_not_of(' '), line.size());
    std::string_view word = line.substr(0, line.find(' ', gap));
    line.remove_prefix(word.size());
    if (column > hanging && column + columns_of(word) > kColumns) {
      text.resize(text.find_last_not_of(' ') + 1);
      text += "\n" + std::string(hanging, ' ');
      column = hanging;
      word.remove_prefix(gap);
    }
    text += word;
    column += columns_of(word);
  }
  text += "\n";
}

/// Each is made printable. A line too long for any use is cut first.
Strings first_lines(std::string_view text, size_t count) {
  constexpr size_t kLongestLine = 400;
  Strings lines;
  while (!text.empty() && lines.size() < count) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(cut_end(printable(line.substr(0, 8 * kLongestLine)), kLongestLine));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (!text.empty()) lines.emplace_back(kEllipsis);
  return lines;
}

}  // namespace

std::string padded(std::string_view text, size_t columns) {
  return std::string(text) + std::string(columns - std::min(columns_of(text), columns), ' ');
}

std::string cut_end(std::string_view text, size_t columns) {
  if (start_within(text, columns).size() == text.size()) return std::string(text);
  return fmt::format("{}{}", start_within(text, columns - kEllipsis.size()), kEllipsis);
}

std::string cut_start(std::string_view text, size_t columns) {
  const size_t width = columns_of(text);
  if (width <= columns) return std::string(text);
  return fmt::format("{}{}", kEllipsis,
                     text.substr(start_within(text, width - columns + kEllipsis.size() + 1).size()));
}

std::string wrapped(std::string_view head, std::string_view text, size_t hanging) {
  std::string result(head);
  const Strings lines = split(text, '\n');
  for (size_t i = 0; i < lines.size(); ++i) {
    if (i > 0) result += std::string(hanging, ' ');
    if (i > 0 && lines[i].starts_with(' ')) {
      result += lines[i] + "\n";
    } else {
      append_wrapped(lines[i], hanging, result);
    }
  }
  return lines.empty() ? result + "\n" : result;
}

std::string labelled_command(std::string_view label, std::string_view command) {
  constexpr size_t kLabelColumns = 15;
  const size_t width = columns_of(command);
  const bool fits_only_below = kLabelColumns + width > kColumns && width + 2 <= kColumns;
  const bool goes_below = fits_only_below || label.size() >= kLabelColumns;
  return fmt::format("{}{}\n", goes_below ? std::string(label) + "\n  " : padded(label, kLabelColumns),
                     command);
}

std::string data_block(std::string_view text, size_t lines, std::string_view indent) {
  std::string block;
  for (const std::string& line : first_lines(text, lines))
    block += fmt::format("{}{}\n", indent, cut_end(line, kColumns - indent.size()));
  return block;
}

std::string log_block(std::string_view text, size_t lines) {
  std::string block;
  for (const std::string& line : first_lines(text, lines)) {
    for (const std::string& piece : split(wrapped("  ", line, 4), '\n'))
      block += cut_end(piece, kColumns) + "\n";
  }
  return block;
}

std::pair<std::string, std::string> around_difference(std::string_view a, std::string_view b,
                                                      size_t columns) {
  const std::string_view shared(a.begin(), std::ranges::mismatch(a, b).in1);
  const size_t before = columns_of(shared);
  const bool is_in_sight = std::max(columns_of(a), columns_of(b)) <= columns || before <= columns / 2;
  const size_t skipped = is_in_sight ? 0 : start_within(shared, before - columns / 3).size();
  const auto shown = [&](std::string_view line) {
    return cut_end(fmt::format("{}{}", skipped > 0 ? kEllipsis : "", line.substr(skipped)), columns);
  };
  return {shown(a), shown(b)};
}

}  // namespace prejudge
