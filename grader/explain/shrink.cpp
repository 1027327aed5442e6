#include "grader/explain/shrink.h"

#include "common/hash.h"
#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/exec/machine_share.h"
#include "grader/explain/growth.h"
#include "grader/explain/shrink_oracle.h"
#include "testgen/shrink/text_shrinker.h"
#include "testgen/suite/sources.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestShrinkable = 16 * kMiB;

/// A failure is run again for about this long, to see whether it repeats.
constexpr Duration kRepeatTime = 100ms;
constexpr Duration kSlowRun = 300ms;

/// Whether further runs all print what `failure` did. Clears `always_fails` if one of them passes.
bool repeats(Referee& referee, Program& solution, const Failure& failure, bool& always_fails) {
  const Judgement& first = failure.judgement;
  const int64_t fewest_runs = first.run.wall < kSlowRun ? 4 : 1;
  const int64_t runs =
      std::clamp<int64_t>(kRepeatTime / std::max<Duration>(first.run.wall, 1ms), fewest_runs, 12);
  const std::string printed = Hash().add(first.run.output).hex();
  bool same = true;
  for (int64_t run = 0; run < runs && always_fails; ++run) {
    const Judgement again = referee.judge_once(solution, failure.test_case, referee.problem().limits);
    if (exceeded_limit(again)) continue;  // It was stopped, perhaps by a busy machine.
    always_fails = again.verdict != Verdict::kAC;
    same = same && always_fails && Hash().add(again.run.output).hex() == printed;
  }
  return same;
}

enum class Ending { kFinished, kOutOfTime, kInterrupted };

template <class AnyShrinker>
Ending shrink_until(AnyShrinker& shrinker, Clock::time_point deadline, const Settings& settings) {
  try {
    return run_until(deadline, [&] { shrinker.run(); }) ? Ending::kFinished : Ending::kOutOfTime;
  } catch (const Cancelled&) {
    if (!settings.outlasts_interrupt || !was_interrupted()) throw;
    return Ending::kInterrupted;
  }
}

/// With fresh processes throughout, under the full limits. Nothing if they find the input illegal.
std::optional<Failure> judge_afresh(Session& session, Program& solution, Input input, bool may_hang) {
  if (!session.scout.confirms_legal(Content(input.text))) return std::nullopt;
  Failure run{session.referee.answers.attach(std::move(input))};
  const MachineShare share(may_hang ? MachineShare::kAlone : MachineShare::kShared);
  run.judgement =
      session.referee.judge_once(solution, run.test_case, session.problem.limits, Inspection::kOn);
  session.referee.discard_if_unsteady(run.test_case, run.judgement);
  return run;
}

struct Search {
  std::optional<Failure> smallest;
  Ending ending = Ending::kFinished;
};

struct Reduction {
  Input smallest;
  Ending ending;
};

void show_size(const Settings& settings, size_t bytes) {
  settings.progress(fmt::format("shrinking the failing input: {} so far", counted(bytes, "byte")),
                    std::nullopt);
}

Reduction reduce_cases(const Session& session, ShrinkOracle& oracle, const std::vector<Case>& cases,
                       unsigned jobs, bool hangs_count, Clock::time_point deadline) {
  const Problem& problem = session.problem;
  Shrinker shrinker(
      problem.format.value(), family_sources(*problem.format, problem.groups, 0), cases,
      [&](const Input& input) { return oracle.observe(input); },
      {.jobs = jobs,
       .pieces_after_timeout = oracle.is_quick() ? size_t{16} : size_t{3},
       .first_width = oracle.is_quick() ? size_t{16} : size_t{128},
       .hangs_count = hangs_count,
       .small_runs_are_cheap = oracle.is_quick() || oracle.is_warm(),
       .on_smaller = [&](const Input& smaller) { show_size(session.settings, smaller.text.size()); }});
  const Ending ending = shrink_until(shrinker, deadline, session.settings);
  return {shrinker.smallest(), ending};
}

Reduction reduce_text(const Session& session, ShrinkOracle& oracle, const Content& failing,
                      Clock::time_point deadline) {
  TextShrinker shrinker(failing.text(), [&](const std::string& text) {
    const Trial trial = oracle.observe({text, 1}).trial;
    const bool fails = trial == Trial::kFails || trial == Trial::kTimesOut;
    if (fails) show_size(session.settings, text.size());
    return fails;
  });
  const Ending ending = shrink_until(shrinker, deadline, session.settings);
  return {{shrinker.smallest(), 1}, ending};
}

/// `referee` makes the search's runs.
Search search(Session& session, Referee& referee, Program& solution, const Failure& original,
              const std::vector<Case>& cases, unsigned jobs, Explanation& explanation) {
  const Settings& settings = session.settings;
  const bool was_timeout = original.judgement.verdict == Verdict::kTLE;
  ShrinkOracle oracle(referee, solution, original, [&] {
    Explanation growth;
    measure_growth_with_size(session, solution, original.test_case, growth);
    if (!growth.has(code::kTimeGrowsWithSize)) return false;
    explanation.diagnostics.push_back(growth.diagnostics[0]);
    explanation.growth = growth.growth;
    return true;
  });
  const auto deadline = Clock::now() + settings.shrink_budget;
  // A candidate that only seemed to hang passes under the full limit. Then hangs are left out of it.
  for (const bool hangs_count : {true, false}) {
    const auto until = std::max(deadline, Clock::now() + settings.shrink_budget / 5);
    const auto [smallest, ending] = session.problem.format
                                        ? reduce_cases(session, oracle, cases, jobs, hangs_count, until)
                                        : reduce_text(session, oracle, original.test_case.input, until);
    std::optional<CancelToken::Scope> outlasting;
    if (ending == Ending::kInterrupted) outlasting.emplace(CancelToken::until_second_signal());
    if (smallest.text == original.test_case.input.text()) return {original, ending};
    // To confirm a hang takes the whole time limit, and Ctrl-C does not wait for that.
    if (ending == Ending::kInterrupted && was_timeout) throw Cancelled();
    std::optional<Failure> fresh = judge_afresh(session, solution, smallest, was_timeout);
    if (fresh && fresh->judgement.verdict != Verdict::kAC) return {std::move(fresh), ending};
    if (ending == Ending::kInterrupted) throw Cancelled();

    // From now on, every run is held to the reference's repeating itself.
    if (fresh && fresh->judgement.is_discarded) continue;
    const std::optional<OutputDigest> failure_digest = oracle.failure_digest(smallest.text);
    if (referee.start() == Start::kWarm && (failure_digest || !fresh)) {
      if (fresh) session.scout.explain_away(solution, *failure_digest, *fresh);
      return search(session, session.referee, solution, original, cases, jobs, explanation);
    }
    if (was_timeout) throw MerelySlow();
  }
  return {};
}

}  // namespace

void shrink(Session& session, Program& solution, unsigned jobs, Counterexample& found,
            Explanation& explanation) {
  const Problem& problem = session.problem;
  Referee& referee = session.referee;
  bool always_fails = true;
  const auto is_deterministic = [&](const Failure& failure) {
    // A run that was stopped has printed whatever it had got to.
    if (exceeded_limit(failure.judgement) || repeats(referee, solution, failure, always_fails)) return true;
    explanation.diagnostics.push_back(
        Diagnostic::cause(code::kNonDeterministic,
                          "the solution is non-deterministic: it answers differently on the same input"));
    return false;
  };
  const auto leave_unshrunk = [&](const std::string& why) { explanation.note(code::kNotShrunk, why); };
  const bool deterministic = is_deterministic(found);
  if (!always_fails || !(problem.format || problem.may_make_illegal_inputs) || !problem.can_judge_any_input())
    return;
  if (found.test_case.input.size() > kLargestShrinkable)
    return leave_unshrunk("the failing input is over 16 MiB, and was not shrunk");
  const std::optional<std::vector<Case>> cases =
      problem.format ? read_cases(*problem.format, found.test_case.input) : std::vector<Case>();
  if (!cases) {
    return leave_unshrunk("the failing input breaks the spec's constraints, and was not shrunk: " +
                          describe(validate(*problem.format, found.test_case.input).violation.value()));
  }
  if (found.judgement.verdict == Verdict::kWA || found.judgement.verdict == Verdict::kPE) {
    const TestCase own = referee.answers.attach(found.test_case.input, found.test_case.cases);
    const Judgement again = referee.judge_once(solution, own, problem.limits);
    if (again.verdict == Verdict::kAC && !again.checked && !problem.has_reference()) return;
    if (again.verdict == Verdict::kAC && again.checked && problem.has_reference()) {
      return explanation.note(
          code::kAnswerFileDisputed,
          "the reference agrees with the solution here, and not with this test's answer file");
    }
  }

  try {
    Search result = search(session, session.scout.referee, solution, found, *cases, jobs, explanation);
    if (!result.smallest)
      return leave_unshrunk("no smaller input fails reliably, so the input was not shrunk");
    const bool has_time = result.ending != Ending::kInterrupted;
    if (has_time && !problem.format && !exceeded_limit(result.smallest->judgement)) {
      // An input that ends too soon makes a sound program read garbage.
      if (!repeats(referee, solution, *result.smallest, always_fails))
        return leave_unshrunk("no smaller input fails reliably, so the input was not shrunk");
    } else if (has_time && deterministic) {
      is_deterministic(*result.smallest);
    } else if (has_time && !exceeded_limit(result.smallest->judgement)) {
      repeats(referee, solution, *result.smallest, always_fails);
    }
    if (!always_fails) return;
    const bool hung_alone = result.smallest->test_case.cases <=
                            std::max<uint64_t>(problem.format ? problem.format->cases.least : 1, 2);
    if (result.smallest->judgement.verdict == Verdict::kTLE && !hung_alone) throw MerelySlow();
    using enum Counterexample::Shrinking;
    found = {std::move(*result.smallest), result.ending == Ending::kFinished ? kComplete : kCutShort};
    if (result.ending == Ending::kOutOfTime) {
      explanation.note(
          code::kShrinkingCutShort,
          fmt::format("shrinking was cut short by its budget of {}, so a smaller input may fail too; "
                      "--shrink-for gives it longer",
                      format_duration(session.settings.shrink_budget)));
    }
  } catch (const MerelySlow&) {
    leave_unshrunk("no small input was found that runs out of time, so the input was not shrunk");
  }
}

}  // namespace prejudge
