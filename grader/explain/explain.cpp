#include "grader/explain/explain.h"

#include "common/parallel.h"
#include "grader/explain/clues.h"
#include "grader/explain/sanitizers.h"
#include "grader/explain/shrink.h"
#include "grader/setup/examples.h"
#include "grader/setup/resolve.h"
#include "grader/spec/load.h"
#include "grader/suite/run_tests.h"
#include "testgen/infer/widen.h"

namespace prejudge {
namespace {

/// Where the answer has one line for each case, the case that the differing line belongs to.
std::string locate_case(const JudgePlan& plan, const Failure& failure) {
  const TestCase& test_case = failure.test_case;
  const std::optional<Difference>& difference = failure.judgement.difference;
  if (!plan.inputs.format || !difference || !test_case.answer || test_case.cases < 2) return {};
  if (failure.judgement.beyond_whitespace) return {};
  uint64_t lines = 0;
  test_case.answer->for_each_block(
      [&](std::string_view block) { lines += static_cast<uint64_t>(std::ranges::count(block, '\n')); });
  if (lines != test_case.cases) return {};
  InputBuilder builder(*plan.inputs.format);
  uint64_t number = 0;
  validate(*plan.inputs.format, test_case.input, [&](const Case& values) {
    if (++number == difference->expected_line) builder.add(values);
  });
  return builder.last_case();
}

/// The report reads it later, and a test file may be saved again meanwhile, even by us.
Failure held_open(Failure failure) {
  TestCase& test_case = failure.test_case;
  test_case.input = test_case.input.held_open();
  if (test_case.answer) test_case.answer = test_case.answer->held_open();
  return failure;
}

void shrink_and_find_causes(FailedSolution& failed) {
  const Session& session = failed.searching();
  Program& solution = *failed.build.program;
  const TestCase& original = failed.original.test_case;
  Explanation& explanation = failed.explanation;
  const bool was_forbidden = failed.original.judgement.verdict == Verdict::kRF;
  const bool may_shrink = session.options.shrink && !was_forbidden;
  const bool is_slow = may_shrink && failed.original.judgement.verdict == Verdict::kTLE;

  std::shared_ptr<Program> sanitized;
  Background building([&] {
    if (!was_forbidden) sanitized = build_with_sanitizers(session, failed.build);
  });
  if (session.jobs == 1) building.finish();

  if (may_shrink) session.status.show("shrinking the failing input");
  // Then no smaller input would fail, and the search for one would take its whole budget.
  const bool has_too_many_cases =
      is_slow && measure_growth_with_cases(session, solution, original.cases, explanation);
  if (may_shrink && !has_too_many_cases) shrink(session, solution, failed.smallest, explanation);

  throw_if_cancelled();
  session.status.show("looking for the cause");
  building.finish();
  add_causes(session, failed.build, sanitized.get(), failed.smallest, failed.original, explanation);
  if (failed.smallest.was_shrunk()) return;
  if (is_slow && explanation.growth.empty() && !explanation.has(code::kUninitialisedRead))
    measure_growth_with_size(session, solution, original, explanation);
  failed.smallest.failing_case = locate_case(session.plan, failed.smallest);
}

/// For a failure whose smaller inputs came from a guess that was made for it.
void note_what_shrinking_assumed(FailedSolution& failed) {
  const Session& searching = failed.searching();
  Explanation& explanation = failed.explanation;
  // Times on inputs from a guess are worth showing only where they establish a cause.
  if (!has_item(explanation.diagnostics, Diagnostic::Kind::kCause, &Diagnostic::kind))
    explanation.growth.clear();
  if (!failed.smallest.was_shrunk() && explanation.growth.empty()) return;

  searching.referee.maker.inputs.note_skipped_validators(explanation.caveats);
  if (searching.plan.inputs.format) return note_guess(searching.plan, explanation.caveats);
  explanation.caveats.add(caveat::kShrunkWithoutFormat,
                          "no format could be guessed, so lines and words were removed and numbers lowered: "
                          "the small input may break a rule of the problem");
}

/// Whether its input comes from a format that is wider than the guess.
bool fails_beyond_samples(const FailedSolution& failed) {
  const TestCase& original = failed.original.test_case;
  const auto allows = [&](const WiderFormat& wider) {
    return !validate(*wider.format, original.input).violation;
  };
  return failed.narrowed && !original.is_given &&
         std::ranges::any_of(failed.judging.plan.inputs.wider, allows);
}

void note_broken_rules(FailedSolution& failed) {
  constexpr size_t kMostNamed = 6;
  Strings broken = rules_broken(*failed.judging.plan.inputs.format, *failed.searching().plan.inputs.format,
                                failed.smallest.test_case.input);
  if (broken.empty()) return;
  if (broken.size() > kMostNamed) {
    broken.resize(kMostNamed);
    broken.emplace_back("and more");
  }
  failed.explanation.note(
      code::kBeyondSamples,
      fmt::format("this input breaks what held in every sample: {}. Check that the statement allows it. If "
                  "not, rule it out with --where, or with an assert in the brute force",
                  join(broken, "; ")));
}

void advise_on_folder(const std::string& failed_test, FailedSolution& failed) {
  const JudgePlan& plan = failed.judging.plan;
  const bool lacks_brute_force =
      !failed.searching().plan.can_judge_any_input() && !plan.caveats.has(caveat::kReferenceNotUsed);
  const bool needs_brute_force =
      !plan.tests_limits_only() || is_wrong_output(failed.original.judgement.verdict);
  if (lacks_brute_force && needs_brute_force && failed.judging.options.shrink)
    failed.explanation.note(
        code::kNotShrunk,
        "with a brute force beside the solution, such as brute.py, the input would be shrunk");

  const auto test = std::ranges::find(plan.files, failed_test, &TestFile::name);
  if (test == plan.files.end() || !may_be_own_output(*test, failed.build.request.path)) return;
  failed.explanation.note(
      code::kAnswerFileDisputed,
      fmt::format("{} is taken for the right answer; if the solution itself once printed it, delete it",
                  fs::path(test->answer).filename().string()));
}

void save_inputs(FailedSolution& failed) {
  const Failure& sure = failed.searching().plan.inputs.is_guessed() ? failed.original : failed.smallest;
  const SavedInputs saved = save_failure(failed.judging, failed.build.request.path, failed.smallest, sure);
  failed.smallest.saved_as = saved.smallest;
  failed.smallest.original_saved_as = saved.original;
}

}  // namespace

void FailedSolution::attempt(const std::function<void()>& step) {
  if (was_given_up) return;
  try {
    return step();
  } catch (const Cancelled&) {
    if (!judging.plan.is_for_author() || !was_interrupted()) throw;
    explanation.note(code::kInterrupted, "Ctrl-C ended the search for a smaller input and for the cause");
  } catch (const std::exception& error) {
    explanation.note(code::kSearchGivenUp,
                     fmt::format("the search for the cause was given up: {}", error.what()));
  }
  was_given_up = true;
}

FailedSolution explain_failure(const Session& session, const Build& build, const TestResults& results) {
  const JudgePlan& plan = session.plan;
  FailedSolution failed{session, build, held_open(results.failure.value())};
  failed.attempt([&] {
    std::optional<JudgePlan> narrower = plan_shrinking(session, build.request.path, results);
    if (narrower) failed.narrowed.emplace(session.with_plan(std::move(*narrower)));
    shrink_and_find_causes(failed);
  });

  if (fails_beyond_samples(failed)) {
    note_broken_rules(failed);
  } else if (failed.narrowed && failed.narrowed->plan.inputs.is_guessed()) {
    note_what_shrinking_assumed(failed);
  }
  failed.explanation.add(failed.smallest.judgement.cause);
  if (failed.original.judgement.verdict == Verdict::kPE && plan.spec.site == Site::kUva)
    failed.explanation.note(code::kUvaPresentation, "UVa may call this a wrong answer");
  if (plan.spec.solution_folder) advise_on_folder(results.failed_test, failed);
  if (plan.is_for_author()) save_inputs(failed);
  return failed;
}

}  // namespace prejudge
