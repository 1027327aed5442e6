#include "common/parallel.h"
#include "grader/fix/advice.h"
#include "grader/fix/fault_locator.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

constexpr size_t kInputs = 128;
constexpr double kMostExpensiveEdit = 4;

/// What each step may take.
struct Allowance {
  Duration whole;
  Duration to_observe;
  Duration to_refute_trait;
  size_t edits;
  Margins margins;
};

constexpr Allowance kForAuthor{.whole = budgets::kSuspects,
                               .to_observe = 300ms,
                               .to_refute_trait = 900ms,
                               .edits = SIZE_MAX,
                               .margins = kNarrowMargins};
constexpr Allowance kForGrade{.whole = budgets::kGradedSuspects,
                              .to_observe = budgets::kGradedSuspects,
                              .to_refute_trait = budgets::kGradedSuspects,
                              .edits = 600,
                              .margins = kWideMargins};

/// Whether the edit widens a variable that one of `lines` names.
bool widens_any_on(const syntax::Outline& outline, const SourceEdit& edit, const std::set<uint64_t>& lines) {
  for (size_t i = 0; i < outline.tokens.code().end && !edit.widened.empty(); ++i) {
    const syntax::Declared* variable =
        lines.contains(outline.tokens[i].line) ? outline.find_variable(i) : nullptr;
    if (variable != nullptr && variable->statement == edit.statement) return true;
  }
  return false;
}

void study_hang(FaultLocator& locator, const Allowance& allowance, Clock::time_point deadline,
                Explanation& explanation) {
  run_until(deadline, [&] {
    locator.observe(0, allowance.to_observe);
    locator.add_traced_causes(explanation);
  });
}

void study_wrong_answer(FaultLocator& locator, const Allowance& allowance, Clock::time_point deadline,
                        Explanation& explanation) {
  run_until(deadline, [&] {
    locator.observe(kInputs, allowance.to_observe);
    locator.add_traced_causes(explanation);
    locator.add_common_trait(explanation, allowance.to_refute_trait);
  });
  const std::set<uint64_t> known = explanation.lines_with_causes();
  if (!known.empty() && !explanation.has(code::kSignedOverflow)) return;
  const auto is_wanted = [&](const SourceEdit& edit) {
    if (!known.empty()) return widens_any_on(locator.outline(), edit, known);
    return !edit.widened.empty() || (edit.cost <= kMostExpensiveEdit && locator.mutants().shares_build(edit));
  };
  run_until(deadline, [&] { locator.plan_search(is_wanted, allowance.edits).next_candidate(); });
  locator.add_narrow_type(explanation);
  if (known.empty()) explanation.suspects = locator.suspects(nullptr, explanation, Leads::kStrong);
}

void study(FailedSolution& failed) {
  Explanation& explanation = failed.explanation;
  const Verdict verdict = failed.smallest.judgement.verdict;
  const bool is_wrong = is_wrong_output(verdict);
  const bool is_slow =
      explanation.has(code::kTimeGrowsWithSize) || explanation.has(code::kTimeGrowsWithCases);
  // These may show far from the line that is at fault.
  const bool shows_elsewhere =
      explanation.has(code::kSignedOverflow) || explanation.has(code::kUninitialisedRead);
  const bool is_located = !explanation.lines_with_causes().empty() && !shows_elsewhere;
  if (failed.build.language->grammar == syntax::Grammar::kNone || is_located) return;
  if (!is_wrong && (!failed.hangs() || is_slow)) return;
  const bool is_graded = failed.judging.plan.is_graded();
  // Hundreds of edits would each take as long as that input does.
  if (is_graded && failed.smallest.test_case.input.size() > kLargestObservedInput) return;
  failed.judging.toolchain.prepare_drafts(failed.build);
  const Allowance& allowance = is_graded ? kForGrade : kForAuthor;
  const auto deadline = Clock::now() + allowance.whole;
  const Explanation before = explanation;
  try {
    FaultLocator locator(failed, allowance.margins);
    if (is_wrong) {
      study_wrong_answer(locator, allowance, deadline, explanation);
    } else {
      study_hang(locator, allowance, deadline, explanation);
    }
  } catch (const syntax::Unreadable&) {
    return;  // Nobody has asked for suspects, so their absence needs no word.
  }
  if (!is_graded || Clock::now() < deadline) return;
  explanation = before;
  explanation.note(code::kSearchGivenUp, fmt::format("the search for the line at fault was given up after {}",
                                                     format_duration(allowance.whole)));
}

/// The cache keeps it for the study.
void build_tracer(const Session& session, const Build& build) try {
  session.toolchain.prepare_drafts(build);
  const syntax::Outline outline(build.sources.files.at(build.sources.main), build.language->grammar);
  Mutants(session, build, outline).prepare();
} catch (const std::runtime_error&) {
  return;  // The study meets the same error.
}

}  // namespace

FailedSolution explain_and_prepare_study(const Session& session, const Build& build,
                                         const TestResults& results) {
  const bool is_studied = session.options.shrink && build.language->grammar != syntax::Grammar::kNone &&
                          is_wrong_output(results.failure.value().judgement.verdict);
  if (!is_studied || session.jobs == 1) return explain_failure(session, build, results);
  Background building([&] { build_tracer(session, build); });
  FailedSolution failed = explain_failure(session, build, results);
  if (failed.explanation.lines_with_causes().empty()) failed.attempt([&] { building.finish(); });
  return failed;
}

void name_suspects(FailedSolution& failed) {
  if (failed.judging.options.shrink) failed.attempt([&] { study(failed); });
}

}  // namespace prejudge
