#include "grader/results/fingerprint.h"

#include "common/files.h"
#include "common/hash.h"

namespace prejudge {
namespace {

std::vector<fs::path> own_programs(const Problem& problem) {
  std::vector<fs::path> programs;
  for (const std::optional<fs::path>& path : {problem.reference, problem.generator, problem.filter}) {
    if (path) programs.push_back(*path);
  }
  for (const std::optional<Helper>& helper : {problem.checker.program, problem.interactor}) {
    if (helper) programs.push_back(helper->path);
  }
  programs.insert(programs.end(), problem.validators.begin(), problem.validators.end());
  return programs;
}

void add_files(const Session& session, Hash& hash) {
  const Problem& problem = session.problem;
  for (const fs::path& file : problem.spec_files) hash.add(Content::of_file(file));
  for (const TestFile& file : problem.files) {
    hash.add(file.name)
        .add(Content::of_user_file(file.input))
        .add(file.answer.empty() ? Content() : Content::of_user_file(file.answer));
  }
  for (const fs::path& path : own_programs(problem)) {
    const Language* language = is_folder(path) ? nullptr : session.toolchain.language_of({.path = path});
    if (language != nullptr && language->headers) {
      hash.add(read_sources(path, *language, {Neighbours::kNamedOrBracketed}).fingerprint());
      continue;
    }
    for (const fs::path& file : is_folder(path) ? list_tree(path) : std::vector{path})
      hash.add(Content::of_file(file));
  }
}

}  // namespace

std::string fingerprint_of_problem(const Session& session) {
  Hash hash;
  add_files(session, hash);
  return hash.hex();
}

std::string fingerprint(const Session& session) {
  const Problem& problem = session.problem;
  const Settings& settings = session.settings;
  Hash hash;
  hash.add(PREJUDGE_VERSION).add(settings.seed).add(settings.language.value_or(""));
  for (const bool flag : {settings.keep_going, settings.shrink, settings.sanitize, problem.groups.empty()})
    hash.add(uint64_t{flag});
  hash.add(static_cast<uint64_t>(problem.limits.time.count()))
      .add(problem.limits.memory)
      .add(problem.limits.output);
  if (settings.advice == Advice::kFix) hash.add("fix");
  if (problem.named_files.any()) hash.add(problem.named_files.input).add(problem.named_files.output);
  add_files(session, hash);
  return hash.hex();
}

std::string identify_problem_tools(Session& session) {
  Hash hash;
  for (const fs::path& path : own_programs(session.problem))
    hash.add(session.toolchain.identify_tools(session.toolchain.language_of({.path = path})));
  return hash.hex();
}

}  // namespace prejudge
