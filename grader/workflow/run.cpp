#include "common/hash.h"
#include "grader/explain/clues.h"
#include "grader/explain/sanitizers.h"
#include "grader/results/conclude.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

namespace {

/// The problem's test file with this very input, so that a saved failure can be run again without a
/// reference.
std::optional<TestCase> find_answered_test(const JudgePlan& plan, const Content& input) {
  for (const TestFile& file : plan.files) {
    const Content candidate = Content::of_user_file(file.input);
    const bool starts_alike = !file.answer.empty() && candidate.text(kKiB) == input.text(kKiB);
    if (starts_alike && are_same(candidate, input))
      return TestCase{input, Content::of_user_file(file.answer), 1, file.checker};
  }
  return std::nullopt;
}

TestCase find_answer(const Session& session, const Content& input, const Validation& validation) {
  const JudgePlan& plan = session.plan;
  if (!plan.reference) {
    if (std::optional<TestCase> test = find_answered_test(plan, input)) return *test;
  }
  if (validation.violation) return {.input = input, .limits_only = true};
  return session.referee.maker.answers.attach(input, validation.cases, longest_reference_wait(plan.limits));
}

Explanation explain_run(const Session& session, const Build& build, const Counterexample& run) {
  Explanation explanation;
  if (run.judgement.verdict != Verdict::kAC) {
    add_causes(session, build, build_with_sanitizers(session, build).get(), run, run, explanation);
    explanation.add(run.judgement.cause);
  } else if (session.options.sanitize) {
    sanitize_tests(session, build, NamedInputs::one("input", run.test_case), explanation);
  }
  return explanation;
}

Record run_built(const Session& session, const Build& build, const Content& input) {
  constexpr uint64_t kShownOutput = 16 * kKiB;
  Referee& referee = session.referee;
  const bool is_dialogue = session.plan.spec.interactor.has_value();
  const Validation validation = referee.maker.inputs.validate(input);
  const std::optional<std::string> fault =
      validation.violation ? std::optional(describe(*validation.violation)) : std::nullopt;
  if (fault && is_dialogue) throw UsageError("the input is not valid: " + *fault);

  Counterexample run{{find_answer(session, input, validation)}};
  run.judgement = is_dialogue ? referee.judge_alone(*build.program, run.test_case)
                              : referee.judge(*build.program, run.test_case);
  TestRun tallied = TestRun::of(run.test_case, run.judgement);
  tallied.tally.name = "input";
  TestResults results{.tests = {tallied.tally}, .planned = 1, .failure = std::move(tallied.failure)};
  referee.maker.inputs.note_skipped_validators(results.caveats);
  if (fault && !results.failure && !run.judgement.checked)
    results.caveats.add(caveat::kUncheckedAnswers,
                        "the answer went unchecked: an input that is not valid has none");

  Record record = conclude(session, build, results);
  add_explanation(session, build, explain_run(session, build, run), record);
  record.single_run = {Evidence::of(run, kShownOutput), fault};
  return record;
}

Record without_run(Record record) {
  record.single_run.emplace();
  return record;
}

}  // namespace

Record run_once(const Session& session, const fs::path& solution,
                const std::function<Content()>& read_input) try {
  const Build build = session.build(session.request_for(solution));
  if (!build.program) return without_run(compile_error(session, build));
  return run_built(session, build, read_input().held_open());
} catch (...) {
  return without_run(judge_error(session, session.request_for(solution)));
}

}  // namespace prejudge
