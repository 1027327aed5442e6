#pragma once

#include "grader/judge/test_outcome.h"
#include "grader/judge/timeout_gate.h"

namespace prejudge {

inline constexpr Duration kUsualPieceTime = 400ms;

/// How to spend little on runs that will not end.
struct Pacing {
  /// After this no further piece is started, and the tally says that it was cut short.
  std::optional<Clock::time_point> deadline;
  /// The time for all the cases together, and for a piece of them, if less than usual will do.
  std::optional<Duration> whole;
  Duration piece = kUsualPieceTime;
  /// Among tests that run side by side.
  TimeoutGate::Place* place = nullptr;
  /// For an input that is likely to hang. It runs alone at once, which saves the repeat.
  bool expects_hang = false;
};

/// Judges a test case with care. Unless it is timed, cases that break a limit together are run in smaller
/// pieces: only a single case can be TLE, MLE or OLE.
TestRun judge_test_case(Referee& referee, Program& solution, const TestCase& test_case,
                        const Pacing& pacing = {});

}  // namespace prejudge
