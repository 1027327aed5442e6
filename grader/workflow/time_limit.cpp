#include "grader/workflow/time_limit.h"

#include <cmath>

#include "common/units.h"
#include "grader/workflow/judge.h"

namespace prejudge {
namespace {

/// An accepted submission that needs longer for one test is taken to hang.
constexpr Duration kLongestAccepted = 30s;

std::optional<Duration> time_slowest_accepted(const Session& session) {
  Problem lenient = session.problem;
  lenient.limits.time = kLongestAccepted;
  lenient.limits.time_origin = Limits::TimeOrigin::kStated;
  Session timing(lenient, {.jobs = session.settings.jobs,
                           .containment = session.settings.containment,
                           .explain = false,
                           .include_folders = session.settings.include_folders,
                           .remember_failures = false});
  Suite suite(timing, Suite::Use::kRepeatedly);
  std::optional<Duration> slowest;
  for (const FiledSolution& filed : lenient.solutions) {
    if (filed.verdicts != Strings{"AC"}) continue;
    session.settings.progress("timing " + filed.path.filename().string(), std::nullopt);
    try {
      const Outcome outcome = judge_solution(timing, suite, filed.path, session.settings.jobs);
      if (outcome.verdict == Verdict::kAC)
        slowest = std::max(slowest.value_or(Duration()), slowest_timed_test(outcome));
    } catch (const UsageError&) {
      continue;  // Its language is not installed, which `verify` says.
    }
  }
  return slowest;
}

std::optional<Duration> infer_time_limit(const Session& session) {
  const std::optional<Duration> slowest = time_slowest_accepted(session);
  if (!slowest) return std::nullopt;
  const TimeMargins& margins = session.problem.margins;
  const double steps = std::ceil(in_seconds(*slowest) * margins.accepted / in_seconds(margins.resolution));
  return margins.resolution * std::max<int64_t>(std::llround(steps), 1);
}

}  // namespace

Duration slowest_timed_test(const Outcome& outcome) {
  Duration slowest{};
  for (const TestOutcome& test : outcome.tests) {
    if (!test.is_sweep) slowest = std::max(slowest, test.cpu);
  }
  return slowest;
}

std::optional<Problem> with_inferred_time_limit(Session& session) {
  const std::lock_guard lock(session.inference.mutex);
  if (!session.inference.was_tried) session.inference.limit = infer_time_limit(session);
  session.inference.was_tried = true;
  if (!session.inference.limit) return std::nullopt;
  Problem timed = session.problem;
  timed.limits.time = *session.inference.limit;
  timed.limits.time_origin = Limits::TimeOrigin::kInferred;
  return timed;
}

}  // namespace prejudge
