#include "grader/explain/explain.h"

#include "grader/explain/causes.h"
#include "grader/explain/growth.h"
#include "grader/explain/sanitizers.h"
#include "grader/explain/shrink.h"

namespace prejudge {
namespace {

/// Where the answer has one line for each case, the case that the differing line belongs to.
std::string locate_case(const Problem& problem, const Failure& failure) {
  const TestCase& test_case = failure.test_case;
  const std::optional<Difference>& difference = failure.judgement.difference;
  if (!problem.format || !difference || !test_case.answer || test_case.cases < 2) return {};
  if (failure.judgement.beyond_whitespace) return {};
  uint64_t lines = 0;
  test_case.answer->for_each_block([&](std::string_view block) {
    lines += static_cast<uint64_t>(std::count(block.begin(), block.end(), '\n'));
  });
  if (lines != test_case.cases) return {};
  InputBuilder builder(*problem.format);
  uint64_t number = 0;
  validate(*problem.format, test_case.input, [&](const Case& values) {
    if (++number == difference->expected_line) builder.add(values);
  });
  return builder.last_case();
}

}  // namespace

Explainer::Explainer(Session& session, const Build& build, fs::path solution, unsigned jobs,
                     Counterexample& found, Explanation& explanation)
    : session_(session),
      build_(build),
      solution_(std::move(solution)),
      jobs_(jobs),
      found_(found),
      explanation_(explanation),
      original_(found) {}

void Explainer::build_sanitized() {
  sanitized_ = build_with_sanitizers(session_, build_, solution_);
}

void Explainer::shrink_input() {
  if (!is_shrinkable()) return;
  if (jobs_ > 1) building_.emplace([this] { build_sanitized(); });
  if (!session_.settings.shrink) return;
  session_.settings.progress("shrinking the failing input", std::nullopt);
  // Then no smaller input would fail, and the search for one would take its whole budget.
  const bool has_too_many_cases =
      is_slow() &&
      measure_growth_with_cases(session_, *build_.program, original_.test_case.cases, explanation_);
  if (!has_too_many_cases) shrink(session_, *build_.program, jobs_, found_, explanation_);
}

void Explainer::find_causes() {
  throw_if_cancelled();
  session_.settings.progress("looking for the cause", std::nullopt);
  if (building_) {
    building_->finish();
  } else if (is_shrinkable()) {
    build_sanitized();
  }
  add_causes(session_, build_, solution_, sanitized_.get(), found_, original_, explanation_);
  if (found_.shrinking != Counterexample::Shrinking::kNone) return;
  if (is_slow() && explanation_.growth.empty() && !explanation_.has(code::kUninitialisedRead))
    measure_growth_with_size(session_, *build_.program, original_.test_case, explanation_);
  found_.failing_case = locate_case(session_.problem, found_);
}

}  // namespace prejudge
