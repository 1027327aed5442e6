#include "testgen/statement/reader/draft.h"

#include "common/escape.h"
#include "common/yaml.h"
#include "testgen/infer/input_text.h"
#include "testgen/statement/reader/declaration.h"

namespace prejudge::statement {
namespace {

class DraftWriter {
 public:
  DraftWriter(const Fit& fit, const std::vector<ValueType>& types, const std::vector<const Rule*>& rules,
              const std::vector<Sentence>& sentences)
      : fit_(fit),
        rules_(rules),
        sentences_(sentences),
        names_(fit.outline),
        bounds_(rules, types, names_),
        speller_(fit.outline, names_, types),
        context_{fit, types, rules, names_, bounds_, speller_} {}

  Draft write() {
    std::span<const Part> one_case = fit_.outline.parts;
    if (fit_.outline.cases == Outline::Cases::kCounted) {
      counter_ = one_case[0].variable;
      one_case = one_case.subspan(1);
    }
    // An index is declared only if something uses it, so these come first.
    const std::string conditions = write_conditions();
    const std::string variables = write_variables();
    const std::string lines = write_lines(one_case, "    ");
    draft_.yaml =
        "input:\n"
        "  # Read from the statement. Check each line against the sentence beside it, and then delete the "
        "next two.\n"
        "  inferred: true\n"
        "  bounds: stated\n" +
        write_cases() + (keywords_.empty() ? "" : "  keywords: " + infer::flow_list(keywords_) + "\n") +
        "  lines:\n" + lines + "  vars:\n" + variables + write_sums() + conditions;
    return std::move(draft_);
  }

 private:
  std::string comment(const std::set<size_t>& sentences, const Strings& guessed = {}) const {
    Strings texts = mapped(sentences, [&](size_t sentence) { return sentences_[sentence].shown(); });
    if (!guessed.empty()) texts.push_back("From the samples: " + join(guessed, ", ") + ".");
    return texts.empty() ? "\n" : "  # " + printable(join(texts, " | ")) + "\n";
  }

  Declaration declare(size_t variable) {
    Declaration declaration = write_declaration(variable, context_);
    extend(draft_.guessed, declaration.guessed);
    draft_.lacks_bounds = draft_.lacks_bounds || declaration.lacks_bounds;
    return declaration;
  }

  std::string write_cases() {
    constexpr uint64_t kCasesWithoutSamples = 10;
    const Outline& outline = fit_.outline;
    if (outline.cases == Outline::Cases::kSingle) return "";
    std::string text = "  cases: eof\n";
    std::string most = fmt::format("{}  # The statement gives no number.\n",
                                   fit_.most_cases > 0 ? fit_.most_cases : kCasesWithoutSamples);
    if (outline.cases == Outline::Cases::kTerminated)
      text = fmt::format("  cases: {{until: {}}}\n", Yaml::quoted(terminator()));
    if (counter_) {
      const Declaration count = declare(*counter_);
      text = fmt::format("  cases: {{count: {}..{}}}{}", count.least, count.most,
                         comment(count.sentences, count.guessed));
      most.clear();
    }
    for (const Rule* rule : rules_) {
      if (rule->kind == Rule::Kind::kOneCase) most = "1" + comment({rule->sentence});
    }
    if (!most.empty()) text += "  max_cases: " + most;
    if (fit_.has_blank_line_before_cases) text += "  before: \"\"\n";
    if (fit_.has_blank_lines_between_cases) text += "  between: \"\"\n";
    return text;
  }

  /// Without a sample, "ends with 0" is a 0 for each value of a case's first line.
  std::string terminator() const {
    Strings words = fit_.outline.terminator;
    if (words.empty()) throw UsageError("it does not say how the input ends, and no sample shows it");
    const std::vector<Part>& parts = fit_.outline.parts;
    for (size_t i = words.size(); fit_.most_cases == 0 && i < parts.size() && !parts[i].starts_line; ++i)
      words.push_back(words[0]);
    return join(words, " ");
  }

  std::string write_variables() {
    std::string text;
    for (const Place& place : names_.places()) {
      if (place.variable == counter_) continue;
      const Declaration declaration = declare(place.variable);
      text += fmt::format("    {}: {{{}}}{}", infer::flow_scalar(speller_.name_of(place.variable)),
                          join(declaration.keys, ", "), comment(declaration.sentences, declaration.guessed));
    }
    return text;
  }

  std::string write_sums() const {
    std::map<size_t, const Rule*> least;
    for (const Rule* rule : rules_) {
      if (rule->kind != Rule::Kind::kSum) continue;
      const Rule*& kept = least[rule->variable];
      if (kept == nullptr || evaluate(rule->term) < evaluate(kept->term)) kept = rule;
    }
    std::string text = least.empty() ? "" : "  sum:\n";
    for (const auto& [variable, rule] : least)
      text += fmt::format("    {}: {}{}", speller_.name_of(variable),
                          spell_number(whole_value(rule->term).value()), comment({rule->sentence}));
    return text;
  }

  std::string write_conditions() {
    std::string text;
    std::set<std::string> written;
    for (const Rule* rule : rules_) {
      const bool is_condition = rule->kind == Rule::Kind::kCondition ||
                                (rule->kind == Rule::Kind::kInequality && !bounds_.absorbs(*rule));
      if (!is_condition) continue;
      draft_.conditions.push_back(rule);
      const std::string condition = speller_.spell(without_division(rule->term));
      if (written.insert(condition).second)
        text += "    - " + infer::flow_scalar(condition) + comment({rule->sentence});
    }
    return text.empty() ? text : "  require:\n" + text;
  }

  /// n/2 ≤ k is n ≤ 2k, which no rounding loosens.
  static Term without_division(Term condition) {
    if (condition.signs.size() != 1 || condition.parts[0].text != "/" ||
        whole_value(condition.parts[0].parts[1]) <= 0)
      return condition;
    const Term quotient = condition.parts[0];
    return Term::chain(quotient.parts[0], condition.signs[0],
                       Term::operation("*", quotient.parts[1], condition.parts[1]));
  }

  std::string write_line(std::span<const Part> values, Strings words = {}) {
    for (const Part& value : values) {
      const Declared& variable = fit_.outline.variables[value.variable];
      words.push_back(speller_.name_of(value.variable) +
                      (variable.is_array() ? "[" + speller_.spell(*variable.length) + "]" : ""));
    }
    return join(words, " ");
  }

  std::string write_kinds(const Part& kinds) {
    Strings lines;
    for (const Part& kind : kinds.parts) {
      if (!is_whole_number(kind.keyword)) keywords_.push_back(kind.keyword);
      lines.push_back(write_line(kind.parts, {kind.keyword}));
    }
    return lines.size() == 1 ? "line: " + infer::flow_scalar(lines[0]) : "either: " + infer::flow_list(lines);
  }

  std::string write_rows(const Part& rows, const std::string& indent) {
    Strings keys{"repeat: " + infer::flow_scalar(speller_.spell(rows.count))};
    const auto goes_on = [](const Part& part) { return part.is(Part::Kind::kValue) && !part.starts_line; };
    const bool is_one_line = rows.parts[0].is(Part::Kind::kValue) &&
                             std::all_of(rows.parts.begin() + 1, rows.parts.end(), goes_on);
    const bool has_kinds = rows.parts.size() == 1 && rows.parts[0].is(Part::Kind::kKinds);
    if (is_one_line) keys.push_back("line: " + infer::flow_scalar(write_line(rows.parts)));
    if (has_kinds) keys.push_back(write_kinds(rows.parts[0]));
    if (const std::optional<std::string> index = speller_.index_of_rows(rows))
      keys.push_back("index: " + *index);
    Strings graph;
    std::set<size_t> sentences;
    for (const Rule* rule : rules_) {
      const bool is_of_rows = rule->kind == Rule::Kind::kGraph || rule->kind == Rule::Kind::kDistinctRows;
      if (!is_of_rows || names_.place_of(rule->variable).rows() != &rows) continue;
      extend(graph, rule->words);
      if (rule->words.empty() && !is_among("distinct: true", keys)) keys.emplace_back("distinct: true");
      sentences.insert(rule->sentence);
    }
    sort_unique(graph);
    if (!graph.empty()) keys.push_back("graph: " + (graph.size() == 1 ? graph[0] : infer::flow_list(graph)));
    if (is_one_line || has_kinds)
      return fmt::format("{}- {{{}}}{}", indent, join(keys, ", "), comment(sentences));
    return fmt::format("{0}- {1}{2}{0}  lines:\n{3}", indent, join(keys, "\n  " + indent), comment(sentences),
                       write_lines(rows.parts, indent + "    "));
  }

  std::string write_lines(std::span<const Part> parts, const std::string& indent) {
    std::string text;
    for (size_t first = 0, end = 1; first < parts.size(); first = end++) {
      if (parts[first].is(Part::Kind::kRows)) {
        text += write_rows(parts[first], indent);
      } else if (parts[first].is(Part::Kind::kKinds)) {
        text += fmt::format("{}- {{{}}}\n", indent, write_kinds(parts[first]));
      } else {
        while (end < parts.size() && parts[end].is(Part::Kind::kValue) && !parts[end].starts_line) ++end;
        text += fmt::format("{}- {}\n", indent,
                            infer::flow_scalar(write_line(parts.subspan(first, end - first))));
      }
    }
    return text;
  }

  const Fit& fit_;
  const std::vector<const Rule*>& rules_;
  const std::vector<Sentence>& sentences_;
  Names names_;
  Bounds bounds_;
  Speller speller_;
  DeclarationContext context_;
  std::optional<size_t> counter_;
  Strings keywords_;
  Draft draft_;
};

}  // namespace

Draft write_draft(const Fit& fit, const std::vector<ValueType>& types, const std::vector<const Rule*>& rules,
                  const std::vector<Sentence>& sentences) {
  return DraftWriter(fit, types, rules, sentences).write();
}

}  // namespace prejudge::statement
