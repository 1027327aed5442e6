#include "grader/setup/time_limit.h"

#include <sys/utsname.h>

#include <cmath>

#include "common/hash.h"
#include "common/pattern.h"
#include "grader/setup/fingerprint.h"
#include "grader/suite/run_tests.h"

namespace prejudge {
namespace {

/// An accepted submission that needs longer for one test is taken to hang.
constexpr Duration kLongestAccepted = 30s;

Session under_time_limit(const Session& session, Duration time, Limits::TimeOrigin origin) {
  JudgePlan plan = session.plan;
  plan.limits.time = time;
  plan.limits.time_origin = origin;
  return session.with_plan(std::move(plan));
}

/// None if it cannot be timed.
std::vector<TestOutcome> time_submission(const Session& lenient, Suite& suite, const FiledSolution& filed) {
  const auto passes = [](const TestOutcome& test) { return test.mark().package_verdict() == Verdict::kAC; };
  const bool must_pass_all = filed.is_accepted() && !lenient.plan.spec.is_scored();
  try {
    const Build build = lenient.build({.path = filed.path,
                                       .language = filed.language,
                                       .site = lenient.plan.spec.site,
                                       .entry = filed.entry});
    if (!build.program) return {};
    lenient.status.show("timing " + filed.path.filename().string());
    TestResults results = run_in_suite_order(lenient, suite, *build.program,
                                             must_pass_all ? Until::kFirstFailure : Until::kLastTest);
    if (filed.is_accepted() && !std::ranges::all_of(results.tests, passes)) return {};
    return std::move(results.tests);
  } catch (const std::runtime_error&) {
    return {};  // As where its language is not installed, which `verify` says.
  }
}

std::optional<Duration> infer_time_limit(const Session& session) {
  const Session lenient = under_time_limit(session, kLongestAccepted, Limits::TimeOrigin::kStated);
  Suite suite(lenient, Suite::Use::kRepeatedly);
  std::optional<Duration> slowest;
  for (const FiledSolution& filed : session.plan.spec.solutions) {
    if (std::ranges::none_of(filed.expectations, &Expectation::is_lower_bound)) continue;
    const std::vector<TestOutcome> tests = time_submission(lenient, suite, filed);
    for (const Expectation& expectation : filed.expectations) {
      const Duration time = slowest_timed_test(tests, expectation.scope);
      if (!tests.empty() && expectation.is_lower_bound && time < kLongestAccepted)
        slowest = std::max(slowest.value_or(time), time);
    }
  }
  if (!slowest) return std::nullopt;
  const TimeMargins& margins = session.plan.spec.margins;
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

}  // namespace

Duration slowest_timed_test(const std::vector<TestOutcome>& tests, const std::string& scope) {
  Duration slowest{};
  for (const TestOutcome& test : tests) {
    if (test.is_timed && (scope.empty() || matches_glob(scope, test.name)))
      slowest = std::max(slowest, test.cpu);
  }
  return slowest;
}

Session with_inferred_time_limit(const Session& session, Measuring timing) {
  if (session.plan.limits.time_origin != Limits::TimeOrigin::kAssumed) return session;
  const Cache& cache = session.toolchain.cache();
  const std::string key = key_of_timing(session);
  const std::optional<uint64_t> kept = parse_unsigned(cache.get("time-limits", key).value_or(""));
  const std::optional<Duration> limit =
      kept && timing == Measuring::kRemembered ? Duration(*kept) : infer_time_limit(session);
  if (!limit) return session;
  cache.put("time-limits", key, std::to_string(limit->count()));
  return under_time_limit(session, *limit, Limits::TimeOrigin::kInferred);
}

std::optional<Session> retime(const Session& session, const TestResults& results) {
  const JudgePlan& plan = session.plan;
  const bool has_timed_out = has_item(results.tests, Verdict::kTLE, &TestOutcome::verdict) ||
                             (results.replay && results.replay->verdict == Verdict::kTLE);
  const Duration slowest = slowest_timed_test(results.tests);
  // No inferred limit is less than its resolution.
  if (!plan.is_for_author() || (!has_timed_out && slowest <= plan.spec.margins.resolution))
    return std::nullopt;

  Session timed = with_inferred_time_limit(session);
  const Duration limit = timed.plan.limits.time;
  if (limit == plan.limits.time || (!has_timed_out && slowest <= limit)) return std::nullopt;
  return timed;
}

}  // namespace prejudge
