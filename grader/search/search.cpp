#include "grader/search/search.h"

namespace prejudge {

Search search(const Session& session, Program& solution, InputSequence& inputs, const Budget& budget) {
  const std::optional<Clock::time_point> deadline =
      budget.time ? std::optional(Clock::now() + *budget.time) : std::nullopt;
  TimeoutGate gate;
  Search result;
  std::mutex mutex;
  // Runs that ended ahead of an earlier one wait here, since that one may yet fail.
  std::map<uint64_t, TestRun> waiting;
  uint64_t next = 0;
  const auto count_earliest = [&] {
    result.inputs_run += waiting.begin()->second.tally.was_run ? 1 : 0;
    result.run.merge(std::move(waiting.begin()->second));
    waiting.erase(waiting.begin());
    ++next;
  };

  result.spent = spend(budget, session.jobs, [&](uint64_t index) {
    TimeoutGate::Place place(gate, index);
    const std::optional<TestCase> test_case = inputs.make(index);
    TestRun run;
    if (test_case) run = session.oracle.judge(solution, *test_case, {.deadline = deadline, .place = &place});
    const bool has_failed = run.failure.has_value();
    if (has_failed) place.end_suite();

    const std::lock_guard lock(mutex);
    if (test_case && run.tally.was_run) inputs.learn(index, *test_case, run);
    waiting.emplace(index, std::move(run));
    while (!result.run.failure && waiting.contains(next)) count_earliest();
    return has_failed ? Next::kStop : Next::kContinue;
  });
  // The clock may have left holes.
  while (!result.run.failure && !waiting.empty()) count_earliest();

  const bool was_input_cut_short = std::exchange(result.run.tally.cut_short, false);
  if (was_input_cut_short && !result.run.failure) result.spent.reason = StopReason::kOutOfTime;
  return result;
}

void note_early_end(const Search& search, const Budget& budget, Caveats& caveats) {
  if (search.spent.reason != StopReason::kOutOfTime) return;
  caveats.add(caveat::kSearchCutShort,
              "the search for a failing input was stopped after {}, with {} of {} tried; stress goes further",
              format_duration(budget.time.value()), with_commas(search.tried()),
              counted(budget.runs, "input"));
}

}  // namespace prejudge
