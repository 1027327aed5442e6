#pragma once

#include "grader/toolchain/cache.h"
#include "grader/toolchain/program.h"

namespace prejudge {

/// A package's own program that comes with a `build` or a `run` script. Both run in the sandbox, on a copy of
/// the folder. `language` is that of executables. Throws JudgeError.
std::shared_ptr<Program> build_with_scripts(const fs::path& folder, std::string_view role,
                                            const Language& language, Workspace& workspace,
                                            const Cache& cache);

}  // namespace prejudge
