#include "grader/workflow/judge_input.h"

#include "testgen/text/input.h"

namespace prejudge {
namespace {

Judgement run_first(Referee& referee, Program& solution, const TestCase& test_case, const Limits& limits,
                    const Pacing& pacing) {
  return pacing.first_run ? pacing.first_run(test_case, limits)
                          : referee.judge_once(solution, test_case, limits);
}

Limits with_time(Limits limits, Duration most) {
  limits.time = std::min(limits.time, most);
  return limits;
}

}  // namespace

Judgement judge_with_care(Referee& referee, Program& solution, const TestCase& test_case,
                          const Pacing& pacing) {
  Judgement first = run_first(referee, solution, test_case, referee.problem().limits, pacing);
  first.awaits_repeat = first.verdict == Verdict::kTLE && pacing.time_out == TimeOut::kLeaveToCaller;
  return first.awaits_repeat ? first : referee.follow_up(solution, test_case, std::move(first));
}

std::optional<Failure> judge_whole(Referee& referee, Program& solution, const TestCase& test_case,
                                   TestOutcome& tally, const Pacing& pacing) {
  Judgement judgement = judge_with_care(referee, solution, test_case, pacing);
  tally.add(test_case, judgement);
  if (judgement.verdict == Verdict::kAC) return std::nullopt;
  return Failure{test_case, std::move(judgement)};
}

std::optional<Failure> judge_in_pieces(Referee& referee, Program& solution, const TestCase& test_case,
                                       TestOutcome& tally, const Pacing& pacing) {
  const Problem& problem = referee.problem();
  if (!problem.format || test_case.cases <= problem.format->cases.fewest())
    return judge_whole(referee, solution, test_case, tally, pacing);

  // False if the piece must be split.
  std::optional<Failure> failure;
  Duration last_cpu{};
  const auto attempt = [&](const TestCase& piece, const Limits& limits) {
    Judgement judgement =
        referee.follow_up_piece(solution, piece, limits, run_first(referee, solution, piece, limits, pacing));
    if (exceeded_limit(judgement)) return false;
    last_cpu = judgement.run.cpu;
    tally.add(piece, judgement);
    if (judgement.verdict != Verdict::kAC) failure = Failure{piece, std::move(judgement)};
    return true;
  };
  if (attempt(test_case, with_time(problem.limits, pacing.whole.value_or(problem.limits.time))))
    return failure;

  // Pieces get a short limit, so that closing in on a case that hangs costs little.
  const Limits brief = with_time(problem.limits, pacing.piece.value_or(kUsualPieceTime));
  const std::vector<Case> cases = read_cases(*problem.format, test_case.input).value();
  const size_t fewest = problem.format->cases.fewest();
  // A reference that has answered the whole must not be given up on for a piece.
  const std::optional<Duration> timeout =
      test_case.answer ? std::optional(helper_limits(problem.limits).cpu) : std::nullopt;
  size_t width = std::max(cases.size() / 16, fewest);
  for (size_t next = 0; next < cases.size() && !failure;) {
    if (pacing.deadline && Clock::now() > *pacing.deadline) break;
    const std::span<const Case> piece = std::span(cases).subspan(next, std::min(width, cases.size() - next));
    const Input input = make_input(*problem.format, piece).value();
    // A filter may allow cases together that it refuses apart.
    if (referee.inputs.run_filter(Content(input.text))) {
      tally.unchecked += piece.size();
      next += piece.size();
      continue;
    }
    const TestCase answered = referee.answers.attach(input, timeout);
    if (piece.size() <= fewest) {
      TestOutcome alone;
      failure = judge_whole(referee, solution, answered, alone, pacing);
      tally.merge(alone);
      last_cpu = alone.cpu;
    } else if (!attempt(answered, brief)) {
      width = std::max(piece.size() / 8, fewest);
      continue;
    }
    next += piece.size();
    if (last_cpu < brief.time / 3) width *= 2;
  }
  return failure;
}

}  // namespace prejudge
