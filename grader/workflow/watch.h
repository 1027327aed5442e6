#pragma once

#include "grader/workflow/assess.h"

namespace prejudge {

/// Calls `judge` now and after each save of one of `files`, cancelling a call that is still running.
/// It asks for the files again each time. Returns only by throwing.
[[noreturn]] void watch_files(const std::function<std::vector<fs::path>()>& files,
                              const std::function<void()>& judge);

/// The solution, its headers and modules, the problem's spec and programs, and the tests beside the solution.
std::vector<fs::path> files_to_watch(Session& session, const fs::path& solution);

}  // namespace prejudge
