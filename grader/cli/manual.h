// What is written from the command definitions. `program` is prejudge, grader, testgen or reference.
#pragma once

#include "grader/cli/definitions.h"

namespace prejudge::cli {

/// All of them for prejudge.
std::vector<const Command*> commands_of(std::string_view program);

/// As in "prejudge stress", where `name` is how the program is started.
std::string invocation(const std::string& name, std::string_view program, const Command& command);

std::string command_help(std::string_view program, const Command& command);
std::string program_help(std::string_view program);
std::string man_page(std::string_view program);

/// One script for all four programs. `shell` is bash, zsh or fish.
std::string completion_script(std::string_view shell);

}  // namespace prejudge::cli
