#include "grader/workflow/stress.h"

#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/spec/load.h"
#include "grader/workflow/investigate.h"
#include "grader/workflow/untimed.h"
#include "testgen/stress_inputs.h"

namespace prejudge {
namespace {

constexpr Duration kReferencePatience = 1s;

class StressRun {
 public:
  StressRun(Session& session, const Build& build, const StressBudget& budget)
      : session_(session), build_(build), budget_(budget) {
    if (session.problem.format && !session.problem.generator)
      inputs_.emplace(*session.problem.format, session.problem.groups, session.settings.seed);
  }

  void run(Outcome& outcome) {
    // Outside the budget: this builds the reference, and shows that it works at all.
    for (const TestFile& file : session_.problem.files) {
      if (!file.is_sample || file.answer.empty()) continue;
      session_.referee.check_reference(
          {Content::of_user_file(file.input), Content::of_user_file(file.answer), 1, file.checker},
          file.name);
    }
    if (const std::optional<Challenge> first = make(0, helper_limits(session_.problem.limits).cpu);
        first && !first->answer) {
      throw JudgeError("the reference runs out of time or memory on the first and smallest input");
    }
    started_ = Clock::now();
    if (budget_.time) deadline_ = started_ + *budget_.time;
    const std::optional<uint64_t> failed =
        run_in_order(budget_.runs, session_.settings.jobs, [this](uint64_t index) { return step(index); });

    outcome.stress = {session_.settings.seed, failed ? *failed + 1 : runs_,
                      std::chrono::duration_cast<Duration>(Clock::now() - started_)};
    outcome.cases = tally_.cases;
    outcome.planned_tests = 1;
    tally_.verdict = failure_ ? failure_->judgement.verdict : Verdict::kAC;
    outcome.tests = {tally_};
    if (unanswered_ > 0)
      outcome.note(fmt::format(
          "the reference was too slow for {}, whose answers went unchecked; larger ones were left out",
          counted(unanswered_, "input")));
    if (failure_) {
      outcome.failed_test = fmt::format("run {}", failed_run_ + 1);
      investigate(session_, build_, std::move(*failure_), session_.settings.jobs, outcome);
    } else if (tally_.cases == 0) {
      throw JudgeError("no case could be checked within the budget");
    }
  }

 private:
  std::optional<Challenge> make(uint64_t index, Duration patience) {
    Referee& referee = session_.referee;
    if (!inputs_) return referee.generate((session_.settings.seed + index) % INT32_MAX, patience);
    if (inputs_->weight(index) >= too_heavy_) return std::nullopt;
    std::optional<Input> input = inputs_->make(index);
    if (!input) return std::nullopt;
    const Content text(std::move(input->text));
    if (referee.run_validators(text)) return std::nullopt;
    return referee.answer(text, input->cases, patience);
  }

  Next step(uint64_t index) {
    if (index > 0 && deadline_ && Clock::now() >= *deadline_) return Next::kNoMore;
    const std::optional<Challenge> challenge =
        make(index, index == 0 ? helper_limits(session_.problem.limits).cpu : kReferencePatience);
    if (!challenge) return Next::kContinue;
    TestOutcome runs;
    std::optional<Failure> failure =
        judge_untimed(session_.referee, *build_.program, *challenge, runs, deadline_);

    const std::lock_guard lock(mutex_);
    tally_.merge(runs);
    ++runs_;
    if (!challenge->answer) {
      ++unanswered_;
      if (inputs_) too_heavy_ = std::min(too_heavy_.load(), inputs_->weight(index));
    }
    const double elapsed = in_seconds(Clock::now() - started_);
    session_.settings.progress(
        fmt::format("seed {}: {}, {} a second", session_.settings.seed, counted(tally_.cases, "case"),
                    with_commas(static_cast<uint64_t>(static_cast<double>(tally_.cases) / elapsed))),
        budget_.time ? elapsed / in_seconds(*budget_.time)
                     : static_cast<double>(runs_) / static_cast<double>(budget_.runs));
    if (!failure) return Next::kContinue;
    if (index < failed_run_) {
      failed_run_ = index;
      failure_ = std::move(failure);
    }
    return Next::kStop;
  }

  Session& session_;
  const Build& build_;
  const StressBudget& budget_;
  std::optional<StressInputs> inputs_;
  Clock::time_point started_;
  std::optional<Clock::time_point> deadline_;
  std::atomic<uint64_t> too_heavy_ = kUnbounded;
  std::mutex mutex_;
  TestOutcome tally_{.name = "stress", .is_sweep = true};
  uint64_t runs_ = 0;
  uint64_t unanswered_ = 0;
  uint64_t failed_run_ = kUnbounded;
  std::optional<Failure> failure_;
};

}  // namespace

Outcome stress_solution(Session& session, const fs::path& solution, const StressBudget& budget) {
  const Problem& problem = session.problem;
  if (!problem.generator) require_format(problem, "without --generator, stress");
  if (!problem.can_judge_any_input())
    throw UsageError("stress needs answers: name a reference in the spec, or pass --against");
  return session.assess(solution, [&](const Build& build, Outcome& outcome) {
    StressRun(session, build, budget).run(outcome);
  });
}

}  // namespace prejudge
