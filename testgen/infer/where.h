// Bounds that the user sets by hand, on a format that was guessed or read from a statement.
#pragma once

#include "testgen/format/format.h"

namespace prejudge {

/// `spec` is YAML with the key `input` at its top, and each of `where` is VAR=LOW..HIGH. Returns the text
/// with those bounds, with the bounds that follow from them, and with `bounds: stated`. The lines that need
/// no change keep their comments. Throws UsageError.
std::string apply_where(const std::string& spec, const Strings& where);

/// The same, for a format that has been read.
Format apply_where(const Format& format, const Strings& where);

}  // namespace prejudge
