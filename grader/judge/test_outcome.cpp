#include "grader/judge/test_outcome.h"

namespace prejudge {

void TestOutcome::merge(const TestOutcome& later) {
  verdict = later.verdict;
  cpu = std::max(cpu, later.cpu);
  wall = std::max(wall, later.wall);
  memory = std::max(memory, later.memory);
  cases += later.cases;
  unchecked += later.unchecked;
  discarded += later.discarded;
  unsteady += later.unsteady;
  largest_input = std::max(largest_input, later.largest_input);
  if (!later.lightened.empty()) lightened = later.lightened;
  cut_short = cut_short || later.cut_short;
  is_given = is_given || later.is_given;
  was_run = was_run || later.was_run;
  was_checked = was_checked || later.was_checked;
  left_output_unread = left_output_unread || later.left_output_unread;
  total_cpu += later.total_cpu;
  award = later.award;
  feedback = later.feedback;
  if (!misspaced_line) misspaced_line = later.misspaced_line;
}

TestOutcome TestOutcome::of(const TestCase& test_case, const Judgement& judgement) {
  const RunResult& run = judgement.run;
  // A run that broke a limit never got as far as its answer.
  const bool is_settled = judgement.checked || (judgement.verdict != Verdict::kAC && test_case.answer);
  return {.verdict = judgement.verdict,
          .cpu = run.was_warm ? Duration() : run.cpu,
          .wall = run.was_warm ? Duration() : run.wall,
          .memory = run.was_warm ? 0 : run.memory,
          .cases = is_settled ? test_case.cases : 0,
          .unchecked = is_settled || judgement.is_discarded ? 0 : test_case.cases,
          .unsteady = judgement.is_discarded ? 1U : 0U,
          .largest_input = test_case.input.size(),
          .was_run = true,
          .was_checked = is_settled,
          .left_output_unread = judgement.left_output_unread,
          .is_given = test_case.is_given,
          .total_cpu = run.cpu,
          .award = judgement.award,
          .feedback = judgement.feedback,
          .misspaced_line = judgement.misspaced_line};
}

void TestRun::merge(TestRun later) {
  tally.merge(later.tally);
  failure = std::move(later.failure);
}

TestRun TestRun::of(const TestCase& test_case, Judgement judgement) {
  TestRun run{TestOutcome::of(test_case, judgement)};
  if (judgement.verdict != Verdict::kAC) run.failure = {test_case, std::move(judgement)};
  return run;
}

}  // namespace prejudge
