#include "testgen/statement/page/samples.h"

namespace prejudge::statement {
namespace {

std::string without_blank_ends(std::string_view text) {
  const std::string_view core = trim(text);
  if (core.empty()) return "";
  const size_t line_feed = text.rfind('\n', static_cast<size_t>(core.data() - text.data()));
  const char* begin = line_feed == std::string_view::npos ? text.data() : text.data() + line_feed + 1;
  return replace_all(std::string(begin, core.data() + core.size()), "\u00a0", " ") + "\n";
}

bool reads_as_prose(std::string_view line) {
  const auto is_plain_word = [](const std::string& word) {
    return word.size() > 1 && is_letter(word[0]) && word[1] >= 'a' && word[1] <= 'z';
  };
  line = trim(line);
  const bool has_symbols =
      std::ranges::any_of(line, [](char c) { return static_cast<unsigned char>(c) > 127; });
  const bool ends_sentence = line.size() > 1 && contains(".:,", line.substr(line.size() - 1)) &&
                             (is_letter(line[line.size() - 2]) || is_digit(line[line.size() - 2]));
  return has_symbols || ends_sentence || std::ranges::count_if(split_words(line), is_plain_word) > 1;
}

/// In plain text, an explanation may follow an answer with nothing to mark it. Nothing where that is in
/// doubt.
std::optional<std::string> answer_among(const Strings& lines) {
  constexpr size_t kWordsOfExplanation = 4;
  const auto first = std::ranges::find_if(lines, [](const std::string& line) { return !trim(line).empty(); });
  if (first == lines.end()) return std::nullopt;
  const auto prose = std::find_if(first + 1, lines.end(), reads_as_prose);
  if (prose != lines.end()) {
    const Strings words = split_words(*prose);
    const bool begins_sentence =
        !words.empty() && is_letter(words[0][0]) && words[0] != split_words(*first)[0];
    const bool is_long =
        words.size() >= kWordsOfExplanation || (prose->ends_with(' ') && *prose != lower_case(*prose));
    if (reads_as_prose(*first) || !(trim(*(prose - 1)).empty() || (begins_sentence && is_long)))
      return std::nullopt;
  }
  return join(Strings(first, prose), "\n");
}

/// A converter may have left "&lt;" for "<", or the problem may be about HTML.
bool has_html_escapes(std::string_view text) {
  return contains(text, "&lt;") || contains(text, "&gt;") || contains(text, "&amp;") ||
         contains(text, "&quot;");
}

}  // namespace

bool SampleCollector::take(const Passage& passage) {
  if (expected_.empty()) return false;
  if (passage.kind == Passage::Kind::kPreformatted) {
    lines_.clear();
    add(passage.text);
    return true;
  }
  if (passage.raw.empty() && passage.kind != Passage::Kind::kLine) return false;
  if (trim(passage.raw) != "Copy" && !(lines_.empty() && trim(passage.raw).empty()))
    lines_.push_back(passage.raw);
  return true;
}

void SampleCollector::end_lines() {
  if (lines_.empty()) return;
  const Strings lines = std::exchange(lines_, {});
  if (expected_.size() > 1) return expected_.clear();
  add(expected_[0] == Side::kInput ? join(lines, "\n") : answer_among(lines));
}

void SampleCollector::add(std::optional<std::string> text) {
  if (text && has_html_escapes(*text)) text.reset();
  if (text) text = without_blank_ends(*text);
  if (expected_[0] == Side::kInput) {
    inputs_.push_back(text.value_or(""));
  } else {
    answers_.push_back(std::move(text));
  }
  expected_.erase(expected_.begin());
}

std::vector<Sample> SampleCollector::finish() {
  end_lines();
  std::vector<Sample> samples;
  for (size_t i = 0; i < inputs_.size(); ++i) {
    if (!inputs_[i].empty())
      samples.push_back({inputs_[i], inputs_.size() == answers_.size() ? answers_[i] : std::nullopt});
  }
  return samples;
}

}  // namespace prejudge::statement
