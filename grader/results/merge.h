#pragma once

#include "grader/results/results_folder.h"

namespace prejudge {

/// Joins all the shards of one batch or one proof into `out`. Throws UsageError for folders of
/// different runs, and for shards that are missing, doubled or unfinished; it then writes nothing.
ResultsFolder merge_shards(const std::vector<fs::path>& folders, const fs::path& out);

/// Throws where merge_shards() would for such shards.
void check_shards(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace prejudge
