#include "grader/workflow/time_limit.h"

#include <sys/utsname.h>

#include <cmath>

#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "common/units.h"
#include "grader/results/fingerprint.h"
#include "grader/workflow/judge.h"

namespace prejudge {
namespace {

/// An accepted submission that needs longer for one test is taken to hang.
constexpr Duration kLongestAccepted = 30s;

bool passes_every_test(const Outcome& outcome) {
  return std::ranges::all_of(
      outcome.tests, [](const TestOutcome& test) { return test.mark().package_verdict() == Verdict::kAC; });
}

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
    if (std::ranges::none_of(filed.expectations, &Expectation::is_lower_bound)) continue;
    timing.settings.keep_going = !filed.is_accepted();
    session.settings.progress("timing " + filed.path.filename().string(), std::nullopt);
    try {
      const Outcome outcome = judge_solution(timing, suite, filed.path, session.settings.jobs);
      if (outcome.tests.empty() || (filed.is_accepted() && !passes_every_test(outcome))) continue;
      for (const Expectation& expectation : filed.expectations) {
        const Duration time = slowest_timed_test(outcome, expectation.scope);
        if (expectation.is_lower_bound && time < kLongestAccepted)
          slowest = std::max(slowest.value_or(time), time);
      }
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

/// Machines that share a cache differ in speed.
std::string key_of_timing(const Session& session) {
  utsname machine{};
  uname(&machine);
  return Hash()
      .add(machine.nodename)
      .add(fingerprint_of_problem(session))
      .add(identify_filed_solutions(session))
      .hex();
}

std::optional<Duration> measure_and_keep(const Session& session) {
  const std::optional<Duration> limit = infer_time_limit(session);
  if (limit)
    session.toolchain.cache().put("time-limits", key_of_timing(session), std::to_string(limit->count()));
  return limit;
}

std::optional<Duration> recall_or_measure(const Session& session) {
  const std::optional<std::string> kept =
      session.toolchain.cache().get("time-limits", key_of_timing(session));
  const std::optional<uint64_t> count = parse_unsigned(kept.value_or(""));
  return count ? Duration(*count) : measure_and_keep(session);
}

std::optional<Problem> with_limit(Problem problem, std::optional<Duration> limit) {
  if (!limit) return std::nullopt;
  problem.limits.time = *limit;
  problem.limits.time_origin = Limits::TimeOrigin::kInferred;
  return problem;
}

}  // namespace

Duration slowest_timed_test(const Outcome& outcome, const std::string& scope) {
  Duration slowest{};
  for (const TestOutcome& test : outcome.tests) {
    if (!test.is_sweep && (scope.empty() || matches_glob(scope, test.name)))
      slowest = std::max(slowest, test.cpu);
  }
  return slowest;
}

bool has_time_out(const Outcome& outcome) {
  return std::ranges::count(outcome.tests, Verdict::kTLE, &TestOutcome::verdict) > 0;
}

bool rests_on_assumed_time(const Problem& problem, const Outcome& outcome) {
  if (problem.limits.time_origin != Limits::TimeOrigin::kAssumed) return false;
  // No inferred limit is less than its resolution.
  return slowest_timed_test(outcome) > problem.margins.resolution || has_time_out(outcome);
}

std::optional<Problem> with_inferred_time_limit(Session& session) {
  const std::lock_guard lock(session.inference.mutex);
  if (!session.inference.was_tried) session.inference.limit = recall_or_measure(session);
  session.inference.was_tried = true;
  return with_limit(session.problem, session.inference.limit);
}

std::optional<Problem> with_time_limit_measured(Session& session) {
  return with_limit(session.problem, measure_and_keep(session));
}

}  // namespace prejudge
