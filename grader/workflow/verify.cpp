#include "grader/workflow/verify.h"

#include "grader/workflow/judge.h"
#include "grader/workflow/time_limit.h"
#include "grader/workflow/verify_solutions.h"
#include "grader/workflow/verify_tests.h"

namespace prejudge {
namespace {

using State = Check::State;

Verification verify_as_timed(Session& session) {
  session.settings.shrink = session.settings.explain = session.settings.remember_failures = false;
  Suite suite(session, Suite::Use::kRepeatedly);
  Verification result;
  std::vector<Check>& checks = result.checks;
  // This also finds a subtask without tests, which is a fault of the spec and not of each solution.
  note_tests_in_no_subtask(suite, result.caveats);
  check_tests(session, suite, checks);
  check_validators(session, checks);
  check_solutions(session, suite, result);
  for (const SkippedFile& part : session.problem.unread)
    checks.push_back({State::kSkipped, part.name, part.reason});
  if (count_checks(checks, State::kPassed) + result.failures() == 0)
    checks.push_back(
        {State::kFailed, "problem", "nothing could be checked: add a validator, or file a solution"});

  for (const Check& check : checks) {
    if (check.state == State::kSkipped)
      result.caveats.add(caveat::kCheckSkipped, check.subject + ": " + check.detail);
  }
  note_tests_left_out(session.problem, result.caveats);
  result.caveats.add_all(standing_caveats(session));
  return result;
}

}  // namespace

uint64_t count_checks(const std::vector<Check>& checks, State state) {
  return static_cast<uint64_t>(
      std::count_if(checks.begin(), checks.end(), [&](const Check& check) { return check.state == state; }));
}

Verification verify_problem(Session& session) {
  const bool is_assumed = session.problem.limits.time_origin == Limits::TimeOrigin::kAssumed;
  const std::optional<Problem> timed = is_assumed ? with_time_limit_measured(session) : std::nullopt;
  if (!timed) return verify_as_timed(session);
  Session with_limit(*timed, session.settings);
  return verify_as_timed(with_limit);
}

}  // namespace prejudge
