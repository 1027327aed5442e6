#pragma once

#include "common/base.h"

namespace prejudge {

/// The online judge whose compilers and rules a problem follows.
enum class Site { kNone, kUva, kKattis, kCodeforces, kAtcoder };

/// As --judge, a spec's `judge` and the language table spell them.
const std::vector<std::pair<std::string, Site>>& site_names();
/// For messages.
std::string_view title_of(Site site);

/// The site of the first web address in `text`.
Site site_addressed_in(std::string_view text);

}  // namespace prejudge
