#include "testgen/statement/reader/judging.h"

#include <cmath>

namespace prejudge::statement {
namespace {

void take_limit(const std::string& unit, double number, Judging& judging) {
  static const std::map<std::string, double> seconds{{"seconds", 1}, {"milliseconds", 1e-3}};
  static const std::map<std::string, uint64_t> bytes{
      {"kilobytes", kKiB}, {"megabytes", kMiB}, {"gigabytes", kGiB}};
  constexpr double kMostSeconds = 600;
  constexpr double kMostBytes = 64 * kGiB;
  if (seconds.contains(unit) && !judging.time_limit) {
    const double time = number * seconds.at(unit);
    if (time >= 0.01 && time <= kMostSeconds) judging.time_limit = from_seconds(time);
  } else if (bytes.contains(unit) && !judging.memory_limit) {
    const double memory = number * static_cast<double>(bytes.at(unit));
    if (memory >= kMiB && memory <= kMostBytes) judging.memory_limit = static_cast<uint64_t>(memory);
  }
}

void take_phrase(const FoundPhrase& found, const Sentence& sentence, Judging& judging) {
  judging.phrases_used.insert(found.phrase);
  const auto number = static_cast<double>(evaluate(terms_in(found.match.captured("X"))).value_or(0));
  for (const Term& action : found.phrase->means) {
    take_limit(action.text, number, judging);
    if (action.text == "tolerance" && number > 0 && !judging.tolerance) {
      judging.tolerance = number < 1 ? number : std::pow(10.0, -number);
      judging.is_tolerance_absolute =
          contains(sentence.text, "bsolute") && !contains(sentence.text, "elative");
    }
    if (action.text == "codeforces") judging.is_from_codeforces = true;
    if (action.text == "anycase") judging.ignores_case = true;
    if (action.text == "interactive") judging.is_interactive = true;
    if (action.text == "anyanswer" && !judging.many_answers) judging.many_answers = sentence.shown();
  }
}

}  // namespace

Judging find_judging(const Document& document, const TokenisedSentences& sentences) {
  Judging judging{.is_interactive = document.has_interaction};
  std::vector<Token> tokens;
  for (size_t i = 0; i < sentences.size(); ++i) {
    // A page may have "Time limit" and its value in two cells.
    constexpr size_t kLongestLabel = 5;
    if (tokens.size() > kLongestLabel ||
        std::ranges::none_of(tokens, [](const Token& token) { return token.word == "limit"; }))
      tokens.clear();
    if (sentences[i]) extend(tokens, *sentences[i]);
    const Section section = document.sentences[i].section;
    for (size_t next = 0; next < tokens.size() && section != Section::kInput; ++next) {
      const std::vector<FoundPhrase> found = phrases_at(tokens, next, Topic::kJudging);
      if (found.empty()) continue;
      const std::vector<Term>& means = found[0].phrase->means;
      const bool is_of_answers = !means.empty() && means[0].text == "anyanswer";
      // A legend also lets the people in its story choose any.
      const bool speaks_of_output = section == Section::kOutput ||
                                    contains(document.sentences[i].text, "rint") ||
                                    contains(document.sentences[i].text, "utput");
      if (!is_of_answers || speaks_of_output) take_phrase(found[0], document.sentences[i], judging);
      next = found[0].match.end - 1;
    }
  }
  return judging;
}

}  // namespace prejudge::statement
