#pragma once

#include "common/content.h"

namespace prejudge {

/// A reference that runs in process: it appends the answers for `input` to `output`, and calls
/// `drain`, if given, whenever the caller may want to empty it. Throws UsageError for an input that
/// is not one of its problem.
using BuiltinReference = void (*)(const Content& input, std::string& output,
                                  const std::function<void()>& drain);

/// Null if there is none of that name.
BuiltinReference find_builtin_reference(std::string_view name);
Strings builtin_reference_names();

}  // namespace prejudge
