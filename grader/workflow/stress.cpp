#include "grader/explain/explain.h"
#include "grader/results/conclude.h"
#include "grader/search/search.h"
#include "grader/spec/load.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

void require_inputs_and_answers(const JudgePlan& plan) {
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

/// Throws JudgeError if the search has shown nothing.
TestResults results_of(const FreshSearch& search, const JudgePlan& plan) {
  const auto& [tally, failure] = search.run;
  if (!failure && tally.cases == 0) {
    if (tally.discarded == 0 || search.inputs_run > 0)
      throw JudgeError("no case could be checked within the budget");
    throw JudgeError("no case could be checked: {} refused every input",
                     plan.inputs.is_guessed() ? "the reference or a validator" : "the validator");
  }
  TestResults results{.tests = {tally}, .planned = 1, .failure = failure, .caveats = search.caveats};
  if (failure) results.failed_test = fmt::format("run {}", search.spent.runs);
  if (failure && !search.can_replay) {
    results.caveats.add(
        caveat::kGeneratorIgnoresSeed,
        "the generator's inputs do not follow from its seed, so this search cannot be replayed");
  }
  return results;
}

StressFigures figures_of(const FreshSearch& search, const JudgePlan& plan, Program& solution) {
  return {.seed = plan.seed,
          .runs = search.run.failure ? search.spent.runs : search.inputs_run,
          .elapsed = search.spent.elapsed,
          .distinct_inputs = search.distinct_inputs,
          .warm_runs = solution.warm_audit().warm_runs(),
          .can_replay = search.can_replay};
}

}  // namespace

Record stress(const Session& session, const fs::path& solution) try {
  const JudgePlan& plan = session.plan;
  require_inputs_and_answers(plan);
  const Build build = session.build(session.request_for(solution));
  if (!build.program) return compile_error(session, build);

  check_reference_on_samples(session);
  const FreshSearch search = search_fresh_inputs(session, build, plan.seed, budget_of(session.options));
  const TestResults results = results_of(search, plan);

  Record record = conclude(session, build, results);
  record.stress = figures_of(search, plan, *build.program);
  session.status.show_verdict(record);
  if (results.failure) {
    add_explanation(explain_failure(session, build, results), record);
  } else {
    add_explanation(session, build, look_at_largest_input(session, build), record);
  }
  return record;
} catch (...) {
  return judge_error(session, session.request_for(solution));
}

}  // namespace prejudge
