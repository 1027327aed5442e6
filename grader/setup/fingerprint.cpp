#include "grader/setup/fingerprint.h"

#include "common/files.h"
#include "common/hash.h"
#include "grader/exec/sandbox.h"

namespace prejudge {
namespace {

std::vector<fs::path> own_programs(const JudgePlan& plan) {
  std::vector<fs::path> programs;
  for (const std::optional<fs::path>& path :
       {plan.reference.program, plan.inputs.generator, plan.spec.filter}) {
    if (path) programs.push_back(*path);
  }
  for (const std::optional<Helper>& helper : {plan.checker.program, plan.spec.interactor}) {
    if (helper) programs.push_back(helper->path);
  }
  extend(programs, plan.spec.validators);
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

/// A spec's `kind` changes no result, so adding one must not make stored results another problem's.
Content without_kind(const fs::path& spec) {
  std::string text = Content::of_file(spec).text();
  const size_t start = text.find("\nkind:");
  if (start != std::string::npos) text.erase(start, text.find('\n', start + 1) - start);
  return Content(std::move(text));
}

void add_files(const Session& session, Hash& hash) {
  const JudgePlan& plan = session.plan;
  for (const fs::path& file : plan.spec.spec_files) hash.add(without_kind(file));
  for (const TestFile& file : plan.files) {
    hash.add(file.name)
        .add(Content::of_user_file(file.input))
        .add(file.answer.empty() ? Content() : Content::of_user_file(file.answer));
  }
  for (const fs::path& path : own_programs(plan)) {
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
  const JudgePlan& plan = session.plan;
  const Options& options = session.options;
  Hash hash;
  // Stored folders are known by this, so it stays the same from release to release.
  constexpr std::string_view kFirstRelease = "0.1.0";
  hash.add(kFirstRelease).add(plan.seed).add(options.language.value_or(""));
  for (const bool flag : {plan.keeps_going, options.shrink, options.sanitize, plan.groups.empty()})
    hash.add(uint64_t{flag});
  hash.add(static_cast<uint64_t>(plan.limits.time.count())).add(plan.limits.memory).add(plan.limits.output);
  if (options.fixes_submissions) hash.add("fix");
  if (options.checker) hash.add(options.checker->rule);
  if (options.site) hash.add(title_of(*options.site));
  if (!options.defines.empty()) hash.add("-D").add_all(options.defines);
  if (plan.named_files.any()) hash.add(plan.named_files.input).add(plan.named_files.output);
  add_files(session, hash);
  return hash.hex();
}

std::string identify_problem_tools(const Session& session) {
  Hash hash;
  for (const fs::path& path : own_programs(session.plan)) {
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
  for (const FiledSolution& filed : session.plan.spec.solutions) {
    hash.add(filed.path.lexically_relative(session.plan.spec.folder).native());
    for (const fs::path& file : is_folder(filed.path) ? list_tree(filed.path) : std::vector{filed.path}) {
      if (is_present(file)) hash.add(Content::of_file(file));
    }
    const Language* language = session.toolchain.languages().by_extension(filed.path, session.plan.spec.site);
    hash.add(language != nullptr ? language->name : "");
  }
  return hash.hex();
}

std::string identify_conditions(const Session& session) {
  probe_protections(session.workspace);
  Hash hash;
  hash.add(PREJUDGE_VERSION).add(identify_problem_tools(session)).add_all(session.workspace.protections());
  hash.add(static_cast<uint64_t>(session.options.shrink_time.count()));
  if (session.plan.limits.time_origin == Limits::TimeOrigin::kAssumed)
    hash.add(identify_filed_solutions(session));
  return hash.hex();
}

}  // namespace prejudge
