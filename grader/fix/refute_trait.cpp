#include "grader/fix/refute_trait.h"

#include "common/parallel.h"
#include "testgen/shrink/neighbours.h"
#include "testgen/suite/stress_inputs.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

constexpr size_t kCasesWithout = 400;
/// Where the domain is small, there are no more.
constexpr uint64_t kMostDraws = 4000;
constexpr Duration kRefutersTimeout = 200ms;

/// Different cases that lack the trait. Every other one is a step or two from a failing case.
std::vector<Case> draw_cases_without(const Session& session, const CommonTrait& trait,
                                     const ObservedRuns& runs) {
  const Format& format = session.problem.format.value();
  Values failing_values;
  std::vector<Case> failing;
  for (const ObservedRun& observed : runs.failing) {
    if (observed.cases.size() != 1) continue;
    failing.push_back(observed.cases[0]);
    std::ranges::copy(observed.cases[0].values(), std::back_inserter(failing_values));
  }
  StressInputs fresh(format, session.problem.groups, session.settings.seed, failing_values);
  fresh.keep_small(1);
  Random random(session.settings.seed);
  std::set<Case> seen;
  std::vector<Case> cases;
  const auto offer = [&](const std::optional<Case>& values) {
    if (values && !trait.holds(*values) && seen.insert(*values).second) cases.push_back(*values);
  };
  for (uint64_t draw = 0; draw < kMostDraws && cases.size() < kCasesWithout; ++draw) {
    throw_if_cancelled();
    const std::optional<Input> input = fresh.make(draw);
    const std::optional<std::vector<Case>> drawn =
        input ? read_cases(format, Content(input->text)) : std::nullopt;
    if (!drawn || drawn->empty()) continue;
    offer(drawn->front());
    std::optional<Case> near =
        neighbour_of(format, failing[random.below(failing.size())], drawn->front(), random);
    if (near && trait.holds(*near)) near = neighbour_of(format, *near, drawn->front(), random);
    offer(near);
  }
  return cases;
}

}  // namespace

std::optional<Diagnostic> confirm_trait(Session& session, Program& solution, const CommonTrait& trait,
                                        const ObservedRuns& runs, unsigned jobs, Duration time) {
  const auto deadline = Clock::now() + time;
  Referee& referee = session.scout.referee;
  const std::vector<Case> cases = draw_cases_without(session, trait, runs);
  Limits limits = session.problem.limits;
  limits.time = std::min(limits.time, runs.failing[0].time + kRefutersTimeout);
  std::atomic<size_t> passed = 0;
  const std::optional<uint64_t> stopped = run_in_order(cases.size(), jobs, [&](uint64_t index) {
    if (Clock::now() > deadline) return Next::kStop;
    const std::optional<Input> input = make_input(*session.problem.format, {&cases[index], 1});
    if (!input || !referee.inputs.accept(Content(input->text))) return Next::kContinue;
    const TestCase test_case = referee.answers.attach(*input, kRefutersTimeout);
    if (!test_case.answer && session.problem.has_reference()) return Next::kContinue;
    const Judgement judgement = referee.probe(solution, test_case, limits);
    if (judgement.verdict != Verdict::kAC) return Next::kStop;
    if (judgement.checked) ++passed;
    return Next::kContinue;
  });
  if (stopped || 2 * passed < cases.size()) return std::nullopt;
  return Diagnostic::cause(
      code::kFailsOnlyWhen,
      fmt::format("of the inputs that were tried, it fails only {}: on {} of {} like that, and on none of {} "
                  "or more others",
                  trait.words, trait.failing, counted(trait.failing + trait.spared, "input"),
                  std::max(trait.without, passed.load())));
}

}  // namespace prejudge
