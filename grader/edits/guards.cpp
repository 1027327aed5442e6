// The edits that a guard makes of a condition or a statement.
#include "grader/edits/guards.h"

#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

constexpr size_t kMostGuards = 8;
/// Another value under a guard is a larger change, so its guard must part the runs well.
constexpr size_t kMostGuardsOfValue = 3;
constexpr double kMostPassingShareOfValue = 0.5;
constexpr double kCostOfRank = 0.05;
constexpr double kCostOfStatement = cost::kContrived + 0.5;
constexpr double kCostOfValue = cost::kContrived + 1;

std::set<int64_t> bounds_written_in(const Tokens& tokens) {
  constexpr size_t kMost = 8;
  constexpr uint64_t kGreatest = 1000;
  std::set<int64_t> numbers;
  for (size_t i = 0; i < tokens.code().end && numbers.size() < kMost; ++i) {
    const uint64_t number = parse_unsigned(tokens.word(i)).value_or(0);
    if (number > 2 && number <= kGreatest) numbers.insert(static_cast<int64_t>(number));
  }
  return numbers;
}

NotedRuns where_condition_was(bool outcome, NotedRuns runs) {
  for (std::vector<Visits>* kind : {&runs.failing, &runs.passing}) {
    for (Visits& visits : *kind)
      std::erase_if(visits, [&](const Visit& visit) { return visit.was_true != outcome; });
  }
  return runs;
}

class GuardWriter {
 public:
  GuardWriter(Proposals& proposals, const GuardSite& site, const std::string& answer)
      : proposals_(proposals),
        tokens_(proposals.tokens),
        site_(site),
        statement_(proposals.outline.statements[site.statement]),
        answer_(answer) {}

  /// A condition is wrong where it holds and should not, or the other way round.
  void guard_condition(const NotedRuns& runs) {
    const Term condition = read_term(tokens_, site_.part->span);
    for (const bool was_true : {true, false}) {
      double cost = cost::kContrived;
      const char* both = tokens_.is_python() ? "and" : "&&";
      const char* either = tokens_.is_python() ? "or" : "||";
      for (const Guard& guard : best_guards(where_condition_was(was_true, runs))) {
        proposals_.extend(condition, {Place::Use::kCondition}, was_true ? both : either,
                          was_true ? guard.opposite : guard.text, cost);
        cost += kCostOfRank;
      }
    }
  }

  void guard_statement(const NotedRuns& runs) {
    const std::vector<Guard> guards = best_guards(runs);
    for (size_t rank = 0; rank < guards.size(); ++rank) {
      const Guard& guard = guards[rank];
      const double cost_of_rank = kCostOfRank * static_cast<double>(rank);
      add_branches(guard, kCostOfStatement + cost_of_rank);
      if (rank >= kMostGuardsOfValue || guard.passing_share > kMostPassingShareOfValue) continue;
      for_each_term(tokens_, *site_.part, [&](const Term& term, const Place& place) {
        if (place.is_result) choose_value(term, place, guard, kCostOfValue + cost_of_rank);
      });
    }
  }

 private:
  std::vector<Guard> best_guards(const NotedRuns& runs) const {
    std::vector<Guard> guards = find_parting_guards(site_.values, bounds_written_in(tokens_), runs);
    if (guards.size() > kMostGuards) guards.resize(kMostGuards);
    return guards;
  }

  /// Passes the statement over, or leaves its loop before it.
  void add_branches(const Guard& guard, double cost) {
    const Span span = statement_.span;
    if (tokens_.is_python()) {
      const bool has_own_line = tokens_[span.begin].indent && !tokens_.is(span.end, {";"});
      if (has_own_line) proposals_.wrap(span, fmt::format("if {}: ", guard.opposite), "", cost);
      return;
    }
    Strings openings{fmt::format("if ({}) ", guard.opposite)};
    if (proposals_.outline.enclosing(site_.statement, Statement::Kind::kLoop)) {
      for (const char* jump : {"continue", "break"})
        openings.push_back(fmt::format("if ({}) {}; ", guard.text, jump));
    }
    const bool needs_braces = statement_.is_sole_body;
    for (const std::string& opening : openings)
      proposals_.wrap(span, (needs_braces ? "{ " : "") + opening, needs_braces ? " }" : "", cost);
  }

  Strings other_values(const Term& term) const {
    const std::string text = tokens_.text(term.span);
    const bool is_answer_number = parse_real(answer_).has_value();
    Strings others;
    if (!answer_.empty() && (term.kind == Term::Kind::kString || (tokens_.is_python() && !is_answer_number)))
      others.push_back(fmt::format("\"{}{}\"", answer_, text.ends_with("\\n\"") ? "\\n" : ""));
    if (!proposals_.may_be_number(term)) return others;
    if (is_answer_number) others.push_back(answer_);
    extend(others, Strings{"0", "1"});
    extend(others, site_.values);
    if (term.binding >= Binding::kSum) extend(others, Strings{text + " + 1", text + " - 1"});
    return others;
  }

  void choose_value(const Term& term, const Place& place, const Guard& guard, double cost) {
    if (term.span.empty() || term.binding <= Binding::kChoice) return;
    const bool needs_brackets = place.floor > Binding::kChoice;
    for (const std::string& other : other_values(term)) {
      const std::string opening = tokens_.is_python() ? fmt::format("{} if {} else ", other, guard.text)
                                                      : fmt::format("{} ? {} : ", guard.text, other);
      proposals_.wrap(term.span, (needs_brackets ? "(" : "") + opening, needs_brackets ? ")" : "", cost);
    }
  }

  Proposals& proposals_;
  const Tokens& tokens_;
  const GuardSite& site_;
  const Statement& statement_;
  const std::string& answer_;
};

}  // namespace

std::vector<SourceEdit> propose_guards(const Outline& outline, const GuardSite& site, const NotedRuns& runs,
                                       const std::string& answer) {
  const Symptom none;
  Proposals proposals(outline, none);
  proposals.statement = site.statement;
  GuardWriter writer(proposals, site, answer);
  if (site.part->role == Part::Role::kCondition) {
    writer.guard_condition(runs);
  } else {
    writer.guard_statement(runs);
  }
  return proposals.take();
}

}  // namespace prejudge::syntax
