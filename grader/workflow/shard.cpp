#include "grader/workflow/shard.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/units.h"

namespace prejudge {

Shard Shard::parse(std::string_view text) {
  const size_t slash = text.find('/');
  const uint64_t index = parse_unsigned(text.substr(0, slash)).value_or(0);
  const uint64_t count =
      slash == std::string_view::npos ? 0 : parse_unsigned(text.substr(slash + 1)).value_or(0);
  if (index < 1 || index > count || count > 1'000'000) {
    throw UsageError(
        fmt::format("--shard takes I/N with I from 1 to N, and N up to a million, not '{}'", text));
  }
  return {index, count};
}

std::string fingerprint(const Session& session) {
  const Problem& problem = session.problem;
  const Settings& settings = session.settings;
  Hash hash;
  const auto add_program = [&](const fs::path& path) {
    const Language* language = is_folder(path) ? nullptr : session.toolchain.language_of({.path = path});
    if (language != nullptr && language->headers) {
      hash.add(read_sources(path, *language, true).fingerprint());
      return;
    }
    for (const fs::path& file : is_folder(path) ? list_tree(path) : std::vector{path})
      hash.add(Content::of_file(file));
  };
  hash.add(PREJUDGE_VERSION).add(settings.seed).add(settings.language.value_or(""));
  for (const bool flag : {settings.keep_going, settings.shrink, settings.sanitize, problem.groups.empty()})
    hash.add(uint64_t{flag});
  hash.add(static_cast<uint64_t>(problem.limits.time.count()))
      .add(problem.limits.memory)
      .add(problem.limits.output);
  for (const fs::path& file : problem.spec_files) hash.add(Content::of_file(file));
  for (const TestFile& file : problem.files) {
    hash.add(file.name)
        .add(Content::of_user_file(file.input))
        .add(file.answer.empty() ? Content() : Content::of_user_file(file.answer));
  }
  for (const std::optional<fs::path>& path : {problem.reference, problem.generator}) {
    if (path) add_program(*path);
  }
  for (const std::optional<Helper>& helper : {problem.checker.program, problem.interactor}) {
    if (helper) add_program(helper->path);
  }
  for (const fs::path& path : problem.validators) add_program(path);
  return hash.hex();
}

}  // namespace prejudge
