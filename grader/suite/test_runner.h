#pragma once

#include "grader/judge/pieces.h"
#include "grader/suite/suite.h"
#include "grader/suite/sweep_budget.h"

namespace prejudge {

/// Runs a solution on one test at a time. Any number of threads may use it.
///
/// Where there is a grade, the clock must not choose the cases. So a sweep gets only a few at first, and
/// finish_sweep() runs all the others once the tests that could show a solution to be too slow have passed.
class TestRunner {
 public:
  struct Task {
    size_t test;
    /// In place of the problem's.
    std::shared_ptr<const Checker> checker;
    TimeoutGate::Place* place;
  };

  TestRunner(const Session& session, Suite& suite, Program& solution);

  TestRun run(const Task& task);
  /// Whether run() leaves cases to finish_sweep().
  bool leaves_rest(size_t test) const;
  TestRun finish_sweep(const Task& task);
  /// Whether the safety net has ended a sweep that counts for a grade.
  bool ran_out_of_time() const { return ran_out_of_time_; }

 private:
  TestRun run_budgeted_sweep(const Task& task, const PlannedTest& planned);
  TestRun run_graded_part(const Task& task, size_t part);
  TestRun run_part(const Task& task, size_t part, Pacing pacing);

  const Session& session_;
  Suite& suite_;
  Program& solution_;
  SweepBudget budget_;
  Clock::time_point graded_deadline_ = Clock::now() + budgets::kGraded;
  std::atomic<bool> ran_out_of_time_ = false;
};

}  // namespace prejudge
