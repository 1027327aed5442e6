#include "grader/explain/shrink.h"

#include "common/hash.h"
#include "common/parallel.h"
#include "grader/explain/clues.h"
#include "grader/explain/shrink_oracle.h"
#include "testgen/groups/groups.h"
#include "testgen/shrink/text_shrinker.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestShrinkable = 16 * kMiB;

/// A failure is run again for about this long, to see whether it repeats.
constexpr Duration kRepeatTime = 100ms;
constexpr Duration kSlowRun = 300ms;

enum class Repeats { kExactly, kWithOtherOutput, kNotAlways };

/// How further runs on a failing input go.
Repeats try_repeating(const Session& session, Program& solution, const Failure& failure) {
  constexpr int64_t kMostRuns = 12;
  const Judgement& first = failure.judgement;
  // A run that was stopped has printed whatever it had got to.
  if (exceeded_limit(first.verdict)) return Repeats::kExactly;
  const int64_t fewest_runs = first.run.wall < kSlowRun ? 4 : 1;
  const int64_t runs =
      std::clamp<int64_t>(kRepeatTime / std::max<Duration>(first.run.wall, 1ms), fewest_runs, kMostRuns);
  Repeats repeats = Repeats::kExactly;
  for (int64_t run = 0; run < runs; ++run) {
    const Judgement again = session.referee.judge_once(solution, failure.test_case, session.plan.limits);
    if (exceeded_limit(again.verdict)) continue;  // Perhaps on a busy machine.
    if (again.verdict == Verdict::kAC) return Repeats::kNotAlways;
    if (!are_same(again.run.output, first.run.output)) repeats = Repeats::kWithOtherOutput;
  }
  return repeats;
}

enum class Ending { kFinished, kOutOfTime, kInterrupted };

struct Reduction {
  Input smallest;
  Ending ending;
};

/// One failure's way to its smallest input.
class Reducer {
 public:
  Reducer(const Session& session, Program& solution, const Failure& original, std::vector<Case> cases,
          Explanation& explanation)
      : session_(session),
        solution_(solution),
        original_(original),
        cases_(std::move(cases)),
        explanation_(explanation) {}

  struct Result {
    std::optional<Failure> smallest;
    Ending ending = Ending::kFinished;
  };

  /// Throws MerelySlow.
  Result run(Oracle& oracle) {
    const bool was_timeout = original_.judgement.verdict == Verdict::kTLE;
    const Duration budget = session_.options.shrink_time;
    ShrinkOracle trials(session_, oracle, solution_, original_, [this] { return size_explains_time_out(); });
    const auto deadline = Clock::now() + budget;

    // A candidate that only seemed to hang passes under the full limit. Then hangs are left out of it.
    for (const bool hangs_count : {true, false}) {
      const auto until = std::max(deadline, Clock::now() + budget / 5);
      const auto [smallest, ending] =
          session_.plan.inputs.format ? reduce_cases(trials, hangs_count, until) : reduce_text(trials, until);
      std::optional<CancelToken::Scope> outlasting;
      if (ending == Ending::kInterrupted) outlasting.emplace(CancelToken::until_second_signal());
      if (smallest.text == original_.test_case.input.text()) return {original_, ending};
      // To confirm a hang takes the whole time limit, and Ctrl-C does not wait for that.
      if (ending == Ending::kInterrupted && was_timeout) throw Cancelled();

      const std::optional<OutputDigest> seen = trials.failure_digest(smallest.text);
      TestRun confirmed = confirm(oracle, smallest, seen);
      if (confirmed.failure) return {std::move(confirmed.failure), ending};
      if (ending == Ending::kInterrupted) throw Cancelled();
      // From now on, every run is held to the reference's repeating itself.
      if (confirmed.tally.unsteady > 0) continue;
      if (oracle.is_warm() && (seen || !confirmed.tally.was_run)) {
        Oracle cold(session_.referee, session_.helpers, Start::kCold);
        return run(cold);
      }
      if (was_timeout) throw MerelySlow();
    }
    return {};
  }

 private:
  TestRun confirm(Oracle& oracle, const Input& input, const std::optional<OutputDigest>& seen) {
    std::optional<TestCase> test_case = oracle.maker().prepare(input);
    if (!test_case) return {};
    test_case->is_timed = true;
    return oracle.confirm(solution_, *test_case, seen, {.expects_hang = !seen});
  }

  bool size_explains_time_out() {
    Explanation growth;
    measure_growth_with_size(session_, solution_, original_.test_case, growth);
    if (!growth.has(code::kTimeGrowsWithSize)) return false;
    explanation_.add(growth.diagnostics[0]);
    explanation_.growth = growth.growth;
    return true;
  }

  Reduction reduce_cases(ShrinkOracle& trials, bool hangs_count, Clock::time_point deadline) {
    const Format& format = *session_.plan.inputs.format;
    Shrinker shrinker(format, family_sources(format, session_.plan.groups, 0), cases_,
                      [&](const Input& input) { return trials.observe(input); },
                      {.jobs = session_.jobs,
                       .pieces_after_timeout = trials.is_quick() ? size_t{16} : size_t{3},
                       .first_width = trials.is_quick() ? size_t{16} : size_t{128},
                       .hangs_count = hangs_count,
                       .small_runs_are_cheap = trials.is_quick() || trials.is_warm(),
                       .on_smaller = [&](const Input& smaller) { show_size(smaller.text); }});
    const Ending ending = run_shrinker(deadline, [&] { shrinker.run(); });
    return {shrinker.smallest(), ending};
  }

  Reduction reduce_text(ShrinkOracle& trials, Clock::time_point deadline) {
    TextShrinker shrinker(original_.test_case.input.text(), [&](const std::string& text) {
      const Trial trial = trials.observe({text, 1}).trial;
      const bool fails = trial == Trial::kFails || trial == Trial::kTimesOut;
      if (fails) show_size(text);
      return fails;
    });
    const Ending ending = run_shrinker(deadline, [&] { shrinker.run(); });
    return {{shrinker.smallest(), 1}, ending};
  }

  Ending run_shrinker(Clock::time_point deadline, const std::function<void()>& work) const {
    try {
      return run_until(deadline, work) ? Ending::kFinished : Ending::kOutOfTime;
    } catch (const Cancelled&) {
      if (!session_.plan.is_for_author() || !was_interrupted()) throw;
      return Ending::kInterrupted;
    }
  }

  void show_size(const std::string& text) const {
    session_.status.show(fmt::format("shrinking the failing input: {} so far", counted(text.size(), "byte")));
  }

  const Session& session_;
  Program& solution_;
  const Failure& original_;
  std::vector<Case> cases_;
  Explanation& explanation_;
};

void note_non_determinism(Repeats repeats, Explanation& explanation) {
  if (repeats == Repeats::kExactly || explanation.has(code::kNonDeterministic)) return;
  explanation.add(
      Diagnostic::cause(code::kNonDeterministic,
                        "the solution is non-deterministic: it answers differently on the same input"));
}

/// Whether a wrong output is also wrong without the test's answer file, as a smaller one would have to be.
bool fails_without_answer_file(const Session& session, Program& solution, const Failure& failure,
                               Explanation& explanation) {
  const TestCase own = session.referee.maker.answers.attach(failure.test_case.input, failure.test_case.cases);
  const Judgement again = session.referee.judge_once(solution, own, session.plan.limits);
  if (again.verdict != Verdict::kAC) return true;
  if (!session.plan.reference) return again.checked;
  if (again.checked)
    explanation.note(code::kAnswerFileDisputed,
                     "the reference agrees with the solution here, and not with this test's answer file");
  return !again.checked;
}

/// Throws MerelySlow.
void adopt_smallest(const Session& session, Program& solution, Reducer::Result result, Counterexample& found,
                    Explanation& explanation) {
  const Format* format = session.plan.inputs.format.get();
  const bool has_time = result.ending != Ending::kInterrupted;
  const Repeats repeats =
      result.smallest && has_time ? try_repeating(session, solution, *result.smallest) : Repeats::kExactly;
  // Without a format, an input may end too soon, and make a sound program read garbage.
  if (!result.smallest || (format == nullptr && repeats != Repeats::kExactly))
    return explanation.note(code::kNotShrunk, "no smaller input fails reliably, so the input was not shrunk");
  note_non_determinism(repeats, explanation);
  if (repeats == Repeats::kNotAlways) return;

  const uint64_t few_cases = std::max<uint64_t>(format != nullptr ? format->cases.least : 1, 2);
  if (result.smallest->judgement.verdict == Verdict::kTLE && result.smallest->test_case.cases > few_cases)
    throw MerelySlow();
  found = {std::move(*result.smallest),
           result.ending == Ending::kFinished ? Shrinking::kComplete : Shrinking::kCutShort};
  if (result.ending != Ending::kOutOfTime) return;
  explanation.note(code::kShrinkingCutShort,
                   fmt::format("the search for a smaller input was cut short after {}, so one may fail too; "
                               "--shrink-for gives it longer",
                               format_duration(session.options.shrink_time)));
}

}  // namespace

void shrink(const Session& session, Program& solution, Counterexample& found, Explanation& explanation) {
  const JudgePlan& plan = session.plan;
  const Format* format = plan.inputs.format.get();
  const Content& input = found.test_case.input;
  const auto leave_unshrunk = [&](const std::string& why) { explanation.note(code::kNotShrunk, why); };

  const Repeats repeats = try_repeating(session, solution, found);
  note_non_determinism(repeats, explanation);
  const bool needs_no_answer = plan.tests_limits_only() && !is_wrong_output(found.judgement.verdict);
  if (repeats == Repeats::kNotAlways || !(plan.can_judge_any_input() || needs_no_answer)) return;
  if (format == nullptr && !plan.inputs.cuts_text) return;
  if (input.size() > kLargestShrinkable)
    return leave_unshrunk("the failing input is over 16 MiB, and was not shrunk");
  std::optional<std::vector<Case>> cases =
      format != nullptr ? read_cases(*format, input) : std::vector<Case>();
  if (!cases) {
    return leave_unshrunk("the failing input breaks the spec's constraints, and was not shrunk: " +
                          describe(validate(*format, input).violation.value()));
  }
  if (is_wrong_output(found.judgement.verdict) &&
      !fails_without_answer_file(session, solution, found, explanation))
    return;

  try {
    Reducer reducer(session, solution, found, std::move(*cases), explanation);
    adopt_smallest(session, solution, reducer.run(session.oracle), found, explanation);
  } catch (const MerelySlow&) {
    leave_unshrunk("no small input was found that runs out of time, so the input was not shrunk");
  }
}

}  // namespace prejudge
