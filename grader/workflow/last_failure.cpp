#include "grader/workflow/last_failure.h"

#include "common/files.h"
#include "common/hash.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestRemembered = 8 * kMiB;

std::string key_for(const Session& session, const fs::path& solution) {
  return Hash()
      .add(session.problem.folder.native())
      .add(fs::weakly_canonical(fs::absolute(solution)).native())
      .hex();
}

/// Only then can a remembered input be told legal, and answered.
bool can_recall(const Session& session) {
  const Problem& problem = session.problem;
  return session.settings.remember_failures && (problem.format || !problem.validators.empty()) &&
         !problem.groups.empty() && problem.can_judge_any_input();
}

uint64_t fewest_cases(const Problem& problem) {
  return std::max<uint64_t>(problem.format ? problem.format->cases.least : 0, 1);
}

/// Several cases may have come from a sweep, where only each alone is held to the limits.
bool is_fair(const Problem& problem, const Failure& failure) {
  return failure.challenge.cases <= fewest_cases(problem) || !may_be_cumulative(failure.judgement);
}

std::optional<Failure> replay(Session& session, const Content& input, Program& program, TimeOut time_out) {
  constexpr uint64_t kMostCases = 100;
  Referee& referee = session.referee;
  const Validation validation = referee.inputs.validate(input);
  const uint64_t fewest = fewest_cases(session.problem);
  if (validation.violation || validation.cases > std::max(fewest, kMostCases)) return std::nullopt;
  Failure run{referee.answers.attach(input, validation.cases)};
  run.judgement = judge_with_care(referee, program, run.challenge, {.time_out = time_out});
  const bool is_evidence =
      run.judgement.verdict == Verdict::kAC ? run.judgement.checked : is_fair(session.problem, run);
  return is_evidence ? std::optional(std::move(run)) : std::nullopt;
}

}  // namespace

std::string save_failure(Session& session, const fs::path& solution, const Failure& failure) {
  if (!session.settings.remember_failures) return {};
  const Challenge& challenge = failure.challenge;
  if (can_recall(session) && challenge.input.size() <= kLargestRemembered &&
      is_fair(session.problem, failure))
    session.toolchain.cache().put("failures", key_for(session, solution), challenge.input.text());
  // A folder may be named with a slash at its end, or as ".".
  const fs::path named = is_folder(solution) ? fs::canonical(solution) : solution;
  std::string name = named.stem().string() + ".fail.in";
  try {
    challenge.input.save(name);
  } catch (const JudgeError&) {
    name.clear();
  }
  return name;
}

std::optional<Failure> replay_last_failure(Session& session, const fs::path& solution, Program& program,
                                           TimeOut time_out) {
  if (!can_recall(session)) return std::nullopt;
  std::optional<std::string> text = session.toolchain.cache().get("failures", key_for(session, solution));
  if (!text) return std::nullopt;
  try {
    return replay(session, Content(std::move(*text)), program, time_out);
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

}  // namespace prejudge
