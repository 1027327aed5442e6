#include "grader/suite/test_runner.h"

namespace prejudge {
namespace {

/// A part of a sweep whose cases must be run in pieces is given up after this, and two time limits.
constexpr Duration kPiecesTimeout = 2s;
/// Many cases together get this and a few times what they should need. Past that they are run in pieces.
constexpr Duration kLeastPieceTime = 60ms;
constexpr int kStartupsInPiece = 3;
/// A sweep's cases can be five times as expensive from one part to the next.
constexpr int kTimesForeseen = 10;

size_t count_sweeps(const Suite& suite) {
  return static_cast<size_t>(std::ranges::count_if(suite.tests(), &Suite::Test::is_sweep));
}

/// If not, the parts that follow would fare no better.
bool was_run_whole(const TestOutcome& tally) {
  return tally.lightened.empty() && tally.unchecked == 0 && !tally.cut_short;
}

}  // namespace

TestRunner::TestRunner(const Session& session, Suite& suite, Program& solution)
    : session_(session), suite_(suite), solution_(solution), budget_(count_sweeps(suite)) {}

bool TestRunner::leaves_rest(size_t test) const {
  const PlannedTest* planned = suite_.tests()[test].planned.get();
  return session_.plan.is_graded() && planned != nullptr && planned->has_thin_core();
}

TestRun TestRunner::run(const Task& task) {
  const Suite::Test& test = suite_.tests()[task.test];
  if (leaves_rest(task.test)) return run_graded_part(task, PlannedTest::kThinCore);
  if (test.is_sweep && session_.plan.is_graded()) return run_graded_part(task, 0);
  if (test.is_sweep && test.planned) return run_budgeted_sweep(task, *test.planned);

  TestRun whole = run_part(task, 0, {});
  if (!test.is_sweep && whole.tally.was_run) budget_.record_timed_test({whole.tally.cases, whole.tally.cpu});
  return whole;
}

TestRun TestRunner::finish_sweep(const Task& task) {
  const Suite::Test& test = suite_.tests()[task.test];
  TestRun all = run_graded_part(task, PlannedTest::kRestOfCore);
  size_t part = 1;
  for (; part < test.parts() && !all.failure && was_run_whole(all.tally); ++part)
    all.merge(run_graded_part(task, part));
  if (!all.failure && (test.is_sampled || part < test.parts())) all.tally.cut_short = true;
  return all;
}

TestRun TestRunner::run_graded_part(const Task& task, size_t part) {
  TestRun some{{.cut_short = true}};
  if (Clock::now() < graded_deadline_) some = run_part(task, part, {.deadline = graded_deadline_});
  if (some.tally.cut_short) ran_out_of_time_ = true;
  return some;
}

TestRun TestRunner::run_budgeted_sweep(const Task& task, const PlannedTest& planned) {
  std::vector<size_t> parts{0};
  if (planned.has_thin_core() && budget_.thins_core(planned.part_size(0)))
    parts = {PlannedTest::kThinCore, PlannedTest::kRestOfCore};
  for (size_t part = 1; part < planned.parts(); ++part) parts.push_back(part);

  TestRun all;
  SweepBudget::History history;
  Pacing pacing;
  Duration granted{};
  for (const size_t part : parts) {
    const Duration before = all.tally.total_cpu;
    all.merge(run_part(task, part, pacing));
    if (all.failure) break;
    history.push_back({planned.part_size(part), all.tally.total_cpu - before});
    budget_.record_part(history.back(), granted);
    if (part == parts.back()) break;

    const uint64_t cases = planned.part_size(parts[history.size()]);
    const std::optional<Duration> next =
        was_run_whole(all.tally) ? budget_.grant(history, cases) : std::nullopt;
    all.tally.cut_short = !next;
    if (!next) break;
    granted = *next;
    // The core has shown what any one run needs at the least.
    const Duration startup = std::min(budget_.startup().value_or(history[0].cpu), history[0].cpu);
    pacing.piece = kLeastPieceTime + kStartupsInPiece * startup;
    pacing.whole = pacing.piece + kTimesForeseen * granted;
    pacing.deadline = Clock::now() + 2 * session_.plan.limits.time + kPiecesTimeout;
  }
  return all;
}

TestRun TestRunner::run_part(const Task& task, size_t part, Pacing pacing) {
  pacing.place = task.place;
  std::vector<TestCase> test_cases = suite_.test_cases(task.test, part);
  TestRun all{{.discarded = suite_.discarded(task.test, part)}};
  for (TestCase& test_case : test_cases) {
    if (task.checker) test_case.checker = task.checker;
    if (!test_case.lightened.empty()) all.tally.lightened = test_case.lightened;
    all.merge(suite_.is_warm() ? session_.oracle.judge(solution_, test_case, pacing)
                               : judge_test_case(session_.referee, solution_, test_case, pacing));
    if (all.failure) break;
  }
  return all;
}

}  // namespace prejudge
