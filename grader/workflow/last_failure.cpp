#include "grader/workflow/last_failure.h"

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

}  // namespace

std::string save_failure(Session& session, const fs::path& solution, const Challenge& challenge) {
  if (!session.settings.remember_failures) return {};
  if (can_recall(session) && challenge.input.size() <= kLargestRemembered) {
    session.toolchain.cache().put("failures", key_for(session, solution), challenge.input.text());
  }
  std::string name = solution.stem().string() + ".fail.in";
  try {
    challenge.input.save(name);
  } catch (const JudgeError&) {
    name.clear();
  }
  return name;
}

std::optional<Challenge> recall_failure(Session& session, const fs::path& solution) {
  std::optional<std::string> text =
      can_recall(session) ? session.toolchain.cache().get("failures", key_for(session, solution))
                          : std::nullopt;
  if (!text) return std::nullopt;
  const Content input(std::move(*text));
  const Validation validation = session.referee.validate(input);
  // Many cases may have come from a sweep, and would not be fair under the time limit.
  const uint64_t few =
      std::max<uint64_t>(session.problem.format ? session.problem.format->min_cases : 0, 100);
  if (validation.violation || validation.cases > few) return std::nullopt;
  return session.referee.answer(input, validation.cases);
}

}  // namespace prejudge
