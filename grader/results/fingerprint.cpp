#include "grader/results/fingerprint.h"

#include "common/files.h"
#include "common/hash.h"
#include "grader/exec/sandbox.h"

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

void add_modules(const Session& session, const fs::path& program, const Language& language, Hash& hash) {
  try {
    // Installed libraries differ between the machines of one run.
    const Sources sources = session.toolchain.read({.path = program, .uses_own_libraries = false}, language);
    for (const auto& [name, text] : sources.files) {
      if (name != sources.main) hash.add(name).add(text);
    }
  } catch (const UsageError&) {
    return;  // Its language is not installed, and building it will say so.
  }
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
    if (language != nullptr) add_modules(session, path, *language, hash);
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
  // Stored folders are known by this, so it stays the same from release to release.
  constexpr std::string_view kFirstRelease = "0.1.0";
  hash.add(kFirstRelease).add(settings.seed).add(settings.language.value_or(""));
  for (const bool flag : {settings.keep_going, settings.shrink, settings.sanitize, problem.groups.empty()})
    hash.add(uint64_t{flag});
  hash.add(static_cast<uint64_t>(problem.limits.time.count()))
      .add(problem.limits.memory)
      .add(problem.limits.output);
  if (settings.advice == Advice::kFix) hash.add("fix");
  if (!problem.given_checker.empty()) hash.add(problem.given_checker);
  if (problem.named_files.any()) hash.add(problem.named_files.input).add(problem.named_files.output);
  add_files(session, hash);
  return hash.hex();
}

std::string identify_problem_tools(Session& session) {
  Hash hash;
  for (const fs::path& path : own_programs(session.problem)) {
    const BuildRequest request{.path = path, .neighbours = Neighbours::kNamedOrBracketed};
    const Language* language = session.toolchain.language_of(request);
    const std::string tools = session.toolchain.identify_tools(language);
    hash.add(tools);
    // With what it takes from -I, and from installed libraries.
    if (!tools.empty() && !has_scripts(path))
      hash.add(session.toolchain.read(request, *language).fingerprint());
  }
  return hash.hex();
}

std::string identify_filed_solutions(const Session& session) {
  Hash hash;
  for (const FiledSolution& filed : session.problem.solutions) {
    hash.add(filed.path.lexically_relative(session.problem.folder).native());
    for (const fs::path& file : is_folder(filed.path) ? list_tree(filed.path) : std::vector{filed.path}) {
      if (is_present(file)) hash.add(Content::of_file(file));
    }
    const Language* language = session.toolchain.languages().by_extension(filed.path, session.problem.site);
    hash.add(language != nullptr ? language->name : "");
  }
  return hash.hex();
}

std::string identify_conditions(Session& session) {
  probe_protections(session.workspace);
  Hash hash;
  hash.add(PREJUDGE_VERSION).add(identify_problem_tools(session)).add_all(session.workspace.protections());
  hash.add(static_cast<uint64_t>(session.settings.shrink_budget.count()));
  if (session.problem.limits.time_origin == Limits::TimeOrigin::kAssumed)
    hash.add(identify_filed_solutions(session));
  return hash.hex();
}

}  // namespace prejudge
