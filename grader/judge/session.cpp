#include "grader/judge/session.h"

namespace prejudge {

BuildContext::BuildContext(Options given, const Limits& limits)
    : options(std::move(given)),
      workspace(options.containment),
      toolchain(workspace,
                {.time = limits.compile_time.value_or(CompileLimits().time),
                 .memory = limits.compile_memory.value_or(CompileLimits().memory)},
                options.include_folders),
      helpers(toolchain, options.start, options.generator_arguments) {}

Session::Parts::Parts(JudgePlan made, std::shared_ptr<BuildContext> shared)
    : builds(std::move(shared)),
      plan(std::move(made)),
      referee(plan, builds->helpers),
      oracle(referee, builds->helpers, builds->options.start) {}

Session::Session(const JudgePlan& made, const Options& given, Status& shown_to)
    : Session(std::make_shared<Parts>(made, std::make_shared<BuildContext>(given, made.limits)), shown_to,
              given.jobs) {}

BuildRequest Session::request_for(const fs::path& solution, const std::string& entry) const {
  const bool is_trusted = !plan.is_graded();
  BuildRequest request{
      .path = solution,
      .language = options.language,
      .site = plan.spec.site,
      .neighbours = is_trusted || options.with_neighbours ? Neighbours::kNamed : Neighbours::kNone,
      .uses_own_libraries = is_trusted || options.with_libraries,
      .entry = entry,
      .defines = options.defines};
  const auto filed = std::ranges::find(plan.spec.solutions, solution, &FiledSolution::path);
  if (filed == plan.spec.solutions.end()) return request;
  if (!request.language) request.language = filed->language;
  request.entry = filed->entry;
  return request;
}

Build Session::build(const BuildRequest& request) const {
  status.show("building " + request.path.filename().string());
  return toolchain.build(request);
}

}  // namespace prejudge
