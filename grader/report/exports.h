// The pieces of results.csv, junit.xml and report.html. In each, users' text stays text.
#pragma once

#include "grader/report/html.h"
#include "grader/results/record.h"
#include "grader/results/results_folder.h"

namespace prejudge {

/// The names of the identical submissions, by their digest.
using Twins = std::map<std::string, Strings>;

/// Some of those that are identical to `record`, and the number of the rest. Empty if there is none.
std::string name_twins(const Record& record, const Twins& twins);

/// The messages, one on each line.
std::string caveat_lines(const Record& record);

/// One that a spreadsheet takes for no formula.
std::string csv_cell(std::string_view text);
std::string points_or_blank(std::optional<double> points);
/// Without it, Excel does not read a file as UTF-8.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string csv_header();
std::string csv_row(const Record& record, const Twins& twins);

std::string junit_header(const std::string& problem, uint64_t tests, uint64_t failures, uint64_t errors);
std::string junit_case(const std::string& problem, const Record& record);
std::string junit_footer();

/// What a problem's page needs in order to agree with its class's page, and to link to it.
struct ClassView {
  struct Holder {
    std::string student;
    std::string page;
    std::optional<double> points;
    bool is_decided = false;
  };

  std::string title;
  std::string problem;
  double worth = 0;
  /// By solution: those whose work it is.
  std::map<std::string, std::vector<Holder>> holders;
};

/// The record's score, or in a class its points. `view` is null for a batch.
std::optional<double> shown_points(const Record& record, const ClassView* view);
std::string page_header(const Manifest& manifest, const Html& spread, const ClassView* view);
std::string page_row(const Record& record, const Twins& twins, const ClassView* view);
std::string page_footer();

}  // namespace prejudge
