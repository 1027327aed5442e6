#include "grader/judge/input_programs.h"
#include "grader/search/beyond_samples.h"

namespace prejudge {
namespace {

/// Goes through the suite's small inputs, and goes on after a failure while points are at stake.
class SmallInputSearch : public InputSequence {
 public:
  SmallInputSearch(const Session& session, Suite& suite, const Build& build, TestResults& results)
      : session_(session),
        plan_(session.plan),
        suite_(suite),
        build_(build),
        results_(results),
        has_failed_(std::ranges::any_of(
            results.tests, [](const TestOutcome& test) { return test.verdict != Verdict::kAC; })) {}

  void run() {
    if (!is_anything_at_stake()) return;
    session_.status.show("trying small inputs");
    // Everybody in a class gets the same inputs, so none is drawn from a solution's own numbers.
    inputs_ = &suite_.small_inputs(numbers_in_sources(session_, plan_.is_graded() ? nullptr : &build_));
    const Budget whole{inputs_->size(), plan_.is_graded() ? budgets::kGraded : budgets::kSearch.time};
    Search all{.spent = {StopReason::kFound, 0, {}}};
    while (all.spent.reason == StopReason::kFound && first_ < whole.runs && is_anything_at_stake()) {
      Search some = search(session_, *build_.program, *this,
                           {whole.runs - first_, whole.time.value() - all.spent.elapsed});
      first_ += some.spent.runs;
      all.spent = {some.spent.reason, first_, all.spent.elapsed + some.spent.elapsed};
      all.inputs_run += some.inputs_run;
      all.run.tally.merge(some.run.tally);
      if (some.run.failure) charge(*inputs_->get(first_ - 1), std::move(*some.run.failure));
    }
    note_early_end(all, whole, results_.caveats);
    if (plan_.inputs.generator && !has_failed_ && all.spent.reason == StopReason::kRunsSpent)
      note_repeating_generator(all.inputs_run);
    add_to_results(std::move(all.run.tally));
  }

  std::optional<TestCase> make(uint64_t index) override {
    const SmallInputs::Entry* entry = inputs_->get(first_ + index);
    if (entry == nullptr) return std::nullopt;
    const auto is_at_stake = [&](size_t subtask) { return has_points(subtask); };
    if (has_failed_ && std::ranges::none_of(entry->subtasks, is_at_stake)) return std::nullopt;
    TestCase test_case = entry->test_case;
    // A checker's points are out of those of the first subtask that holds a test.
    if (!entry->subtasks.empty())
      test_case.checker = std::get<ScoreGroup>(suite_.scoring()->parts[entry->subtasks[0]].kind).checker;
    return test_case;
  }

 private:
  bool has_points(size_t subtask) const {
    return plan_.spec.subtasks[subtask].globs.empty() && results_.grade.subtasks[subtask].score > 0;
  }

  bool is_anything_at_stake() const {
    for (size_t i = 0; i < plan_.spec.subtasks.size(); ++i) {
      if (has_points(i)) return true;
    }
    return !has_failed_;
  }

  /// Of several failures, that of the first subtask is kept.
  void charge(const SmallInputs::Entry& entry, Failure failure) {
    size_t first_charged = SIZE_MAX;
    for (const size_t subtask : entry.subtasks) {
      if (results_.grade.subtasks[subtask].verdict == Verdict::kAC)
        first_charged = std::min(first_charged, subtask);
      results_.grade.add_to_subtask(subtask,
                                    {kSearchName, failure.judgement.verdict, failure.judgement.award});
    }
    has_failed_ = true;
    if (failure_ && first_charged >= subtask_of_failure_) return;
    subtask_of_failure_ = first_charged;
    failure_ = std::move(failure);
  }

  /// Where the guess cannot take over from such a generator, as in a batch.
  void note_repeating_generator(uint64_t inputs_run) {
    constexpr uint64_t kFewDistinct = 3;
    DistinctCases distinct(plan_.inputs.format.get());
    for (uint64_t index = 0; index < inputs_->size(); ++index) {
      if (const SmallInputs::Entry* entry = inputs_->get(index)) distinct.add(entry->test_case.input);
    }
    if (inputs_run <= 4 * kFewDistinct || distinct.count() > kFewDistinct) return;
    results_.caveats.add(
        caveat::kFewDistinctInputs,
        "the generator prints the same few inputs whatever its seed: seed it with its argument");
  }

  void add_to_results(TestOutcome tally) {
    if (!failure_ && inputs_->was_reference_too_slow())
      tally.lightened = "without inputs that are too much for the reference";
    tally.verdict = failure_ ? failure_->judgement.verdict : Verdict::kAC;
    if (failure_) tally.award = failure_->judgement.award;
    if (tally.was_run) results_.tests.push_back(std::move(tally));

    const std::vector<SubtaskGrade>& subtasks = results_.grade.subtasks;
    const auto first_failed =
        std::ranges::find_if(subtasks, [](const SubtaskGrade& each) { return each.verdict != Verdict::kAC; });
    const bool comes_first = first_failed != subtasks.end() && first_failed->failed_test == kSearchName;
    if (!failure_ || (results_.failure && !comes_first)) return;
    results_.failure = std::move(failure_);
    results_.failed_test = kSearchName;
  }

  const Session& session_;
  const JudgePlan& plan_;
  Suite& suite_;
  const Build& build_;
  TestResults& results_;
  bool has_failed_;
  SmallInputs* inputs_ = nullptr;
  /// Where the present stretch of the search began.
  uint64_t first_ = 0;
  std::optional<Failure> failure_;
  size_t subtask_of_failure_ = SIZE_MAX;
};

void search_in_place_of_suite(const Session& session, const Build& build, TestResults& results) {
  FreshSearch found = search_outward(session, build, session.plan.seed, budgets::kSearch);
  results.tests.push_back(found.run.tally);
  results.caveats.add_all(found.caveats);
  note_early_end(found, budgets::kSearch, results.caveats);
  if (!found.run.failure) return;
  results.failure = std::move(found.run.failure);
  results.failed_test = kSearchName;
}

/// Under --where, the variables that it does not name still have the samples' bounds.
void search_beyond_suite(const Session& session, const Build& build, TestResults& results) {
  const Budget budget{kRunsBeyondSamples, budgets::kSearch.time};
  Search found = search_beyond_samples(session, build, session.plan.seed, budget.runs, budget);
  note_early_end(found, budget, results.caveats);
  if (results.tests.empty() || results.tests.back().name != kSearchName)
    results.tests.push_back({.name = kSearchName, .is_timed = false});
  results.tests.back().merge(found.run.tally);
  if (!found.run.failure) return;
  results.failure = std::move(found.run.failure);
  results.failed_test = kSearchName;
}

}  // namespace

void search_after_tests(const Session& session, Suite& suite, const Build& build, TestResults& results) {
  const JudgePlan& plan = session.plan;
  if (plan.search == SearchAfterTests::kNone) return;
  ++results.planned;
  if (plan.search == SearchAfterTests::kFreshInputs) {
    if (!results.failure) search_in_place_of_suite(session, build, results);
    return;
  }
  const auto is_unchecked = [](const TestOutcome& test) { return test.unchecked > 0; };
  const bool checker_needs_answer = !plan.reference && std::ranges::any_of(results.tests, is_unchecked);
  const bool is_settled = results.failure && !plan.spec.is_scored();
  // A crash needs no answer.
  const bool may_find_crash = plan.is_for_author() && plan.inputs.has_known_bounds();
  if (is_settled || (checker_needs_answer && !may_find_crash)) return;
  SmallInputSearch(session, suite, build, results).run();
  if (!results.failure && !plan.inputs.wider.empty()) search_beyond_suite(session, build, results);
}

}  // namespace prejudge
