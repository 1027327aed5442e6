// A successful build as one cache entry. Programs run from a private copy, so nothing that happens to
// the cache can reach a running judge.
#pragma once

#include "grader/toolchain/compiler.h"

namespace prejudge {

/// Nothing if the products are too large to be worth keeping.
std::optional<std::string> pack_build(const Compiled& compiled, const Sources& sources);
Compiled unpack_build(const std::string& archive, const Sources& sources, Workspace& workspace);

}  // namespace prejudge
