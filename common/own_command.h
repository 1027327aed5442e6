#pragma once

#include "common/base.h"

namespace prejudge {

/// One of our commands, such as "grader", as a shell word that starts it: its name where the PATH leads to
/// this installation, and otherwise its path.
std::string own_command(const std::string& name);

/// A path as a shell word that no command takes for an option.
std::string path_word(std::string_view path);

}  // namespace prejudge
