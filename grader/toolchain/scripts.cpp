#include "common/files.h"
#include "grader/toolchain/compiler.h"

namespace prejudge {
namespace {

constexpr Duration kBuildTime = 120s;
constexpr size_t kLongestLog = 1000;

Sources read_all(const fs::path& folder) {
  Sources sources;
  for (const std::string& name : names_in_program(folder)) {
    std::string bytes = read_file(folder / name, Sources::kMaxBytes);
    const bool is_script = (name == "build" || name == "run") && !bytes.starts_with("\177ELF");
    if (is_script) bytes = replace_all(std::string(without_bom(bytes)), "\r\n", "\n");
    if (is_script && !bytes.starts_with("#!")) bytes.insert(0, "#!/bin/sh\n");
    sources.files[name] = std::move(bytes);
  }
  return sources;
}

/// Neither an archive nor the cache keeps these marks.
void make_all_executable(const fs::path& folder) {
  for (const fs::path& file : list_tree(folder)) {
    if (!fs::is_symlink(file)) fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  }
}

void run_build(const fs::path& copy, const std::string& who, Workspace& workspace) {
  make_all_executable(copy);
  RunLimits limits = RunLimits::of(kBuildTime, CompileLimits().memory, 256 * kMiB);
  limits.stack = 64 * kMiB;
  const RunRequest request{.command = {copy / "build"}, .limits = limits, .merges_stderr = true};
  const RunResult result = Sandbox(workspace, {.readable = {copy}, .work_folder = copy}).run(request, {});
  if (result.succeeded()) return;
  const std::string log = result.output.text(kLongestLog) + result.stderr_text.substr(0, kLongestLog);
  throw JudgeError("the 'build' script of {} {}: {}", who,
                   result.stop == RunResult::Stop::kNone ? "failed" : "broke a limit", trim(log));
}

Compiled build(const Sources& sources, const std::string& key, const std::string& who, Workspace& workspace,
               const Cache& cache) {
  if (const std::optional<std::string> archive = cache.get("scripted", key))
    return unpack_build(*archive, sources, workspace);
  Compiled copy{.folder = workspace.make_folder()};
  lay_out(sources.files, *copy.folder);
  if (!sources.files.contains("build")) return copy;
  run_build(*copy.folder, who, workspace);
  // The cache holds only new files that are no links.
  const auto can_be_kept = [&](const std::string& name) {
    const fs::path file = *copy.folder / name;
    return !fs::is_symlink(file) &&
           (!sources.files.contains(name) || sources.files.at(name) == read_file(file));
  };
  if (!std::ranges::all_of(names_below(*copy.folder), can_be_kept)) return copy;
  if (const std::optional<std::string> archive = pack_build(copy, sources))
    cache.put("scripted", key, *archive);
  return copy;
}

}  // namespace

std::shared_ptr<Program> build_with_scripts(const fs::path& folder, std::string_view role,
                                            const Language& language, Workspace& workspace,
                                            const Cache& cache) {
  const std::string who = fmt::format("{} {}", role, folder.filename());
  const Sources sources = read_all(folder);
  const std::string key = sources.fingerprint();
  const Compiled built = build(sources, key, who, workspace, cache);
  const fs::path& copy = *built.folder;
  if (!is_present(copy / "run")) throw JudgeError("the 'build' script of {} made no 'run'", who);
  make_all_executable(copy);
  return std::make_shared<Program>(workspace, Program::Parts{.language = language,
                                                             .name = folder.filename(),
                                                             .key = key,
                                                             .folder = built.folder,
                                                             .command = {copy / "run"},
                                                             .policy = {.readable = {copy}}});
}

}  // namespace prejudge
