// The two ways to run one input: against the limits, or for its answers alone.
#pragma once

#include "grader/results/outcome.h"

namespace prejudge {

/// One that is left to the caller is marked as awaiting its repeat.
enum class TimeOut { kRepeatAtOnce, kLeaveToCaller };

inline constexpr Duration kUsualPieceTime = 400ms;

/// How to spend little on runs that will not end. None of it changes a verdict.
struct Pacing {
  /// After this no further piece is started.
  std::optional<Clock::time_point> deadline;
  /// The time for all the cases together, and for a piece of them, if less than usual will do.
  std::optional<Duration> whole;
  std::optional<Duration> piece;
  /// Makes a run that may take all of the limits, in place of the referee.
  std::function<Judgement(const TestCase&, const Limits&)> first_run;
  TimeOut time_out = TimeOut::kRepeatAtOnce;
};

/// As Referee::judge, at that pace.
Judgement judge_with_care(Referee& referee, Program& solution, const TestCase& test_case,
                          const Pacing& pacing);

/// Judges the cases of an input for their answers. If together they break a limit, they are run in
/// smaller pieces: only a single case can be TLE, MLE or OLE. Adds its runs to `tally`.
std::optional<Failure> judge_in_pieces(Referee& referee, Program& solution, const TestCase& test_case,
                                       TestOutcome& tally, const Pacing& pacing = {});

/// Holds the input as a whole to the limits.
std::optional<Failure> judge_whole(Referee& referee, Program& solution, const TestCase& test_case,
                                   TestOutcome& tally, const Pacing& pacing = {});

}  // namespace prejudge
