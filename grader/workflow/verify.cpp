#include "grader/results/conclude.h"
#include "grader/setup/resolve.h"
#include "grader/setup/time_limit.h"
#include "grader/verify/checks.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

Verification verify(const Session& given) {
  const Session session = with_inferred_time_limit(given, Measuring::kFresh);
  Suite suite(session, Suite::Use::kRepeatedly);
  Verification result;
  std::vector<Check>& checks = result.checks;
  // This also finds a subtask without tests, which is a fault of the spec and not of each solution.
  suite.note_tests_in_no_subtask(result.caveats);
  check_tests(session, suite, checks);
  check_validators(session, checks);
  check_solutions(session, suite, result);
  for (const SkippedFile& part : session.plan.spec.unread)
    checks.push_back({Check::State::kSkipped, part.name, part.reason});
  if (count_checks(checks, Check::State::kPassed) + result.failures() == 0)
    checks.push_back(
        {Check::State::kFailed, "problem", "nothing could be checked: add a validator, or file a solution"});

  for (const Check& check : checks) {
    if (check.state == Check::State::kSkipped)
      result.caveats.add(caveat::kCheckSkipped, check.subject + ": " + check.detail);
  }
  note_tests_left_out(session.plan, result.caveats);
  result.caveats.add_all(standing_caveats(session));
  return result;
}

}  // namespace prejudge
