#pragma once

#include "common/base.h"

namespace prejudge {

/// `word` is how the user started `program`: a name, or a path.
void remember_typed_name(std::string_view program, std::string_view word);
/// That word, for a shell.
std::string typed_name();
/// The word that starts a command such as `stress`. It is the typed one, unless that was testgen or
/// reference.
std::string own_command();

/// A path as a shell word that no command takes for an option.
std::string path_word(std::string_view path);

}  // namespace prejudge
