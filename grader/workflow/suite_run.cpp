#include "grader/workflow/suite_run.h"

#include <numeric>

#include "common/parallel.h"
#include "grader/workflow/sweep_budget.h"
#include "grader/workflow/timeout_gate.h"

namespace prejudge {
namespace {

/// A part of a sweep whose cases must be run in pieces is given up after this, and two time limits.
constexpr Duration kPiecesTimeout = 2s;
/// Many cases together get this and a few times what they should need. Past that they are run in pieces.
constexpr Duration kLeastPieceTime = 60ms;
constexpr int kStartupsInPiece = 3;
/// A sweep's cases can be five times as expensive from one part to the next.
constexpr int kTimesForeseen = 10;
/// A larger one is there for the limits, which only a fresh process can be held to.
constexpr uint64_t kLargestWarmInput = 8 * kKiB;

size_t count_sweeps(const Suite& suite) {
  return static_cast<size_t>(std::ranges::count_if(suite.tests(), &Suite::Test::is_sweep));
}

class SuiteRun {
 public:
  SuiteRun(Session& session, Suite& suite, const Build& build, unsigned jobs, TimeOut time_out)
      : session_(session),
        suite_(suite),
        build_(build),
        jobs_(jobs),
        time_out_(time_out),
        budget_(count_sweeps(suite)),
        results_(suite.tests().size()) {}

  /// Runs what has not been run yet, up to the first failure.
  void run_rest() {
    if (first_failure_ && !session_.settings.keep_going) return;
    std::vector<size_t> all(results_.size());
    std::iota(all.begin(), all.end(), 0);
    run_list(all, {.ends = [](const Mark& mark) { return mark.verdict != Verdict::kAC; }});
  }

  std::vector<Mark> examine(const ScoreGroup& group, const std::vector<size_t>& tests) {
    run_list(tests, {.ends = [&](const Mark& mark) { return group.stops_at_failure && mark.earns_nothing(); },
                     .group = &group});
    std::vector<Mark> marks;
    for (const size_t index : tests) {
      // A sweep is left out only after a time-out, which has ended its group.
      if (!results_[index]) break;
      marks.push_back(results_[index]->mark());
    }
    return marks;
  }

  /// Returns the first failure, in the order in which the tests were asked for.
  std::optional<Failure> finish(Outcome& outcome) {
    if (session_.settings.keep_going && order_.size() < results_.size())
      outcome.caveats.add(caveat::kTestsNotRun, "the sweeps after the first time-out were not run");
    outcome.tests.reserve(outcome.tests.size() + order_.size());
    for (const size_t index : order_) outcome.tests.push_back(std::move(results_[index].value()));
    return std::move(first_failure_);
  }

 private:
  /// How a list of tests is run.
  struct Round {
    /// Whether no later test is needed.
    std::function<bool(const Mark&)> ends;
    const ScoreGroup* group = nullptr;
  };
  struct Task {
    size_t index;
    const ScoreGroup* group;
  };

  void run_list(const std::vector<size_t>& tests, const Round& round) {
    std::vector<size_t> fresh;
    std::vector<size_t> timed;
    for (const size_t index : tests) {
      if (!results_[index]) fresh.push_back(index);
      copy_result_of_same(index);
      if (!results_[index] && !(session_.settings.keep_going && suite_.tests()[index].is_sweep))
        timed.push_back(index);
      if (results_[index] && !session_.settings.keep_going && round.ends(results_[index]->mark())) break;
    }
    first_failed_ = SIZE_MAX;
    run_at_once(timed, round);
    if (session_.settings.keep_going) run_at_once(sweeps_before_time_out(tests), round);
    bool has_ended = false;
    for (const size_t index : fresh) {
      // What other cores had finished by then must not show.
      if (has_ended) results_[index].reset();
      if (!results_[index]) continue;
      order_.push_back(index);
      has_ended = !session_.settings.keep_going && round.ends(results_[index]->mark());
    }
    if (!first_failure_) first_failure_ = std::exchange(failure_in_list_, std::nullopt);
  }

  void copy_result_of_same(size_t index) {
    const Suite::Test& test = suite_.tests()[index];
    if (results_[index] || !test.same_as || !results_[*test.same_as]) return;
    results_[index] = results_[*test.same_as];
    results_[index]->name = test.name;
  }

  /// A solution that is too slow would take hours over a sweep, one case at a time.
  std::vector<size_t> sweeps_before_time_out(const std::vector<size_t>& tests) const {
    std::vector<size_t> sweeps;
    for (const size_t index : tests) {
      if (!results_[index]) sweeps.push_back(index);
      if (results_[index] && results_[index]->verdict == Verdict::kTLE) break;
    }
    return sweeps;
  }

  /// `tests` ascend.
  void run_at_once(const std::vector<size_t>& tests, const Round& round) {
    TimeoutGate turns;
    const bool may_end = !session_.settings.keep_going && round.ends({.verdict = Verdict::kTLE});
    run_in_order(tests.size(), jobs_, [&](uint64_t position) {
      const size_t index = tests[position];
      const Suite::Test& test = suite_.tests()[index];
      session_.settings.progress("test " + test.name, static_cast<double>(order_.size() + position) /
                                                          static_cast<double>(results_.size()));
      TestOutcome tally{.name = test.name, .is_sweep = test.is_sweep};
      TimeoutGate::Place place(turns, position);
      Pacing pacing{.time_out = time_out_};
      if (may_end) {
        pacing.first_run = [&](const TestCase& test_case, const Limits& limits) {
          return place.judge_once(session_.referee, *build_.program, test_case, limits);
        };
      }
      const Task task{index, round.group};
      std::optional<Failure> failure =
          test.is_sweep ? run_sweep(task, pacing, tally) : run_part(task, 0, pacing, tally);
      const bool ends = may_end && round.ends(tally.mark());
      if (ends) place.end_suite();
      if (tally.was_run && !test.is_sweep) budget_.record_timed_test({tally.cases, tally.cpu});
      const std::lock_guard lock(mutex_);
      results_[index] = std::move(tally);
      if (failure && index < first_failed_) {
        first_failed_ = index;
        failure_in_list_ = std::move(failure);
      }
      return ends ? Next::kStop : Next::kContinue;
    });
  }

  std::optional<Failure> run_sweep(Task task, Pacing pacing, TestOutcome& tally) {
    const PlannedTest* planned = suite_.tests()[task.index].planned.get();
    if (planned == nullptr) return run_part(task, 0, pacing, tally);
    std::vector<size_t> parts{0};
    if (planned->has_thin_core() && budget_.thins_core(planned->part_size(0)))
      parts = {PlannedTest::kThinCore, PlannedTest::kRestOfCore};
    for (size_t part = 1; part < planned->parts(); ++part) parts.push_back(part);
    SweepBudget::History history;
    Duration granted{};
    for (const size_t part : parts) {
      const Duration before = tally.total_cpu;
      if (std::optional<Failure> failure = run_part(task, part, pacing, tally)) return failure;
      history.push_back({planned->part_size(part), tally.total_cpu - before});
      budget_.record_part(history.back(), granted);
      if (part == parts.back()) break;

      const bool is_whole = tally.lightened.empty() && tally.unchecked == 0 && !tally.cut_short;
      const std::optional<Duration> next =
          is_whole ? budget_.grant(history, planned->part_size(parts[history.size()])) : std::nullopt;
      tally.cut_short = !next;
      if (!next) break;
      granted = *next;
      // The core has shown what any one run needs at the least.
      pacing.piece = kLeastPieceTime +
                     kStartupsInPiece * std::min(budget_.startup().value_or(history[0].cpu), history[0].cpu);
      pacing.whole = *pacing.piece + kTimesForeseen * granted;
      pacing.deadline = Clock::now() + 2 * session_.problem.limits.time + kPiecesTimeout;
    }
    return std::nullopt;
  }

  bool passes_warm(const TestCase& test_case, TestOutcome& runs) {
    if (!suite_.is_warm() || test_case.input.size() > kLargestWarmInput) return false;
    const std::optional<Judgement> glance = session_.scout.glance(*build_.program, test_case);
    if (!glance || !session_.scout.is_clear_pass(*glance)) return false;
    runs.add(test_case, *glance);
    return true;
  }

  std::optional<Failure> run_part(Task task, size_t part, const Pacing& pacing, TestOutcome& tally) {
    const size_t index = task.index;
    const auto judge = suite_.tests()[index].is_sweep ? judge_in_pieces : judge_whole;
    std::vector<TestCase> test_cases = suite_.test_cases(index, part);
    tally.discarded += suite_.discarded(index, part);
    for (TestCase& test_case : test_cases) {
      if (task.group != nullptr && task.group->checker) test_case.checker = task.group->checker;
      if (!test_case.lightened.empty()) tally.lightened = test_case.lightened;
      TestOutcome runs;
      std::optional<Failure> failure;
      if (!passes_warm(test_case, runs))
        failure = judge(session_.referee, *build_.program, test_case, runs, pacing);
      tally.merge(runs);
      if (failure) return failure;
      tally.cut_short =
          tally.cut_short || (runs.unsteady == 0 && runs.cases + runs.unchecked < test_case.cases);
    }
    return std::nullopt;
  }

  Session& session_;
  Suite& suite_;
  const Build& build_;
  unsigned jobs_;
  TimeOut time_out_;
  SweepBudget budget_;
  std::mutex mutex_;
  std::vector<std::optional<TestOutcome>> results_;
  /// The tests that have a result.
  std::vector<size_t> order_;
  size_t first_failed_ = SIZE_MAX;
  std::optional<Failure> failure_in_list_;
  std::optional<Failure> first_failure_;
};

}  // namespace

std::optional<Failure> run_suite(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                 TimeOut time_out, Outcome& outcome) {
  SuiteRun run(session, suite, build, jobs, time_out);
  run.run_rest();
  return run.finish(outcome);
}

std::optional<Failure> run_subtasks(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                    Outcome& outcome) {
  SuiteRun run(session, suite, build, jobs, TimeOut::kRepeatAtOnce);
  outcome.grade = grade_by(*suite.scoring(), [&](const ScoreGroup& group, const std::vector<size_t>& tests) {
    return run.examine(group, tests);
  });
  run.run_rest();
  return run.finish(outcome);
}

}  // namespace prejudge
