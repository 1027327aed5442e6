#include "grader/explain/explain.h"
#include "grader/results/conclude.h"
#include "grader/search/beyond_samples.h"
#include "grader/spec/load.h"
#include "grader/suite/run_tests.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

void require_inputs_and_answers(const JudgePlan& plan) {
  if (plan.tests_limits_only()) return;
  if (!plan.can_judge_any_input())
    throw UsageError("stress needs answers: name a reference in the spec, or pass --against");
  if (!plan.can_make_inputs()) require_format(plan.spec, "without --generator, stress");
}

void check_reference_on_samples(const Session& session) {
  for (const TestFile& file : session.plan.files) {
    if (file.is_sample && !file.answer.empty())
      session.referee.check_reference(TestCase::of(file), file.name);
  }
}

Budget budget_of(const Options& options) {
  if (options.runs) return {*options.runs, options.search_time};
  return {.time = options.search_time.value_or(budgets::kStress)};
}

/// Random inputs are seldom large. Where large ones are what the plan is for, its suite comes first.
bool starts_with_suite(const JudgePlan& plan) {
  return plan.inputs.has_stated_bounds() || plan.tests_limits_only();
}

/// Throws JudgeError if the search has shown nothing.
void add_search(const FreshSearch& search, const JudgePlan& plan, TestResults& results) {
  const auto& [tally, failure] = search.run;
  const bool has_tested_limits = tally.was_run && (!plan.reference || starts_with_suite(plan));
  if (!failure && tally.cases == 0 && !has_tested_limits) {
    if (tally.discarded == 0 || search.inputs_run > 0)
      throw JudgeError("no case could be checked within the budget");
    throw JudgeError("no case could be checked: {} refused every input",
                     plan.inputs.is_guessed() ? "the reference or a validator" : "the validator");
  }
  results.tests.push_back(tally);
  ++results.planned;
  results.failure = failure;
  results.caveats.add_all(search.caveats);
  if (failure) results.failed_test = fmt::format("run {}", search.spent.runs);
  if (failure && !search.can_replay) {
    results.caveats.add(
        caveat::kGeneratorIgnoresSeed,
        "the generator's inputs do not follow from its seed, so this search cannot be replayed");
  }
}

StressFigures figures_of(const FreshSearch& search, const JudgePlan& plan, Program& solution) {
  return {.seed = plan.seed,
          .runs = search.run.failure ? search.spent.runs : search.inputs_run,
          .elapsed = search.spent.elapsed,
          .distinct_inputs = search.distinct_inputs,
          .warm_runs = solution.warm_audit().warm_runs(),
          .can_replay = search.can_replay};
}

/// The tests of a seed come before its first run.
StressFigures figures_of_suite(const JudgePlan& plan, Clock::time_point started) {
  return {.seed = plan.seed,
          .runs = 1,
          .elapsed = std::chrono::duration_cast<Duration>(Clock::now() - started),
          .can_replay = !plan.inputs.generator};
}

}  // namespace

Record stress(const Session& session, const fs::path& solution) try {
  const JudgePlan& plan = session.plan;
  require_inputs_and_answers(plan);
  const Build build = session.build(session.request_for(solution));
  if (!build.program) return compile_error(session, build);

  check_reference_on_samples(session);
  const auto started = Clock::now();
  std::optional<Suite> suite;
  TestResults results;
  if (starts_with_suite(plan)) {
    suite.emplace(session, Suite::Use::kOnce);
    results = run_in_suite_order(session, *suite, *build.program, Until::kFirstFailure);
  }
  StressFigures figures = figures_of_suite(plan, started);
  if (!results.failure) {
    const FreshSearch search = search_outward(session, build, plan.seed, budget_of(session.options));
    add_search(search, plan, results);
    figures = figures_of(search, plan, *build.program);
  }

  Record record = conclude(session, build, results);
  record.stress = figures;
  session.status.show_verdict(record);
  if (results.failure) {
    add_explanation(explain_failure(session, build, results), record);
  } else if (suite && std::ranges::any_of(results.tests, &TestOutcome::unchecked)) {
    add_explanation(session, build, look_again(session, *suite, build, results), record);
  } else {
    add_explanation(session, build, look_at_largest_input(session, build), record);
  }
  return record;
} catch (...) {
  return judge_error(session, session.request_for(solution));
}

}  // namespace prejudge
