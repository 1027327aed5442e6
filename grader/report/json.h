// Reports for scripts. docs/results.md describes the fields.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "grader/workflow/batch.h"
#include "grader/workflow/doctor.h"
#include "grader/workflow/run.h"

namespace prejudge {

using Json = nlohmann::ordered_json;

Json outcome_json(const Outcome& outcome);
Json single_run_json(const SingleRun& result);
Json caveats_json(const Caveats& caveats);
/// The fields that a proof adds to its outcome.
Json proof_json(const ProofOutcome& proof);
Json checks_json(const std::vector<Check>& checks);
Json skipped_json(const std::vector<SkippedFile>& files);

/// On one line, with its newline. Bytes that are not UTF-8 cannot make it invalid.
std::string json_line(const Json& value);

}  // namespace prejudge
