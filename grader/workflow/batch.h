#pragma once

#include "grader/results/results_folder.h"
#include "grader/workflow/submissions.h"

namespace prejudge {

/// Gets remarks for the user.
using Tell = std::function<void(std::string_view)>;

/// Judges the submissions below `paths` that the results folder `out` has no verdict for yet, and stores
/// each result at once. Throws UsageError if there is no submission.
ResultsFolder judge_batch_into(const fs::path& out, Session& session, const std::vector<fs::path>& paths,
                               Shard shard, const Tell& tell);

/// The same for submissions that have been listed already.
void judge_submissions(Session& session, const Submissions& submissions, ResultsFolder& results,
                       const Tell& tell);

/// Throws JudgeError if strangers' programs would see the user's files, unless the sandbox was turned off.
void require_protected_files(Workspace& workspace);

}  // namespace prejudge
