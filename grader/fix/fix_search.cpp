#include "common/parallel.h"
#include "grader/fix/advice.h"
#include "grader/fix/fix_tester.h"
#include "grader/fix/further_edits.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

constexpr size_t kInputsForFix = 320;
constexpr Duration kTimeToObserveForFix = 700ms;
constexpr Duration kTimeToRefute = 3s;
/// Many edits pass a few fixed tests by accident, so there only the more natural ones are tried.
constexpr double kMostExpensiveOnFixedTests = 4;
/// An edit that makes the answers right leaves a slow solution slow, and each such trial takes the time
/// limit.
constexpr int kMostTrialsStoppedByLimits = 2;

class FixSearch {
 public:
  explicit FixSearch(FailedSolution& failed)
      : session_(failed.judging),
        failed_(failed),
        explanation_(failed.explanation),
        locator_(failed, kNarrowMargins),
        tester_(failed, locator_) {}

  void run() {
    session_.toolchain.prepare_drafts(failed_.build);
    const auto deadline = Clock::now() + budget_;
    run_until(deadline,
              [&] { locator_.observe(kInputsForFix, std::min(kTimeToObserveForFix, budget_ / 8)); });
    run_until(deadline, [&] {
      locator_.add_traced_causes(explanation_);
      locator_.add_common_trait(explanation_, std::min(kTimeToRefute, budget_ / 8));
    });
    const auto is_wanted = [&](const SourceEdit& edit) {
      return tester_.has_fresh_inputs() || edit.cost <= kMostExpensiveOnFixedTests;
    };
    EditSearch* planned = nullptr;
    if (!run_until(deadline, [&] { planned = &locator_.plan_search(is_wanted); })) {
      return explanation_.note(
          code::kNoFix,
          fmt::format(
              "no fix was found within {}, which listing this source's edits took up; --for gives it longer",
              format_duration(budget_)));
    }
    EditSearch& search = *planned;
    try {
      search_in_stages(search, deadline);
    } catch (const Cancelled&) {
      name_lines();
      throw;
    }
    name_lines();
    if (!fix_) return explanation_.note(code::kNoFix, why_no_fix(search));
    if (explanation_.fix->is_weak) warn_of_weak_evidence(search);
  }

 private:
  void name_lines() {
    locator_.add_narrow_type(explanation_);
    explanation_.suspects = locator_.suspects(fix_ ? &*fix_ : nullptr, explanation_, Leads::kAny);
  }

  bool may_go_on(Clock::time_point deadline) const {
    return !fix_ && Clock::now() < deadline && stopped_trials_ < kMostTrialsStoppedByLimits;
  }

  /// Each stage may take half of the time that is left, and what they leave goes back to the single edits.
  void search_in_stages(EditSearch& singles, Clock::time_point deadline) {
    const auto halfway = [&] { return Clock::now() + (deadline - Clock::now()) / 2; };
    // Larger edits would fit a few fixed tests too easily.
    if (tester_.has_fresh_inputs()) {
      search_and_test(singles, halfway());
      for (const SourceEdit* first : find_partial_mends(singles.effects()))
        try_further([&] { return plan_second_edits(locator_, *first); }, halfway());
      try_further([&] { return plan_guards(locator_, session_.jobs); }, halfway());
    }
    search_and_test(singles, deadline);
  }

  void try_further(const std::function<EditPlan()>& make_plan, Clock::time_point deadline) {
    EditPlan plan;
    if (!may_go_on(deadline) || !run_until(deadline, [&] { plan = make_plan(); })) return;
    EditSearch search(locator_.mutants(), plan.runs, plan.edits, locator_.outline().tokens.is_python(),
                      session_.jobs, session_.status);
    search_and_test(search, deadline);
    further_tried_ += search.tried();
  }

  /// A trial that has begun is finished.
  void search_and_test(EditSearch& search, Clock::time_point deadline) {
    while (may_go_on(deadline)) {
      const SourceEdit* edit = nullptr;
      if (!run_until(deadline, [&] { edit = search.next_candidate(); })) edit = search.take_candidate();
      if (edit == nullptr) return;
      if (test(*edit, search)) fix_ = *edit;
    }
  }

  bool test(const SourceEdit& edit, EditSearch& search) {
    FixTrial trial = tester_.test(edit);
    if (trial.failure) learn_from(*trial.failure, trial.fix, search);
    if (trial.holds) explanation_.fix = std::move(trial.fix);
    return trial.holds;
  }

  void learn_from(const Failure& failure, const Fix& refuted, EditSearch& search) {
    const JudgePlan& plan = session_.plan;
    const Judgement own = session_.referee.judge_once(*failed_.build.program, failure.test_case, plan.limits);
    if (exceeded_limit(failure.judgement.verdict) && exceeded_limit(own.verdict)) {
      ++stopped_trials_;
      near_miss_ = fmt::format(
          "; an edit of line {} mends the small inputs, but a large one gets {} with or without it",
          refuted.changes[0].line, verdict_code(failure.judgement.verdict));
      return;
    }
    ObservedRun observed = observed_run(plan, kNarrowMargins, {failure.test_case, own});
    observed.time = std::max(observed.time, observed_run(plan, kNarrowMargins, failure).time);
    locator_.add_refutation(observed, own.verdict == Verdict::kAC);
    search.refute(std::move(observed), own.verdict == Verdict::kAC);
  }

  std::string why_no_fix(const EditSearch& search) const {
    if (search.is_exhausted() || !near_miss_.empty())
      return fmt::format("no fix was found among {}{}",
                         counted(search.tried() + further_tried_, "small edit"), near_miss_);
    return fmt::format("no fix was found within {}, in which {} of {} were tried; --for gives it longer",
                       format_duration(budget_), with_commas(search.tried()),
                       counted(search.total(), "small edit"));
  }

  void warn_of_weak_evidence(const EditSearch& search) {
    const auto flawless = static_cast<uint64_t>(std::ranges::count_if(
        search.effects(), [](const TriedEdit& tried) { return tried.effect.is_flawless(); }));
    const std::string rivals =
        flawless > 1 ? fmt::format(", as did {}", counted(flawless - 1, "other edit")) : "";
    const std::string passed = tester_.has_fresh_inputs()
                                   ? "only a few distinct inputs"
                                   : "just " + counted(explanation_.fix->tests, "fixed test");
    explanation_.add(Diagnostic::warning(
        code::kWeakFix, fmt::format("the evidence for this fix is weak: it passed {}{}. It may fit them by "
                                    "accident; {} would let it be tried on more",
                                    passed, rivals, what_is_missing())));
  }

  std::string_view what_is_missing() const {
    const JudgePlan& plan = session_.plan;
    if (plan.caveats.has(caveat::kReferenceNotUsed)) return "a brute force that passes the samples";
    if (!plan.can_judge_any_input()) return "a brute force";
    return plan.inputs.has_declared_format() ? "wider bounds" : "a generator or a spec";
  }

  const Session& session_;
  const Duration budget_ = session_.options.search_time.value_or(budgets::kFix);
  const FailedSolution& failed_;
  Explanation& explanation_;
  FaultLocator locator_;
  FixTester tester_;
  std::optional<SourceEdit> fix_;
  size_t further_tried_ = 0;
  int stopped_trials_ = 0;
  std::string near_miss_;
};

}  // namespace

void look_for_fix(FailedSolution& failed) {
  const auto decline = [&](const std::string& why) {
    failed.explanation.note(code::kNoFix, "no fix was looked for: " + why);
  };
  const Verdict verdict = failed.smallest.judgement.verdict;
  if (failed.build.language->grammar == syntax::Grammar::kNone)
    return decline("fix edits C, C++, Python and Java");
  if (verdict == Verdict::kRF) return decline("the solution does what a judge forbids");
  if (exceeded_limit(verdict) && !failed.hangs())
    return decline("only large inputs pass a limit, and that takes more than a small edit");
  failed.attempt([&] {
    try {
      FixSearch(failed).run();
    } catch (const syntax::Unreadable& error) {
      decline(error.what());
    }
  });
}

}  // namespace prejudge
