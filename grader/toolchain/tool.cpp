#include "grader/toolchain/tool.h"

#include <glob.h>

#include "common/files.h"
#include "common/pattern.h"
#include "grader/exec/sandbox.h"

namespace prejudge {
namespace {

std::optional<fs::path> search(const std::string& name, const Tool* sibling) {
  const char* variable = getenv("PATH");
  Strings folders = split(variable != nullptr ? variable : "/usr/bin:/bin", ':');
  if (sibling != nullptr) folders.insert(folders.begin(), fs::canonical(sibling->path).parent_path());
  if (name.starts_with('/')) folders = {"/"};
  for (const std::string& folder : folders) {
    const fs::path candidate = fs::path(folder) / name;
    if (folder.empty() || access(candidate.c_str(), X_OK) != 0 || is_folder(candidate)) continue;
    // A compiler cache has no place to keep its results in the sandbox.
    if (!is_among(fs::canonical(candidate).filename().native(), {"ccache", "sccache", "distcc"}))
      return fs::canonical(candidate.parent_path()) / candidate.filename();
  }
  return std::nullopt;
}

bool is_system_file(const fs::path& path) {
  return path.native().starts_with("/usr/bin/") || path.native().starts_with("/usr/lib/");
}

fs::path ask_where(Workspace& workspace, const fs::path& shim, const Language::Locator& locator) {
  Strings command = locator.arguments;
  command.insert(command.begin(), shim);
  const RunResult result = run_as_user(workspace, std::move(command));
  const std::optional<Strings> match = Pattern(locator.match).find(result.output.text() + result.stderr_text);
  fs::path found = match ? replace_all(locator.path, "{}", match->back()) : "";
  if (!result.succeeded() || !is_present(found))
    throw JudgeError("{} cannot start: {}", shim, trim(result.stderr_text).substr(0, 500));
  return found;
}

void add_matches(const std::string& pattern, std::vector<fs::path>& paths) {
  glob_t found{};
  if (glob(pattern.c_str(), GLOB_BRACE, nullptr, &found) == 0)
    paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
}

}  // namespace

RunResult run_as_user(Workspace& workspace, Strings command) {
  Sandbox outside(workspace, {.work_folder = fs::current_path(), .trusted = true});
  return outside.run({std::move(command), RunLimits::of(20s, 4 * kGiB, kMiB)}, {});
}

bool is_on_path(const std::string& name) {
  return search(name, nullptr).has_value();
}

Tool find_tool(Workspace& workspace, const std::string& name, const Language& language, const Tool* sibling) {
  std::optional<fs::path> found = search(name, sibling);
  if (!found) {
    throw UsageError(
        "{} needs {}, which is not installed{}", language.title, name,
        language.package.empty() ? "" : "; on Debian or Ubuntu: sudo apt install " + language.package);
  }
  const fs::path on_path = *found;
  if (language.locate && sibling == nullptr && !is_system_file(fs::canonical(*found)))
    found = ask_where(workspace, *found, *language.locate);
  const fs::path real = fs::canonical(*found);
  // Some tools act on the name that they are called by, so keep it where the sandbox can follow the link.
  const bool keep_name =
      real.parent_path() == found->parent_path() || (is_system_file(*found) && is_system_file(real));

  Tool tool{.path = keep_name ? *found : real,
            .on_path = on_path,
            .identity = fmt::format("{} {} {}", real, fs::file_size(real),
                                    fs::last_write_time(real).time_since_epoch().count())};
  if (tool.path.filename() != found->filename()) tool.invoked_as = real.parent_path() / found->filename();
  const fs::path prefix = real.parent_path().parent_path();
  if (!is_system_file(real)) {
    // Never the prefix itself, which may be the user's home.
    for (const char* part : {"lib", "lib64", "libexec", "include", "conf", "x86_64-conda-linux-gnu",
                             "aarch64-conda-linux-gnu"}) {
      if (real.parent_path().filename() == "bin") tool.readable.push_back(prefix / part);
    }
    tool.readable.push_back(real.parent_path().filename() == "bin" ? real.parent_path() : real);
    tool.readable.push_back(tool.path);
  }
  for (const std::string& pattern : language.reads) {
    const bool is_in_own_prefix = !is_system_file(real) && real.parent_path().filename() == "bin";
    if (is_in_own_prefix || !contains(pattern, "{prefix}"))
      add_matches(replace_all(pattern, "{prefix}", prefix.native()), tool.readable);
  }
  return tool;
}

}  // namespace prejudge
