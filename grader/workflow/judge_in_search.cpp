#include "grader/workflow/judge_in_search.h"

namespace prejudge {

std::optional<Failure> judge_in_search(Session& session, Program& solution, const TestCase& test_case,
                                       TestOutcome& tally, Pacing pacing) {
  Scout& scout = session.scout;
  std::optional<Judgement> glance = scout.glance(solution, test_case);
  if (glance && scout.is_clear_pass(*glance)) {
    tally.add(test_case, *glance);
    return std::nullopt;
  }

  const bool seemed_wrong = glance && glance->verdict != Verdict::kAC && !exceeded_limit(*glance);
  if (glance && glance->verdict == Verdict::kTLE) pacing.whole = kUsualPieceTime;
  TestOutcome runs;
  std::optional<Failure> failure = judge_in_pieces(scout.referee, solution, test_case, runs, pacing);
  const bool needs_explaining = !failure && seemed_wrong && runs.unsteady == 0;
  if (needs_explaining && glance->run.was_warm) {
    const Judgement fresh = session.referee.judge_once(solution, test_case, session.problem.limits);
    scout.explain_away(solution, OutputDigest::of({test_case, *glance}), {test_case, fresh});
  } else if (needs_explaining) {
    // That was a fresh process already, and the solution does not always fail.
    runs = {};
    runs.add(test_case, *glance);
    failure = {test_case, std::move(*glance)};
  }
  if (failure && !scout.confirms(*failure)) {
    if (!session.referee.inputs.accept(test_case.input)) return std::nullopt;
    runs = {};
    pacing.first_run = nullptr;  // That is the scout's.
    const TestCase answered = session.referee.answers.attach(test_case.input, test_case.cases,
                                                             helper_limits(session.problem.limits).cpu);
    failure = judge_in_pieces(session.referee, solution, answered, runs, pacing);
  }
  tally.merge(runs);
  return failure;
}

}  // namespace prejudge
