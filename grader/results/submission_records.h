#pragma once

#include "grader/results/results_folder.h"
#include "grader/setup/submissions.h"
#include "grader/suite/suite.h"

namespace prejudge {

// What a batch stores of each submission.

/// Identical submissions, which are judged once.
using Alike = std::vector<const Submission*>;

/// Notes the submissions in the folder, and returns those that it has no verdict for yet.
std::vector<Alike> find_pending(const Submissions& submissions, ResultsFolder& results, Status& status);

/// Stores a record for each of `alike`, from that of the first. Any number of threads may call it.
void store_records(const JudgePlan& plan, const Suite& suite, const Alike& alike, const Record& judged,
                   ResultsFolder& results);

/// The names of a shard's submissions, as records have them.
Strings stored_names(const Submissions& submissions);

}  // namespace prejudge
