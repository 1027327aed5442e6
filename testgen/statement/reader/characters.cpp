// The rules that a RuleMaker makes of what strings hold.
#include "testgen/statement/reader/rule_maker.h"

namespace prejudge::statement {
namespace {

bool is_printable(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

/// Each character of "a-z", and of a range such as 0, …, 9, by itself. Nothing for what is no text.
std::optional<Strings> spelled_out(const std::vector<Term>& items) {
  Strings words;
  const auto add_range = [&](char first, char last) {
    for (char c = first; c <= last; ++c) words.emplace_back(1, c);
  };
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string& text = items[i].text;
    const bool is_gap = items[i].is(Term::Kind::kEllipsis);
    if (is_gap && !words.empty() && i + 1 < items.size() && is_printable(items[i + 1].text)) {
      add_range(words.back()[0], items[i + 1].text[0]);
    } else if (!is_printable(text) || !items[i].parts.empty()) {
      return std::nullopt;
    } else if (text.size() == 3 && text[1] == '-') {
      add_range(text[0], text[2]);
    } else {
      words.push_back(text);
    }
  }
  return words;
}

bool are_characters(const Strings& words) {
  return std::ranges::all_of(words, [](const std::string& word) { return word.size() == 1; });
}

bool covers(const Strings& words, const Observed& observed) {
  const std::string characters = are_characters(words) ? join(words, "") : "";
  return std::ranges::all_of(observed.words, [&](std::string_view word) {
    return is_among(word, words) || word.find_first_not_of(characters) == std::string_view::npos;
  });
}

}  // namespace

bool RuleMaker::add_characters(const Term& subject, const std::vector<Term>& items) {
  const std::optional<std::vector<size_t>> variables = variables_in(subject);
  const std::optional<Strings> words = spelled_out(items);
  if (!variables || variables->empty() || !words) return false;
  if (!is_text(variables->at(0)))
    return !subject.is_call("abs") && add_choice(subject, mapped(*words, [](const std::string& word) {
                                                   return Term{Term::Kind::kLiteral, word};
                                                 }));
  // "s_1 is a letter" says nothing of the others.
  if (names_.is_element(subject, variables->at(0))) return false;
  for (const size_t id : *variables) add(Rule::Kind::kCharacters, id, {}, *words);
  return true;
}

bool RuleMaker::add_marks(std::vector<Term> marks) {
  std::erase_if(marks, [](const Term& mark) { return !mark.is(Term::Kind::kLiteral); });
  const std::optional<Strings> words = spelled_out(marks);
  const auto text =
      std::ranges::find_if(names_.places(), [&](const Place& place) { return is_text(place.variable); });
  if (!words || !are_characters(*words) || text == names_.places().end()) return false;
  add(Rule::Kind::kOnce, text->variable, {}, *words);
  return true;
}

/// One sentence may narrow another, as "lowercase letters" and then "a or b", or add to it, as a list of a
/// grid's symbols does. The fewest characters that the samples allow are taken.
void RuleMaker::merge_characters() {
  std::map<size_t, std::vector<Rule>> by_variable;
  for (const Rule& rule : result_.rules) {
    if (rule.kind != Rule::Kind::kCharacters) continue;
    std::vector<Rule>& own = by_variable[rule.variable];
    if (own.empty() || own.back().sentence != rule.sentence) own.push_back(rule);
    extend(own.back().words, rule.words);
    sort_unique(own.back().words);
  }
  std::erase_if(result_.rules, [](const Rule& rule) { return rule.kind == Rule::Kind::kCharacters; });
  for (auto& [variable, rules] : by_variable) {
    const Strength strongest = std::ranges::min(mapped(rules, &Rule::strength));
    std::erase_if(rules, [&](const Rule& rule) { return rule.strength != strongest; });
    Rule merged = rules[0];
    for (const Rule& rule : rules) extend(merged.words, rule.words);
    sort_unique(merged.words);
    const Strings all = merged.words;
    const bool has_whole = has_item(rules, all, &Rule::words);
    for (const Rule& rule : rules) {
      if (has_whole && rule.words.size() < merged.words.size() && covers(rule.words, fit_.observed[variable]))
        merged = rule;
    }
    if (!are_characters(merged.words)) merged.kind = Rule::Kind::kWords;
    result_.rules.push_back(std::move(merged));
  }
}

}  // namespace prejudge::statement
