#include "testgen/shrink/text_shrinker.h"

#include "common/hash.h"
#include "testgen/expression/range.h"
#include "testgen/format/spelling.h"

namespace prejudge {
namespace {

template <class Items>
Items without(Items items, size_t first, size_t count) {
  const auto begin = items.begin() + static_cast<ptrdiff_t>(first);
  items.erase(begin, begin + static_cast<ptrdiff_t>(count));
  return items;
}

/// Offers runs of half of the items, then of a quarter and so on, each from the end to the start.
void try_runs(const std::function<size_t()>& size,
              const std::function<bool(size_t first, size_t count)>& remove) {
  for (size_t count = size() / 2; count > 0; count /= 2) {
    for (size_t end = size(); end >= count && size() > count;) {
      const size_t step = remove(end - count, count) || count > 2 ? count : 1;
      end -= step;
    }
  }
}

}  // namespace

TextShrinker::TextShrinker(const std::string& failing, Oracle fails)
    : text_(failing), fails_(std::move(fails)) {
  for (const std::string& line : split(failing, '\n')) {
    // Spaces may be data, so a line whose words would not give it back stays in one piece.
    const Strings words = split_words(line);
    lines_.push_back(join(words, " ") == trim(line) && !line.starts_with(' ') ? words : Strings{line});
  }
}

void TextShrinker::run() {
  for (std::string before; before != text_;) {
    before = text_;
    remove_lines();
    for (size_t line = 0; line < lines_.size(); ++line) remove_words(line);
    for (size_t line = 0; line < lines_.size(); ++line) {
      for (size_t word = 0; word < lines_[line].size(); ++word) {
        lower_number(line, word);
        remove_letters(line, word);
      }
    }
  }
}

bool TextShrinker::adopt_if_failing(Lines lines) {
  std::string text;
  for (const Strings& words : lines) text += join(words, " ") + "\n";
  if (!tried_.insert(hash64(text, 0)).second || !fails_(text)) return false;
  lines_ = std::move(lines);
  text_ = std::move(text);
  return true;
}

/// What was removed may have been counted. So a number before it is lowered as well, and only then none.
bool TextShrinker::adopt_with_count(const Lines& lines, size_t before_line, size_t removed) {
  constexpr size_t kMostWords = 3;
  for (const size_t line : std::set<size_t>{0, std::max<size_t>(before_line, 1) - 1}) {
    for (size_t word = 0; line < before_line && word < std::min(lines[line].size(), kMostWords); ++word) {
      const std::optional<Value> count = parse_number({}, lines[line][word]);
      if (!count || *count <= removed) continue;
      Lines counted = lines;
      counted[line][word] = fmt::to_string(*count - removed);
      if (adopt_if_failing(std::move(counted))) return true;
    }
  }
  return adopt_if_failing(lines);
}

void TextShrinker::remove_lines() {
  try_runs([&] { return lines_.size(); },
           [&](size_t first, size_t count) {
             return adopt_with_count(without(lines_, first, count), first, count);
           });
}

void TextShrinker::remove_words(size_t line) {
  try_runs([&] { return lines_[line].size(); },
           [&](size_t first, size_t count) {
             Lines lines = lines_;
             lines[line] = without(lines[line], first, count);
             return adopt_with_count(lines, line, count);
           });
}

void TextShrinker::remove_letters(size_t line, size_t word) {
  if (parse_number({}, lines_[line][word])) return;
  try_runs([&] { return lines_[line][word].size(); },
           [&](size_t first, size_t count) {
             return replace_word(line, word, without(lines_[line][word], first, count));
           });
}

/// It keeps its sign, and stays above zero: most problems allow 1, and many forbid 0.
void TextShrinker::lower_number(size_t line, size_t word) {
  const std::optional<Value> number = parse_number({}, lines_[line][word]);
  if (!number || magnitude(*number) <= 1) return;
  const auto fails_at = [&](Value size) {
    return replace_word(line, word, fmt::to_string(*number < 0 ? -size : size));
  };
  if (fails_at(1)) return;
  Value passing = 1;
  Value failing = magnitude(*number);
  while (failing - passing > 1) {
    const Value middle = passing + (failing - passing) / 2;
    if (fails_at(middle)) {
      failing = middle;
    } else {
      passing = middle;
    }
  }
}

bool TextShrinker::replace_word(size_t line, size_t word, std::string text) {
  Lines lines = lines_;
  lines[line][word] = std::move(text);
  return adopt_if_failing(std::move(lines));
}

}  // namespace prejudge
