#include "grader/judge/pieces.h"

#include "testgen/text/validate.h"

namespace prejudge {
namespace {

class PieceJudge {
 public:
  PieceJudge(Referee& referee, Program& solution, const Pacing& pacing)
      : referee_(referee), plan_(referee.plan()), solution_(solution), pacing_(pacing) {}

  TestRun judge_whole(const TestCase& test_case) {
    return TestRun::of(test_case,
                       referee_.follow_up(solution_, test_case, run_first(test_case, plan_.limits)));
  }

  /// Nothing if the cases break a limit together.
  std::optional<TestRun> judge_together(const TestCase& piece, Duration time) {
    const Limits limits = plan_.limits.within(time);
    Judgement judgement = referee_.follow_up_piece(solution_, piece, limits, run_first(piece, limits));
    if (exceeded_limit(judgement.verdict)) return std::nullopt;
    return TestRun::of(piece, std::move(judgement));
  }

  /// Pieces get a short limit, so that closing in on a case that hangs costs little.
  TestRun judge_apart(const TestCase& whole) {
    const Format& format = *plan_.inputs.format;
    const std::vector<Case> cases = read_cases(format, whole.input).value();
    const size_t fewest = format.cases.fewest();
    TestRun all;
    size_t width = std::max(cases.size() / 16, fewest);
    for (size_t next = 0; next < cases.size() && !all.failure;) {
      all.tally.cut_short = pacing_.deadline && Clock::now() > *pacing_.deadline;
      if (all.tally.cut_short) break;
      const std::span<const Case> some = std::span(cases).subspan(next, std::min(width, cases.size() - next));
      std::optional<TestRun> run = judge_piece(whole, some);
      if (!run) {
        width = std::max(some.size() / 8, fewest);
        continue;
      }
      if (run->tally.was_run && run->tally.cpu < plan_.limits.within(pacing_.piece).time / 3) width *= 2;
      all.merge(std::move(*run));
      next += some.size();
    }
    return all;
  }

 private:
  Judgement run_first(const TestCase& test_case, const Limits& limits) {
    if (pacing_.expects_hang) return referee_.judge_alone(solution_, test_case);
    const auto run = [&](Duration time) {
      return referee_.judge_once(solution_, test_case, limits.within(time));
    };
    return pacing_.place != nullptr ? pacing_.place->run_in_turn(limits.time, run) : run(limits.time);
  }

  std::optional<TestRun> judge_piece(const TestCase& whole, std::span<const Case> cases) {
    const Format& format = *plan_.inputs.format;
    const Input input = make_input(format, cases).value();
    // A filter may allow cases together that it refuses apart.
    if (referee_.maker.inputs.run_filter(Content(input.text))) return TestRun{{.unchecked = cases.size()}};
    // A reference that has answered the whole must not be given up on for a piece.
    const std::optional<Duration> timeout =
        whole.answer ? std::optional(longest_reference_wait(plan_.limits)) : std::nullopt;
    TestCase piece = referee_.maker.answers.attach(input, timeout);
    piece.checker = whole.checker;
    piece.is_given = whole.is_given;
    return cases.size() <= format.cases.fewest() ? judge_whole(piece) : judge_together(piece, pacing_.piece);
  }

  Referee& referee_;
  const JudgePlan& plan_;
  Program& solution_;
  const Pacing& pacing_;
};

}  // namespace

TestRun judge_test_case(Referee& referee, Program& solution, const TestCase& test_case,
                        const Pacing& pacing) {
  const JudgePlan& plan = referee.plan();
  PieceJudge judge(referee, solution, pacing);
  const bool may_split =
      !test_case.is_timed && plan.inputs.format && test_case.cases > plan.inputs.format->cases.fewest();
  if (!may_split) return judge.judge_whole(test_case);
  std::optional<TestRun> together = judge.judge_together(test_case, pacing.whole.value_or(plan.limits.time));
  return together ? std::move(*together) : judge.judge_apart(test_case);
}

}  // namespace prejudge
