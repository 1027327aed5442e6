#include "grader/explain/explain.h"
#include "grader/fix/advice.h"
#include "grader/results/conclude.h"
#include "grader/search/search.h"
#include "grader/setup/time_limit.h"
#include "grader/suite/run_tests.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

Judged judge_solution(const Session& session, Suite& suite, const BuildRequest& solution) try {
  const Build build = session.build(solution);
  if (!build.program) return {compile_error(session, build)};

  TestResults results = run_tests(session, suite, *build.program);
  replay_last_failure(session, build, results);
  search_after_tests(session, suite, build, results);
  if (const std::optional<Session> retimed = retime(session, results))
    return judge_solution(*retimed, solution);

  Record record = conclude(session, build, results);
  session.status.show_verdict(record);  // It is final from here.
  if (results.failure) return {std::move(record), explain_and_prepare_study(session, build, results)};
  if (record.verdict == Verdict::kAC)
    add_explanation(session, build, look_again(session, suite, build, results), record);
  return {std::move(record)};
} catch (...) {
  return {judge_error(session, solution)};
}

Judged judge_solution(const Session& session, const BuildRequest& solution) {
  Suite suite(session, Suite::Use::kOnce);
  suite.start_preparing();
  return judge_solution(session, suite, solution);
}

Record judge(const Session& session, const fs::path& solution) {
  Judged judged = judge_solution(session, session.request_for(solution));
  if (judged.failed) name_suspects(*judged.failed);
  return std::move(judged).explained();
}

Record Judged::explained() && {
  if (failed) add_explanation(*failed, record);
  return std::move(record);
}

}  // namespace prejudge
