#include "grader/judge/session.h"

namespace prejudge {

CompileLimits compile_limits(const Limits& limits) {
  const CompileLimits usual;
  return {.time = limits.compile_time.value_or(usual.time),
          .memory = limits.compile_memory.value_or(usual.memory)};
}

BuildRequest Session::build_request(const fs::path& solution) const {
  BuildRequest request{.path = solution,
                       .language = settings.language,
                       .site = problem.site,
                       .neighbours = settings.allows_neighbours ? Neighbours::kNamed : Neighbours::kNone,
                       .uses_own_libraries = settings.allows_own_libraries};
  if (const auto entry = settings.entries.find(solution); entry != settings.entries.end())
    request.entry = entry->second;
  const auto filed = std::ranges::find(problem.solutions, solution, &FiledSolution::path);
  if (filed == problem.solutions.end()) return request;
  if (!request.language) request.language = filed->language;
  request.entry = filed->entry;
  return request;
}

void Session::note_skipped_validators(Caveats& caveats) const {
  for (const std::string& name : referee.inputs.skipped_validators())
    caveats.add(caveat::kValidatorSkipped,
                fmt::format("the validator {} was not run: its language is not supported", name));
}

}  // namespace prejudge
