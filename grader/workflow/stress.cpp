#include "grader/workflow/stress.h"

#include "grader/explain/sanitizers.h"
#include "grader/spec/load.h"
#include "grader/workflow/investigate.h"
#include "testgen/suite/sources.h"

namespace prejudge {
namespace {

void check_reference_on_samples(Session& session) {
  for (const TestFile& file : session.problem.files) {
    if (!file.is_sample || file.answer.empty()) continue;
    session.referee.check_reference(
        {Content::of_user_file(file.input), Content::of_user_file(file.answer), 1, file.checker}, file.name);
  }
}

/// An array that is one too short can give right answers, and only the largest input passes its end.
void sanitize_maximal_input(Session& session, const Build& build, Outcome& outcome) {
  constexpr uint64_t kCandidates = 8;
  const Problem& problem = session.problem;
  if (!problem.format || problem.generator || build.language->sanitize_flags.empty()) return;
  const TestGroup group{.name = "max", .kind = TestGroup::Kind::kMax, .count = kCandidates};
  const CaseSource source = make_source(*problem.format, group, session.settings.seed, 1);
  Case values;
  for (uint64_t i = 0; i < source.size; ++i) {
    const std::optional<Input> input =
        source.make(i, values) ? make_input(*problem.format, {&values, 1}) : std::nullopt;
    if (!input || input->cases == 0 || !session.referee.inputs.accept(Content(input->text))) continue;
    const TestCase test_case{.input = Content(input->text), .answer = Content()};
    if (std::optional<Diagnostic> warning =
            sanitize_briefly(session, build, outcome.solution, test_case, "the largest input"))
      outcome.diagnostics.push_back(std::move(*warning));
    return;
  }
}

/// As investigate().
bool try_stressing(Session& session, const Build& build, const SearchBudget& budget, TimeOut time_out,
                   Outcome& outcome) {
  check_reference_on_samples(session);
  SearchResult result = search_for_failure(session, build, budget, time_out);
  outcome.stress = result.figures;
  outcome.cases = result.tally.cases;
  outcome.planned_tests = 1;
  outcome.tests = {result.tally};
  outcome.caveats.add_all(result.caveats);
  if (result.failure) {
    outcome.failed_test = fmt::format("run {}", result.figures.runs);
    if (!result.figures.can_replay) {
      outcome.caveats.add(
          caveat::kGeneratorIgnoresSeed,
          "the generator's inputs do not follow from its seed, so this search cannot be replayed");
    }
    return investigate(session, build, std::move(*result.failure), session.settings.jobs, outcome);
  }
  if (result.tally.cases == 0) {
    const char* refuser =
        session.problem.may_make_illegal_inputs ? "the reference or a validator" : "the validator";
    throw JudgeError(result.tally.discarded > 0 && result.figures.runs == 0
                         ? fmt::format("no case could be checked: {} refused every input", refuser)
                         : "no case could be checked within the budget");
  }
  sanitize_maximal_input(session, build, outcome);
  return true;
}

}  // namespace

Outcome stress_solution(Session& session, const fs::path& solution, const SearchBudget& budget) {
  const Problem& problem = session.problem;
  if (!problem.can_judge_any_input())
    throw UsageError("stress needs answers: name a reference in the spec, or pass --against");
  if (!problem.generator) require_format(problem, "without --generator, stress");
  return assess(session, solution, [&](const Build& build, Outcome& outcome) {
    examine_until_certain(session, outcome, [&](TimeOut time_out) {
      return try_stressing(session, build, budget, time_out, outcome);
    });
  });
}

}  // namespace prejudge
