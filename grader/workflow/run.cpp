#include "grader/workflow/run.h"

#include "common/hash.h"
#include "grader/explain/causes.h"
#include "grader/explain/sanitizers.h"

namespace prejudge {

namespace {

/// The problem's test file with this very input, so that a saved failure can be run again without a
/// reference.
std::optional<TestCase> find_answered_test(const Problem& problem, const Content& input) {
  const std::string wanted = Hash().add(input).hex();
  for (const TestFile& file : problem.files) {
    const Content candidate = Content::of_user_file(file.input);
    if (file.answer.empty() || candidate.text(kKiB) != input.text(kKiB) ||
        Hash().add(candidate).hex() != wanted)
      continue;
    return TestCase{input, Content::of_user_file(file.answer), 1, file.checker};
  }
  return std::nullopt;
}

TestCase find_answer(Session& session, const Content& input, const Validation& validation) {
  const Problem& problem = session.problem;
  if (!problem.has_reference()) {
    if (std::optional<TestCase> test = find_answered_test(problem, input)) return *test;
  }
  if (validation.violation) return {.input = input, .limits_only = true};
  return session.referee.answers.attach(input, validation.cases, helper_limits(problem.limits).cpu);
}

}  // namespace

SingleRun run_once(Session& session, const fs::path& solution, const std::function<Content()>& read_input) {
  SingleRun result;
  result.outcome = assess(session, solution, [&](const Build& build, Outcome& outcome) {
    Referee& referee = session.referee;
    const Content input = read_input().held_open();
    const Validation validation = referee.inputs.validate(input);
    result.violation = validation.violation;
    if (result.violation && session.problem.interactor)
      throw UsageError("the input is not valid: " + describe(*result.violation));
    Counterexample run{{find_answer(session, input, validation)}};
    run.judgement = session.problem.interactor ? referee.judge_once(*build.program, run.test_case,
                                                                    session.problem.limits, Inspection::kOn)
                                               : referee.judge(*build.program, run.test_case);
    outcome.tests.emplace_back(TestOutcome{.name = "input"}).add(run.test_case, run.judgement);
    outcome.cases = outcome.tests[0].cases;
    outcome.verdict = run.judgement.verdict;
    outcome.reason = run.judgement.reason;
    session.note_skipped_validators(outcome.caveats);
    Explanation explanation;
    if (outcome.verdict != Verdict::kAC) {
      add_causes(session, build, solution, build_with_sanitizers(session, build, solution).get(), run, run,
                 explanation);
      if (run.judgement.cause) explanation.diagnostics.push_back(*run.judgement.cause);
    } else if (session.settings.sanitize) {
      sanitize_tests(session, build, solution, NamedInputs::one("input", run.test_case), 1, explanation);
    }
    outcome.add(explanation);
    if (result.violation && outcome.verdict == Verdict::kAC && !run.judgement.checked)
      outcome.caveats.add(caveat::kUncheckedAnswers,
                          "the answer went unchecked: an input that is not valid has none");
    result.run = std::move(run);
  });
  return result;
}

}  // namespace prejudge
