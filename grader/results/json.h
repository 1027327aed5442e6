// Results as they are stored, and as scripts get them. docs/results.md describes the fields.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "grader/results/outcome.h"

namespace prejudge {

using Json = nlohmann::ordered_json;

Json outcome_json(const Outcome& outcome);
Json failure_json(const Failure& failure);
/// Null for none. A whole number is written as one.
Json points_json(std::optional<double> points);
Json caveats_json(const Caveats& caveats);
/// The fields that a proof adds to its outcome.
Json proof_json(const ProofOutcome& proof);

Json skipped_json(const std::vector<SkippedFile>& files);

/// On one line, with its newline. Bytes that are not UTF-8 cannot make it invalid.
std::string json_line(const Json& value);

}  // namespace prejudge
