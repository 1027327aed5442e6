#pragma once

#include <string>

#include "grader/exec/launcher/policy.h"

/// The scratch folder is the launcher's working directory. Its modification time is kept at zero, so
/// that one stat tells whether a program has used it.
namespace prejudge::launcher::scratch {

void mark_unused();

/// Whether it is empty again, and so fit for another run.
bool reset();

/// Whether it holds more than the policy allows. Needed where it is not a file system of its own.
bool is_overfull(const Policy& policy);

/// Makes each of `names` lead to one of a program's descriptors, from 3 on. False, with errno, on failure.
bool make_links(std::string_view names);
void remove_links(std::string_view names);

/// Removes files that the program left there, and returns the start of their text. Slashes separate the
/// names.
std::string collect(std::string_view names);

}  // namespace prejudge::launcher::scratch
