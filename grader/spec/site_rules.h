// What a site asks of a solution, apart from how it is built. languages.yaml has that.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Also sets the site's way to compare, unless the problem has a way of its own.
void follow_site(Site site, ProblemSpec& problem);

/// The site's stack, where that is smaller than the one that follows from the `memory` limit.
std::optional<uint64_t> stack_at(Site site, uint64_t memory);

/// The site whose address is among the comments that a spec starts with, as `listen` writes it.
Site site_in_comments(const std::string& spec);
/// As UVa100.py and uva/100.py name UVa.
Site site_in_name(const fs::path& solution);

}  // namespace prejudge
