#include "grader/workflow/suite_run.h"

#include "common/parallel.h"
#include "grader/workflow/sweep_budget.h"
#include "grader/workflow/turns.h"

namespace prejudge {
namespace {

/// A part of a sweep whose cases must be run in pieces is given up after this, and two time limits.
constexpr Duration kPiecesPatience = 2s;
/// Many cases together get this and a few times what they should need. Past that they are run in pieces.
constexpr Duration kLeastPieceTime = 60ms;
constexpr int kStartupsInPiece = 3;
/// A sweep's cases can be five times as dear from one part to the next.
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

  /// Returns the first failure in the suite's order.
  std::optional<Failure> run(Outcome& outcome) {
    const std::vector<Suite::Test>& tests = suite_.tests();
    size_t end = tests.size();
    if (session_.settings.keep_going) {
      run_where([&](size_t i) { return !tests[i].is_sweep; });
      // A solution that is too slow would take hours over a sweep, one case at a time.
      const auto too_slow = std::find_if(results_.begin(), results_.end(), [](const auto& result) {
        return result && result->verdict == Verdict::kTLE;
      });
      const auto limit = static_cast<size_t>(too_slow - results_.begin());
      run_where([&](size_t i) { return tests[i].is_sweep && i < limit; });
      if (std::any_of(results_.begin(), results_.end(), [](const auto& result) { return !result; }))
        outcome.caveats.add(caveat::kTestsNotRun, "the sweeps after the first time-out were not run");
    } else if (const std::optional<uint64_t> stopped = run_where([](size_t) { return true; })) {
      end = *stopped + 1;
    }
    outcome.tests.reserve(outcome.tests.size() + end);
    for (size_t i = 0; i < end; ++i) {
      if (std::optional<TestOutcome>& result = results_[i]) outcome.tests.push_back(std::move(*result));
    }
    return std::move(first_failure_);
  }

 private:
  std::optional<uint64_t> run_where(const std::function<bool(size_t)>& wanted) {
    return run_in_order(results_.size(), jobs_, [&](uint64_t index) {
      if (!wanted(index)) return Next::kContinue;
      const Suite::Test& test = suite_.tests()[index];
      session_.settings.progress("test " + test.name,
                                 static_cast<double>(index) / static_cast<double>(results_.size()));
      TestOutcome tally{.name = test.name, .is_sweep = test.is_sweep};
      Turns::Place place(turns_, index);
      std::optional<Failure> failure = run_test(index, place, tally);
      if (failure) place.end_suite();
      if (tally.was_run && !test.is_sweep) budget_.record_timed_test({tally.cases, tally.cpu});
      const std::lock_guard lock(mutex_);
      results_[index] = std::move(tally);
      if (!failure) return Next::kContinue;
      if (index < first_failed_) {
        first_failed_ = index;
        first_failure_ = std::move(failure);
      }
      return session_.settings.keep_going ? Next::kContinue : Next::kStop;
    });
  }

  std::optional<Failure> run_test(size_t index, Turns::Place& place, TestOutcome& tally) {
    Pacing pacing{.time_out = time_out_};
    if (!session_.settings.keep_going) {
      pacing.first_run = [&](const Challenge& challenge, const Limits& limits) {
        return place.judge_once(session_.referee, *build_.program, challenge, limits);
      };
    }
    return suite_.tests()[index].is_sweep ? run_sweep(index, pacing, tally)
                                          : run_part(index, 0, pacing, tally);
  }

  std::optional<Failure> run_sweep(size_t index, Pacing pacing, TestOutcome& tally) {
    const PlannedTest* planned = suite_.tests()[index].planned.get();
    if (planned == nullptr) return run_part(index, 0, pacing, tally);
    std::vector<size_t> parts{0};
    if (planned->has_thin_core() && budget_.thins_core(planned->part_size(0)))
      parts = {PlannedTest::kThinCore, PlannedTest::kRestOfCore};
    for (size_t part = 1; part < planned->parts(); ++part) parts.push_back(part);
    SweepBudget::History history;
    Duration granted{};
    for (const size_t part : parts) {
      const Duration before = tally.total_cpu;
      if (std::optional<Failure> failure = run_part(index, part, pacing, tally)) return failure;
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
      pacing.deadline = Clock::now() + 2 * session_.problem.limits.time + kPiecesPatience;
    }
    return std::nullopt;
  }

  bool passes_warm(const Challenge& challenge, TestOutcome& runs) {
    if (!suite_.is_warm() || challenge.input.size() > kLargestWarmInput) return false;
    const std::optional<Judgement> glance = session_.scout.glance(*build_.program, challenge);
    if (!glance || !session_.scout.is_clear_pass(*glance)) return false;
    runs.add(challenge, *glance);
    return true;
  }

  std::optional<Failure> run_part(size_t index, size_t part, const Pacing& pacing, TestOutcome& tally) {
    const auto judge = suite_.tests()[index].is_sweep ? judge_in_pieces : judge_whole;
    const std::vector<Challenge> challenges = suite_.challenges(index, part);
    tally.discarded += suite_.discarded(index, part);
    for (const Challenge& challenge : challenges) {
      if (!challenge.lightened.empty()) tally.lightened = challenge.lightened;
      TestOutcome runs;
      std::optional<Failure> failure;
      if (!passes_warm(challenge, runs))
        failure = judge(session_.referee, *build_.program, challenge, runs, pacing);
      tally.merge(runs);
      if (failure) return failure;
      tally.cut_short = tally.cut_short || runs.cases + runs.unchecked < challenge.cases;
    }
    return std::nullopt;
  }

  Session& session_;
  Suite& suite_;
  const Build& build_;
  unsigned jobs_;
  TimeOut time_out_;
  SweepBudget budget_;
  Turns turns_;
  std::mutex mutex_;
  std::vector<std::optional<TestOutcome>> results_;
  size_t first_failed_ = SIZE_MAX;
  std::optional<Failure> first_failure_;
};

}  // namespace

std::optional<Failure> run_suite(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                 TimeOut time_out, Outcome& outcome) {
  return SuiteRun(session, suite, build, jobs, time_out).run(outcome);
}

}  // namespace prejudge
