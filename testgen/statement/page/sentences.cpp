#include "testgen/statement/page/sentences.h"

namespace prejudge::statement {
namespace {

bool is_small_word(std::string_view word) {
  return word.size() > 1 && std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool follows_formula(std::string_view line) {
  const bool has_one_space = line.starts_with(' ') && !line.starts_with("  ");
  return has_one_space || line.starts_with("\u00a0") || line.starts_with(": ") ||
         line.find_first_of("),.;-") == 0;
}

bool ends_in_abbreviation(std::string_view text) {
  return text.ends_with("i.e") || text.ends_with("e.g") || text.ends_with("i. e") || text.ends_with("resp") ||
         text.ends_with("Mr");
}

}  // namespace

bool runs_on(std::string_view paragraph, const Passage& line, Section section) {
  constexpr size_t kWrappedLength = 60;
  constexpr size_t kLookedAt = 200;
  if (paragraph.empty() || line.text.empty() || contains(".!?", paragraph.substr(paragraph.size() - 1)))
    return false;
  const Strings before =
      split_words(paragraph.substr(paragraph.size() - std::min(paragraph.size(), kLookedAt)));
  const Strings after = split_words(line.text);
  if (after.empty() || std::ranges::none_of(before, is_small_word)) return false;
  if (is_small_word(after[0]) || follows_formula(line.raw)) return true;
  if (section == Section::kConstraints || paragraph.ends_with(':')) return false;
  return paragraph.size() >= kWrappedLength || std::ranges::any_of(after, is_small_word);
}

Strings split_sentences(std::string_view paragraph) {
  Strings sentences;
  size_t begin = 0;
  bool is_math = false;
  bool is_literal = false;
  for (size_t at = 0; at + 2 < paragraph.size(); ++at) {
    if (paragraph[at] == '$') is_math = !is_math;
    if (paragraph[at] == '`') is_literal = !is_literal;
    if (is_math || is_literal || !contains(".!?", paragraph.substr(at, 1)) || paragraph[at + 1] != ' ')
      continue;
    const std::string_view sentence = paragraph.substr(begin, at + 1 - begin);
    const bool stands_for_itself = sentence.ends_with(" .");
    const bool goes_on =
        is_small_word(paragraph.substr(at + 2, 2)) || paragraph.substr(at + 2).starts_with("e. ");
    if (goes_on || (stands_for_itself && paragraph[at + 2] == '(')) continue;
    if (ends_in_abbreviation(sentence.substr(0, sentence.size() - 1))) continue;
    sentences.emplace_back(sentence);
    begin = at + 2;
  }
  if (begin < paragraph.size()) sentences.emplace_back(paragraph.substr(begin));
  return sentences;
}

}  // namespace prejudge::statement
