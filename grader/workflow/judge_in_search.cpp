#include "grader/workflow/judge_in_search.h"

namespace prejudge {

std::optional<Failure> judge_in_search(Session& session, Program& solution, const Challenge& challenge,
                                       TestOutcome& tally, Pacing pacing) {
  Scout& scout = session.scout;
  std::optional<Judgement> glance = scout.glance(solution, challenge);
  if (glance && scout.is_clear_pass(*glance)) {
    tally.add(challenge, *glance);
    return std::nullopt;
  }

  const bool seemed_wrong = glance && glance->verdict != Verdict::kAC && !may_be_cumulative(*glance);
  if (glance && glance->verdict == Verdict::kTLE) pacing.whole = kUsualPieceTime;
  TestOutcome runs;
  std::optional<Failure> failure = judge_in_pieces(scout.referee, solution, challenge, runs, pacing);
  const bool needs_explaining = !failure && seemed_wrong && runs.unsteady == 0;
  if (needs_explaining && glance->run.was_warm) {
    const Judgement fresh = session.referee.judge_once(solution, challenge, session.problem.limits);
    scout.explain_away(solution, Sighting::of({challenge, *glance}), {challenge, fresh});
  } else if (needs_explaining) {
    // That was a fresh process already, and the solution does not always fail.
    runs = {};
    runs.add(challenge, *glance);
    failure = {challenge, std::move(*glance)};
  }
  if (failure && !scout.confirms(*failure)) {
    if (!session.referee.inputs.accept(challenge.input)) return std::nullopt;
    runs = {};
    pacing.first_run = nullptr;  // That is the scout's.
    const Challenge answered = session.referee.answers.attach(challenge.input, challenge.cases,
                                                              helper_limits(session.problem.limits).cpu);
    failure = judge_in_pieces(session.referee, solution, answered, runs, pacing);
  }
  tally.merge(runs);
  return failure;
}

}  // namespace prejudge
