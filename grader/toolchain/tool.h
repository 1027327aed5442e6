#pragma once

#include "grader/exec/run.h"
#include "grader/exec/workspace.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// A compiler or a runtime, as really installed.
struct Tool {
  fs::path path;
  /// As the user's shell finds it, which may be a shim or a link in a venv.
  fs::path on_path;
  /// Its argv[0] if it is reached through a link of another name, as where g++ leads to clang; else empty.
  std::string invoked_as;
  /// What a sandbox must show for it to work.
  std::vector<fs::path> readable;
  /// Changes when it is upgraded.
  std::string identity;
};

inline constexpr std::string_view kCureForTool =
    "If it works in your shell, it needs files that the sandbox hides. Put the real program ahead of its "
    "shim on the PATH, give its language 'locate' or 'reads' in languages.yaml, or pass --no-sandbox for "
    "your own code";

/// Runs a tool of the user's outside the sandbox, in their folder and environment.
RunResult run_as_user(Workspace& workspace, Strings command);

bool is_on_path(const std::string& name);

/// Finds `name` beside `sibling` or else on the PATH, looking through shims such as pyenv's.
/// Throws UsageError, with the package to install, if there is none.
Tool find_tool(Workspace& workspace, const std::string& name, const Language& language, const Tool* sibling);

}  // namespace prejudge
