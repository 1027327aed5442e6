#include "grader/judge/oracle.h"

#include "common/hash.h"

namespace prejudge {

Hint Oracle::probe(Program& solution, const TestCase& test_case, const Limits& limits,
                   const Strings& arguments) {
  Judgement seen =
      warm_.judge_started(solution, test_case, limits, Inspection::kOff, warm_.start_, arguments);
  return {seen.verdict, seen.checked, seen.is_discarded, seen.difference.has_value(), std::move(seen.run)};
}

TestRun Oracle::confirm(Program& solution, const TestCase& test_case, const std::optional<OutputDigest>& seen,
                        const Pacing& pacing) {
  TestRun run = judge_test_case(warm_, solution, test_case, pacing);
  if (run.failure) return with_fresh_helpers(solution, test_case, std::move(run), pacing);
  if (seen && is_warm() && run.tally.unsteady == 0) distrust_culprit(solution, test_case, *seen);
  return run;
}

TestRun Oracle::judge(Program& solution, const TestCase& test_case, Pacing pacing) {
  // A large timed test is there for the limits, which only a fresh process can be held to.
  constexpr uint64_t kLargestTimedInput = 8 * kKiB;
  const bool tests_limits = test_case.is_timed && test_case.input.size() > kLargestTimedInput;
  if (!keeps_warm(solution) || tests_limits) return confirm(solution, test_case, std::nullopt, pacing);

  const Limits& limits = plan().limits;
  Judgement seen =
      warm_.judge_started(solution, test_case, warm_limits(limits), Inspection::kOff, Start::kWarm);
  if (is_clear_pass(seen, limits)) return {TestOutcome::of(test_case, seen)};
  if (seen.verdict == Verdict::kAC || exceeded_limit(seen.verdict)) {
    solution.warm_audit().record_waste();
    if (seen.verdict == Verdict::kTLE) pacing.whole = kUsualPieceTime;
    return confirm(solution, test_case, std::nullopt, pacing);
  }
  if (seen.run.was_warm) return confirm(solution, test_case, OutputDigest::of(test_case, seen.run), pacing);

  // The audit has made that a fresh process already. It stands even if the solution does not always fail.
  TestRun again = confirm(solution, test_case, std::nullopt, pacing);
  if (again.failure || again.tally.unsteady > 0) return again;
  return with_fresh_helpers(solution, test_case, TestRun::of(test_case, std::move(seen)), pacing);
}

/// `run` is the failure of a fresh solution among warm helpers.
TestRun Oracle::with_fresh_helpers(Program& solution, const TestCase& test_case, TestRun run,
                                   const Pacing& pacing) {
  if (!is_warm()) return run;
  if (!is_generated_afresh(test_case)) {
    const std::optional<TestCase> other = fresh_.maker.generate(test_case.generator_seed.value());
    return other ? judge_test_case(fresh_, solution, *other, pacing) : TestRun();
  }
  if (fresh_helpers_agree(run.failure.value())) return run;
  if (!test_case.is_given && !fresh_.maker.inputs.accept(test_case.input)) return {};
  return judge_test_case(fresh_, solution, answered_afresh(test_case), pacing);
}

/// If so, the failure gets the fresh answer.
bool Oracle::fresh_helpers_agree(Failure& failure) {
  const auto& [test_case, judgement] = failure;
  if (!test_case.is_given && !is_legal_afresh(test_case.input)) return false;
  if (plan().spec.interactor) return true;  // A dialogue with a fresh solution is fresh throughout.

  TestCase fresh = answered_afresh(test_case);
  const bool is_same_answer =
      !test_case.answer || (fresh.answer && are_same(*fresh.answer, *test_case.answer));
  const std::optional<Helper>& checker = plan().checker.program;
  bool agree = is_same_answer || !judgement.checked;
  if (checker && judgement.checked)
    agree = fresh_.compare(fresh, judgement.run.output).value_or(Comparison()).rejects();
  if (!agree) distrust(is_same_answer ? checker->path : plan().reference.program.value());
  if (agree) failure.test_case = std::move(fresh);
  return agree;
}

bool Oracle::is_legal_afresh(const Content& input) {
  const ProblemSpec& spec = plan().spec;
  if (fresh_.maker.inputs.accept(input)) return true;
  if (spec.filter) distrust(*spec.filter);
  for (const fs::path& validator : spec.validators) distrust(validator);
  if (plan().inputs.is_guessed() && plan().reference.program) distrust(*plan().reference.program);
  return false;
}

/// A generator that does not repeat itself cannot be held to it.
bool Oracle::is_generated_afresh(const TestCase& test_case) {
  if (!test_case.generator_seed) return true;
  const fs::path& generator = plan().inputs.generator.value();
  if (helpers_.get(generator, "the generator").warm_audit().warm_runs() == 0) return true;
  const auto generate = [&] { return fresh_.maker.inputs.run_generator(*test_case.generator_seed); };
  const Content printed = generate();
  if (are_same(printed, test_case.input) || !are_same(printed, generate())) return true;
  distrust(generator);
  return false;
}

TestCase Oracle::answered_afresh(TestCase test_case) {
  if (!test_case.is_answered_by_program || !test_case.answer) return test_case;
  const Duration timeout = longest_reference_wait(plan().limits);
  test_case.answer = fresh_.maker.answers.attach(test_case.input, test_case.cases, timeout).answer;
  return test_case;
}

void Oracle::distrust_culprit(Program& solution, const TestCase& test_case, const OutputDigest& seen) {
  const RunResult cold = fresh_.judge_once(solution, test_case, plan().limits).run;
  const Culprit culprit = find_culprit(seen, OutputDigest::of(test_case, cold), plan());
  if (culprit == Culprit::kReference) return distrust(plan().reference.program.value());
  if (culprit == Culprit::kChecker) return distrust(plan().checker.program->path);
  if (solution.warm_audit().warm_runs() > 0) solution.warm_audit().record_disagreement();
}

void Oracle::distrust(const fs::path& helper) {
  Program* program = helpers_.find(helper);
  if (program != nullptr && program->warm_audit().warm_runs() > 0)
    program->warm_audit().record_disagreement();
}

}  // namespace prejudge
