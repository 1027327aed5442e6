#include "grader/judge/scout.h"

#include "common/hash.h"

namespace prejudge {
namespace {

/// A longer run gains little from being warm.
constexpr Duration kLongestGlance = 250ms;
/// A warm runtime has its libraries loaded and compiled, and a copy has not yet touched all of its memory.
constexpr int kTimeToSpare = 4;
constexpr int kMemoryToSpare = 2;

std::string digest(const std::optional<Content>& content) {
  return content ? Hash().add(*content).hex() : "";
}

}  // namespace

OutputDigest OutputDigest::of(const Failure& failure) {
  const RunResult& run = failure.judgement.run;
  return {digest(failure.test_case.answer), run.succeeded() ? digest(run.output) : ""};
}

std::optional<Judgement> Scout::glance(Program& solution, const TestCase& test_case) {
  if (referee.start() == Start::kCold || solution.warm_audit().is_cold()) return std::nullopt;
  Limits brief = referee.problem().limits;
  brief.time = std::min(brief.time / kTimeToSpare, kLongestGlance);
  Judgement judgement = referee.probe(solution, test_case, brief);
  if (exceeded_limit(judgement) || (judgement.verdict == Verdict::kAC && !is_clear_pass(judgement)))
    solution.warm_audit().record_waste();
  return judgement;
}

bool Scout::is_clear_pass(const Judgement& glance) const {
  const bool has_room = glance.run.memory <= referee.problem().limits.memory / kMemoryToSpare;
  return glance.verdict == Verdict::kAC && (has_room || !glance.run.was_warm);
}

void Scout::distrust(const fs::path& helper) {
  Program* program = helpers_.find(helper);
  if (program != nullptr && program->warm_audit().warm_runs() > 0)
    program->warm_audit().record_disagreement();
}

bool Scout::confirms_legal(const Content& input) {
  const Problem& problem = referee.problem();
  if (referee.start() == Start::kCold) return true;
  if (fresh_.inputs.run_filter(input)) {
    if (problem.filter) distrust(*problem.filter);
    if (problem.may_make_illegal_inputs && problem.reference) distrust(*problem.reference);
    return false;
  }
  if (!fresh_.inputs.run_validators(input)) return true;
  for (const fs::path& validator : problem.validators) distrust(validator);
  return false;
}

bool Scout::confirms(const Failure& failure) {
  const Problem& problem = referee.problem();
  const auto& [test_case, judgement] = failure;
  if (!confirms_legal(test_case.input)) return false;
  // A dialogue with a fresh solution is fresh throughout.
  if (referee.start() == Start::kCold || problem.interactor || !judgement.checked) return true;
  TestCase again = test_case;
  if (problem.reference && test_case.answer)
    again = fresh_.answers.attach(test_case.input, test_case.cases, helper_limits(problem.limits).cpu);
  const bool is_same_answer = digest(again.answer) == digest(test_case.answer);
  if (problem.checker.program) {
    const std::optional<Comparison> comparison = fresh_.compare(again, judgement.run.output);
    if (comparison && comparison->rejects()) return true;
  } else if (is_same_answer) {
    return true;
  }
  distrust(is_same_answer ? problem.checker.program->path : problem.reference.value());
  return false;
}

bool Scout::confirms_generated(const Content& input, uint64_t seed) {
  const fs::path& path = referee.problem().generator.value();
  if (referee.start() == Start::kCold || helpers_.get(path, "the generator").warm_audit().warm_runs() == 0)
    return true;
  const std::string printed = digest(fresh_.inputs.run_generator(seed));
  if (printed == digest(input) || printed != digest(fresh_.inputs.run_generator(seed))) return true;
  distrust(path);
  return false;
}

void Scout::explain_away(Program& solution, const OutputDigest& warm, const Failure& fresh) {
  const Problem& problem = referee.problem();
  const OutputDigest cold = OutputDigest::of(fresh);
  const bool printed_alike = cold.output == warm.output && !problem.interactor;
  if (printed_alike && cold.answer != warm.answer && problem.reference) {
    distrust(*problem.reference);
  } else if (printed_alike && problem.checker.program) {
    distrust(problem.checker.program->path);
  } else if (solution.warm_audit().warm_runs() > 0) {
    solution.warm_audit().record_disagreement();
  }
}

}  // namespace prejudge
