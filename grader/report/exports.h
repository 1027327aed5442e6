// The pieces of results.csv, junit.xml and report.html. In each, users' text stays text.
#pragma once

#include "grader/results/results_folder.h"
#include "grader/results/row.h"

namespace prejudge {

/// The names of the identical submissions, by their digest.
using Twins = std::map<std::string, Strings>;

/// Some of those that are identical to `row`, and the number of the rest. Empty if there is none.
std::string name_twins(const Row& row, const Twins& twins);

/// One that a spreadsheet takes for no formula.
std::string csv_cell(std::string_view text);
std::string points_or_blank(std::optional<double> points);
/// Without it, Excel does not read a file as UTF-8.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string csv_header();
std::string csv_row(const Row& row, const Twins& twins);

std::string junit_header(const std::string& problem, uint64_t tests, uint64_t failures, uint64_t errors);
std::string junit_case(const std::string& problem, const Row& row);
std::string junit_footer();

std::string page_header(const Manifest& manifest, const std::string& spread);
std::string page_row(const Row& row, const Json& record, const Twins& twins);
std::string page_footer();

}  // namespace prejudge
