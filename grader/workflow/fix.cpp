#include "grader/workflow/fix.h"

#include "common/error.h"
#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/workflow/apply_fix.h"
#include "grader/workflow/fix_proof.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

constexpr size_t kInputs = 320;
constexpr Duration kTimeToObserve = 700ms;
constexpr Duration kTimeToRefute = 3s;
/// Many edits pass a few fixed tests by accident, so there only the more natural ones are tried.
constexpr double kMostExpensiveOnFixedTests = 4;
/// An edit that makes the answers right leaves a slow solution slow, and each such proof takes the time
/// limit.
constexpr int kMostProofsStoppedByLimits = 2;

class FixSearch {
 public:
  FixSearch(Session& session, Session& searching, const FailedSolution& failed, unsigned jobs,
            Explanation& explanation)
      : session_(session),
        failed_(failed),
        explanation_(explanation),
        locator_(searching, failed, jobs),
        prover_(session, searching, failed, locator_, jobs) {}

  void run() {
    const Duration budget = session_.settings.fix_budget;
    const auto deadline = Clock::now() + budget;
    run_until(deadline, [&] { locator_.observe(kInputs, std::min(kTimeToObserve, budget / 8)); });
    run_until(deadline, [&] {
      locator_.add_traced_causes(explanation_);
      locator_.add_common_trait(explanation_, std::min(kTimeToRefute, budget / 8));
    });
    const auto is_wanted = [&](const SourceEdit& edit) {
      return prover_.has_fresh_inputs() || edit.cost <= kMostExpensiveOnFixedTests;
    };
    EditSearch* planned = nullptr;
    if (!run_until(deadline, [&] { planned = &locator_.plan_search(is_wanted); })) {
      return explanation_.note(
          code::kNoFix,
          fmt::format(
              "no fix was found within {}, which listing this source's edits took up; --for gives it longer",
              format_duration(budget)));
    }
    EditSearch& search = *planned;
    try {
      search_and_prove(search, deadline);
    } catch (const Cancelled&) {
      name_lines();
      throw;
    }
    name_lines();
    if (proved_ == nullptr) return explanation_.note(code::kNoFix, why_no_fix(search));
    if (explanation_.fix->is_weak) warn_of_weak_evidence(search);
    if (session_.settings.applies_fix) apply_fix(session_, failed_.build, failed_.path, explanation_);
  }

 private:
  void name_lines() {
    locator_.add_narrow_type(explanation_);
    explanation_.suspects = locator_.suspects(proved_, explanation_, Leads::kAny);
  }

  /// A proof that has begun is finished.
  void search_and_prove(EditSearch& search, Clock::time_point deadline) {
    while (Clock::now() < deadline && stopped_proofs_ < kMostProofsStoppedByLimits) {
      const SourceEdit* edit = nullptr;
      if (!run_until(deadline, [&] { edit = search.next_candidate(); })) edit = search.take_candidate();
      if (edit == nullptr) return;
      if (prove(*edit, search)) {
        proved_ = edit;
        return;
      }
    }
  }

  bool prove(const SourceEdit& edit, EditSearch& search) {
    Proof proof = prover_.prove(edit);
    if (proof.failure) learn_from(*proof.failure, proof.fix, search);
    if (proof.holds) explanation_.fix = std::move(proof.fix);
    return proof.holds;
  }

  void learn_from(const Failure& failure, const Fix& refuted, EditSearch& search) {
    const Problem& problem = session_.problem;
    const Judgement own =
        session_.referee.judge_once(*failed_.build.program, failure.test_case, problem.limits);
    if (exceeded_limit(failure.judgement) && exceeded_limit(own)) {
      ++stopped_proofs_;
      near_miss_ = fmt::format(
          "; an edit of line {} mends the small inputs, but a large one gets {} with or without it",
          refuted.changes[0].line, verdict_code(failure.judgement.verdict));
      return;
    }
    ObservedRun observed = observed_run(problem, {failure.test_case, own});
    observed.time = std::max(observed.time, observed_run(problem, failure).time);
    search.refute(std::move(observed), own.verdict == Verdict::kAC);
  }

  std::string why_no_fix(const EditSearch& search) const {
    if (search.is_exhausted() || !near_miss_.empty())
      return fmt::format("no fix was found among {}{}", counted(search.tried(), "small edit"), near_miss_);
    return fmt::format("no fix was found within {}, in which {} of {} were tried; --for gives it longer",
                       format_duration(session_.settings.fix_budget), with_commas(search.tried()),
                       counted(search.total(), "small edit"));
  }

  void warn_of_weak_evidence(const EditSearch& search) {
    const auto flawless = static_cast<uint64_t>(std::ranges::count_if(
        search.effects(), [](const TriedEdit& tried) { return tried.effect.is_flawless(); }));
    const std::string rivals =
        flawless > 1 ? fmt::format(", as did {}", counted(flawless - 1, "other edit")) : "";
    const std::string passed = prover_.has_fresh_inputs()
                                   ? "only a few distinct inputs"
                                   : "just " + counted(explanation_.fix->tests, "fixed test");
    explanation_.diagnostics.push_back(Diagnostic::warning(
        code::kWeakFix, fmt::format("the evidence for this fix is weak: it passed {}{}. It may fit them by "
                                    "accident; {} would let it be tried on more",
                                    passed, rivals, what_is_missing())));
  }

  std::string_view what_is_missing() const {
    const Problem& problem = session_.problem;
    if (problem.caveats.has(caveat::kReferenceNotUsed)) return "a brute force that passes the samples";
    if (!problem.can_judge_any_input()) return "a brute force";
    return problem.has_declared_format() ? "wider bounds" : "a generator or a spec";
  }

  Session& session_;
  const FailedSolution& failed_;
  Explanation& explanation_;
  FaultLocator locator_;
  FixProver prover_;
  const SourceEdit* proved_ = nullptr;
  int stopped_proofs_ = 0;
  std::string near_miss_;
};

}  // namespace

void look_for_fix(Session& session, Session& searching, const FailedSolution& failed, unsigned jobs,
                  Explanation& explanation) {
  const auto decline = [&](const std::string& why) {
    explanation.note(code::kNoFix, "no fix was looked for: " + why);
  };
  const Verdict verdict = failed.smallest.judgement.verdict;
  if (failed.build.language->grammar == syntax::Grammar::kNone)
    return decline("fix edits C, C++, Python and Java");
  if (verdict == Verdict::kRF) return decline("the solution does what a judge forbids");
  if (exceeded_limit(failed.smallest.judgement) && !failed.hangs())
    return decline("only large inputs pass a limit, and that takes more than a small edit");
  try {
    FixSearch(session, searching, failed, jobs, explanation).run();
  } catch (const syntax::Unreadable& error) {
    decline(error.what());
  }
}

}  // namespace prejudge
