// A compiler's own cache, as it is after building its language's `primer`. Each build gets a copy, so no
// build can spoil it for another. Neither function throws: without it, a build is only slower.
#pragma once

#include "common/base.h"

namespace prejudge {

/// Keeps, as `kept`, the cache that a compiler has left in its work folder.
void keep_primed_cache(const fs::path& work, const fs::path& kept);
void copy_primed_cache(const fs::path& kept, const fs::path& work);

}  // namespace prejudge
