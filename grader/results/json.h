// Results as they are stored, and as scripts get them. docs/results.md describes the fields.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "grader/results/record.h"

namespace prejudge {

using Json = nlohmann::ordered_json;

Json record_json(const Record& record);
/// Of any release. Nothing for a line that is not a whole record.
std::optional<Record> read_record(const std::string& line);

/// Null for none. A whole number is written as one.
Json points_json(std::optional<double> points);
Json caveats_json(const Caveats& caveats);
Json statement_json(const StatementSummary& statement);
Json skipped_json(const std::vector<SkippedFile>& files);

/// On one line, with its newline. Bytes that are not UTF-8 cannot make it invalid.
std::string json_line(const Json& value);

// What earlier releases stored, brought up to date as it is read. Nothing else knows of their forms.

/// A line of results.jsonl. These throw Json::exception for a value that is damaged.
void migrate_record(Json& record);
/// run.json.
void migrate_manifest(Json& manifest);
/// class.json.
void migrate_class_plan(Json& plan);

/// Lets a run go on in a folder that was written before there was a Ledger, by adopting its `reports`.
void adopt_early_reports(const fs::path& folder, const Strings& reports);

}  // namespace prejudge
