#pragma once

#include "grader/toolchain/sources.h"

namespace prejudge {

/// A C or C++ source, whose text has been read, with the headers that it includes at any depth.
Sources with_headers(const fs::path& path, std::string text, const Language& language,
                     const Surroundings& around);

/// The folders that `language`'s variables, such as CPATH, name in this process's environment.
std::vector<fs::path> include_folders_from_environment(const Language& language);

/// For a program that was read from a folder: says where its headers are, adds those of the libraries, and
/// leaves a source that another includes out of its units.
void arrange_headers(const Language& language, const std::vector<fs::path>& libraries, Sources& sources);

}  // namespace prejudge
