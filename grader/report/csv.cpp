#include "common/escape.h"
#include "common/pattern.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/report/exports.h"
#include "grader/report/style.h"

namespace prejudge {
namespace {

/// A spreadsheet that is set to split on one of these splits inside our quotes too.
constexpr std::string_view kOtherSeparators = ";\t|\n";

/// A spreadsheet takes these for the start of a formula, even after spaces or quotes.
bool starts_formula(std::string_view piece) {
  const size_t first = piece.find_first_not_of(" \"");
  return first != std::string_view::npos && contains("=+-@", piece.substr(first, 1));
}

/// Whether it would come back as another number, or as a date.
bool would_be_altered(std::string_view text) {
  static const Pattern altered("^([0-9.]{12,}|0[0-9]+|[0-9.]+[eE][-+]?[0-9]+|[0-9]+([-/:][0-9]+)+)$");
  return !contains(text, "\n") && altered.find(text);
}

/// For an input or an output, whose every digit counts.
std::string exact_cell(std::string_view text) {
  text = trim(text);
  return csv_cell(fmt::format("{}{}", would_be_altered(text) ? "'" : "", text));
}

std::string subtasks_text(const Row& row) {
  Strings parts;
  parts.reserve(row.subtasks.size());
  for (const SubtaskGrade& subtask : row.subtasks)
    parts.push_back(fmt::format("{}: {} {}", subtask.name, verdict_code(subtask.verdict),
                                score_text(subtask.score, subtask.max_score)));
  return join(parts, "\n");
}

}  // namespace

std::string csv_cell(std::string_view text) {
  const std::string whole = printable(trim(text));
  std::string safe;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view piece =
        rest.substr(0, std::min(rest.find_first_of(kOtherSeparators), rest.size() - 1) + 1);
    if (starts_formula(piece)) safe += '\'';
    safe += piece;
    rest.remove_prefix(piece.size());
  }
  return fmt::format("\"{}\"", replace_all(safe, "\"", "\"\""));
}

std::string csv_header() {
  return fmt::format(
      "{}solution,verdict,language,failed_test,cases,cpu_ms,memory_kib,input,expected,actual,"
      "cause,line,caveats,score,max_score,subtasks,identical_to\r\n",
      kByteOrderMark);
}

std::string points_or_blank(std::optional<double> points) {
  return points ? format_points(*points) : "";
}

std::string csv_row(const Row& row, const Twins& twins) {
  const Strings cells{csv_cell(row.solution),
                      std::string(verdict_code(row.verdict)),
                      csv_cell(row.language),
                      csv_cell(row.failed_test),
                      std::to_string(row.cases),
                      fmt::format("{:.0f}", row.cpu_ms),
                      std::to_string(row.memory_kib),
                      exact_cell(row.input),
                      exact_cell(row.expected),
                      exact_cell(row.actual),
                      csv_cell(row.cause),
                      row.line ? std::to_string(*row.line) : "",
                      csv_cell(row.caveats_text()),
                      points_or_blank(row.score),
                      points_or_blank(row.max_score),
                      csv_cell(subtasks_text(row)),
                      csv_cell(name_twins(row, twins))};
  return join(cells, ",") + "\r\n";
}

}  // namespace prejudge
