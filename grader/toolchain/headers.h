#pragma once

#include "grader/toolchain/sources.h"

namespace prejudge {

/// A C or C++ source, whose text has been read, with the headers that it includes at any depth.
Sources with_headers(const fs::path& path, std::string text, const Language& language,
                     const Surroundings& around);

/// The folders that `language`'s variables, such as CPATH, name in this process's environment.
std::vector<fs::path> include_folders_from_environment(const Language& language);

}  // namespace prejudge
