#include "common/parallel.h"
#include "grader/fix/traits.h"
#include "testgen/groups/stress_inputs.h"
#include "testgen/shrink/fresh.h"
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
  const Format& format = *session.plan.inputs.format;
  Values failing_values;
  std::vector<Case> failing;
  for (const ObservedRun& observed : runs.failing) {
    if (observed.cases.size() != 1) continue;
    failing.push_back(observed.cases[0]);
    std::ranges::copy(observed.cases[0].values(), std::back_inserter(failing_values));
  }
  StressInputs fresh(format, session.plan.groups, session.plan.seed, failing_values);
  fresh.keep_small(1);
  Random random(session.plan.seed);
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

std::optional<Diagnostic> confirm_trait(const Session& session, Program& solution, const CommonTrait& trait,
                                        const ObservedRuns& runs, Duration time) {
  const std::vector<Case> cases = draw_cases_without(session, trait, runs);
  const Limits limits = session.plan.limits.within(runs.failing[0].time + kRefutersTimeout);
  std::atomic<size_t> passed = 0;
  const Spent spent = spend({cases.size(), time}, session.jobs, [&](uint64_t index) {
    const std::optional<Input> input = make_input(*session.plan.inputs.format, {&cases[index], 1});
    const std::optional<TestCase> test_case =
        input ? session.oracle.maker().prepare(*input, kRefutersTimeout) : std::nullopt;
    if (!test_case || (!test_case->answer && session.plan.reference)) return Next::kContinue;
    const Hint hint = session.oracle.probe(solution, *test_case, limits);
    if (hint.seems != Verdict::kAC) return Next::kStop;
    if (hint.was_checked) ++passed;
    return Next::kContinue;
  });
  if (spent.reason != StopReason::kRunsSpent || 2 * passed < cases.size()) return std::nullopt;
  return Diagnostic::cause(
      code::kFailsOnlyWhen,
      fmt::format("of the inputs that were tried, it fails only {}: on {} of {} like that, and on none of {} "
                  "or more others",
                  trait.words, trait.failing, counted(trait.failing + trait.spared, "input"),
                  std::max(trait.without, passed.load())));
}

}  // namespace prejudge
