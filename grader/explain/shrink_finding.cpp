#include "common/parallel.h"
#include "grader/explain/sanitizers.h"
#include "testgen/shrink/shrinker.h"
#include "testgen/text/validate.h"

namespace prejudge {

std::optional<std::string> shrink_finding(const Session& session, Program& sanitized, const Build& build,
                                          const Content& input, const Diagnostic& finding) {
  // The solution has passed, so nobody expects a long wait.
  constexpr Duration kLongestSearch = 3s;
  constexpr uint64_t kLongestShown = 200;
  const JudgePlan& plan = session.plan;
  if (!plan.inputs.format || !plan.is_for_author() || !session.options.shrink) return std::nullopt;
  std::optional<std::vector<Case>> cases = read_cases(*plan.inputs.format, input);
  if (!cases) return std::nullopt;

  const auto observe = [&](const Input& smaller) -> Observation {
    const TestCase test_case{.input = Content(smaller.text), .cases = smaller.cases};
    const std::optional<Diagnostic> found = find_with_sanitizers(session, sanitized, build, test_case);
    if (!found || found->code != finding.code || found->line != finding.line) return {Trial::kPasses};
    return {session.oracle.maker().inputs.accept(test_case.input) ? Trial::kFails : Trial::kUnknown};
  };
  session.status.show("shrinking the input");
  Shrinker shrinker(*plan.inputs.format, {}, std::move(*cases), observe, {.jobs = session.jobs});
  run_until(Clock::now() + std::min(session.options.shrink_time, kLongestSearch), [&] { shrinker.run(); });
  std::string smallest = shrinker.smallest().text;
  return smallest.size() <= kLongestShown ? std::optional(std::move(smallest)) : std::nullopt;
}

}  // namespace prejudge
