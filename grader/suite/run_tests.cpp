#include "grader/suite/run_tests.h"

#include <numeric>

#include "common/parallel.h"
#include "grader/suite/test_runner.h"

namespace prejudge {
namespace {

/// Runs lists of tests side by side, and keeps each test's result for the lists that follow.
class SuiteRun {
 public:
  SuiteRun(const Session& session, Suite& suite, Program& solution, Until until)
      : session_(session),
        suite_(suite),
        runner_(session, suite, solution),
        keeps_going_(until == Until::kLastTest),
        tallies_(suite.tests().size()) {}

  std::vector<Mark> run_group(const ScoreGroup& group, const std::vector<size_t>& tests) {
    const auto ends = [&](const Mark& mark) {
      return !keeps_going_ && group.stops_at_failure && mark.earns_nothing();
    };
    run_list(tests, {ends, group.checker});
    std::vector<Mark> marks;
    for (const size_t index : tests) {
      // A sweep is left out only after a time-out, which has ended its group.
      if (!tallies_[index]) break;
      marks.push_back(tallies_[index]->mark());
    }
    return marks;
  }

  /// Runs what has not been run yet. The failure is the first in the order in which the tests were asked for.
  TestResults finish() {
    std::vector<size_t> all(tallies_.size());
    std::iota(all.begin(), all.end(), 0);
    const auto ends = [&](const Mark& mark) { return !keeps_going_ && mark.verdict != Verdict::kAC; };
    if (!results_.failure || keeps_going_) run_list(all, {ends});

    if (keeps_going_ && order_.size() < all.size())
      results_.caveats.add(caveat::kTestsNotRun,
                           "after the time-out, the tests of many small cases were not run");
    if (runner_.ran_out_of_time()) {
      results_.caveats.add(caveat::kSearchCutShort, "the tests of many small cases were stopped after {}",
                           format_duration(budgets::kGraded));
    }
    results_.planned = all.size();
    results_.tests = mapped(order_, [&](size_t index) { return std::move(tallies_[index].value()); });
    return std::move(results_);
  }

 private:
  /// How a list of tests is run.
  struct Round {
    /// Whether no later test is needed.
    std::function<bool(const Mark&)> ends;
    std::shared_ptr<const Checker> checker;
  };

  void run_list(const std::vector<size_t>& tests, const Round& round) {
    std::vector<size_t> fresh;
    std::vector<size_t> first;
    for (const size_t index : tests) {
      if (!tallies_[index]) fresh.push_back(index);
      copy_result_of_same(index);
      const bool waits_for_timed_tests = keeps_going_ && suite_.tests()[index].is_sweep;
      if (!tallies_[index] && !waits_for_timed_tests) first.push_back(index);
      if (tallies_[index] && round.ends(tallies_[index]->mark())) break;
    }
    run_side_by_side(first, round);
    if (keeps_going_) run_side_by_side(sweeps_before_time_out(tests), round);
    run_side_by_side(sweeps_to_finish(tests, round), round);
    keep_results(fresh, round);
  }

  void keep_results(const std::vector<size_t>& fresh, const Round& round) {
    bool has_ended = false;
    for (const size_t index : fresh) {
      // What other cores had finished by then must not show.
      if (has_ended) {
        tallies_[index].reset();
        unfinished_.erase(index);
      }
      if (!tallies_[index]) continue;
      order_.push_back(index);
      has_ended = round.ends(tallies_[index]->mark());
    }
    if (!results_.failure && failure_in_list_) {
      results_.failure = std::move(failure_in_list_->second);
      results_.failed_test = suite_.tests()[failure_in_list_->first].name;
    }
    failure_in_list_.reset();
  }

  void copy_result_of_same(size_t index) {
    const Suite::Test& test = suite_.tests()[index];
    if (tallies_[index] || !test.same_as || !tallies_[*test.same_as]) return;
    tallies_[index] = tallies_[*test.same_as];
    tallies_[index]->name = test.name;
  }

  /// A solution that is too slow would take hours over a sweep, one case at a time.
  std::vector<size_t> sweeps_before_time_out(const std::vector<size_t>& tests) const {
    std::vector<size_t> sweeps;
    for (const size_t index : tests) {
      if (!tallies_[index]) sweeps.push_back(index);
      if (tallies_[index] && tallies_[index]->verdict == Verdict::kTLE) break;
    }
    return sweeps;
  }

  std::vector<size_t> sweeps_to_finish(const std::vector<size_t>& tests, const Round& round) const {
    std::vector<size_t> sweeps;
    for (const size_t index : tests) {
      const std::optional<TestOutcome>& tally = tallies_[index];
      if (tally && (tally->verdict == Verdict::kTLE || round.ends(tally->mark()))) return {};
      if (unfinished_.contains(index)) sweeps.push_back(index);
    }
    return sweeps;
  }

  /// `tests` ascend.
  void run_side_by_side(const std::vector<size_t>& tests, const Round& round) {
    TimeoutGate gate;
    const bool time_out_ends = round.ends({.verdict = Verdict::kTLE});
    run_in_order(tests.size(), session_.jobs, [&](uint64_t position) {
      const size_t index = tests[position];
      session_.status.show("test " + suite_.tests()[index].name, order_.size() + position, tallies_.size());
      TimeoutGate::Place place(gate, position);
      const TestRunner::Task task{index, round.checker, time_out_ends ? &place : nullptr};
      const Mark mark = record(index, tallies_[index] ? runner_.finish_sweep(task) : runner_.run(task));
      if (!round.ends(mark)) return Next::kContinue;
      place.end_suite();
      return Next::kStop;
    });
  }

  Mark record(size_t index, TestRun run) {
    const Suite::Test& test = suite_.tests()[index];
    const std::lock_guard lock(mutex_);
    std::optional<TestOutcome>& tally = tallies_[index];
    unfinished_.erase(index);
    if (!tally && !run.failure && runner_.leaves_rest(index)) unfinished_.insert(index);
    if (!tally) tally = {.name = test.name, .is_timed = !test.is_sweep};
    tally->merge(run.tally);
    if (run.failure && (!failure_in_list_ || index < failure_in_list_->first))
      failure_in_list_ = {index, std::move(*run.failure)};
    return tally->mark();
  }

  const Session& session_;
  Suite& suite_;
  TestRunner runner_;
  bool keeps_going_;
  std::mutex mutex_;
  std::vector<std::optional<TestOutcome>> tallies_;
  /// The tests that have a tally.
  std::vector<size_t> order_;
  /// The sweeps among them of which the runner has left a part.
  std::set<size_t> unfinished_;
  /// With the index of its test.
  std::optional<std::pair<size_t, Failure>> failure_in_list_;
  TestResults results_;
};

}  // namespace

TestResults run_tests(const Session& session, Suite& suite, Program& solution) {
  suite.stop_preparing();
  SuiteRun run(session, suite, solution, session.plan.keeps_going ? Until::kLastTest : Until::kFirstFailure);
  Grade grade;
  if (const ScoreGroup* top = suite.scoring())
    grade = grade_by(*top, std::bind_front(&SuiteRun::run_group, &run));
  TestResults results = run.finish();
  results.grade = std::move(grade);
  suite.note_tests_in_no_subtask(results.caveats);
  return results;
}

TestResults run_in_suite_order(const Session& session, Suite& suite, Program& solution, Until until) {
  return SuiteRun(session, suite, solution, until).finish();
}

}  // namespace prejudge
