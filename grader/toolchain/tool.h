#pragma once

#include "grader/exec/workspace.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// A compiler or a runtime, as really installed.
struct Tool {
  fs::path path;
  /// What a sandbox must show for it to work.
  std::vector<fs::path> readable;
  /// Changes when it is upgraded.
  std::string identity;
};

/// Finds `name` beside `sibling` or else on the PATH, looking through shims such as pyenv's.
/// Throws UsageError, with the package to install, if there is none.
Tool find_tool(Workspace& workspace, const std::string& name, const Language& language, const Tool* sibling);

}  // namespace prejudge
