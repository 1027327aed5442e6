#include "common/escape.h"
#include "common/pattern.h"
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

std::string subtasks_text(const Record& record) {
  const Strings parts = mapped(record.grade.subtasks, [](const SubtaskGrade& subtask) {
    return fmt::format("{}: {} {}", subtask.name, verdict_code(subtask.verdict),
                       score_text(subtask.score, subtask.max_score));
  });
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
      "{}solution,verdict,language,failed_test,cases,cpu_ms,memory_kib,input,expected,actual,cause,line,"
      "caveats,score,max_score,subtasks,identical_to\r\n",
      kByteOrderMark);
}

std::string points_or_blank(std::optional<double> points) {
  return points ? format_points(*points) : "";
}

std::string csv_row(const Record& record, const Twins& twins) {
  const Evidence none;
  const Evidence& found = record.counterexample ? *record.counterexample : none;
  const Diagnostic cause = record.main_cause();
  const Strings cells{csv_cell(record.solution),
                      std::string(verdict_code(record.verdict)),
                      csv_cell(record.language),
                      csv_cell(record.failed_test),
                      std::to_string(record.cases),
                      fmt::format("{:.0f}", in_milliseconds(record.most_cpu())),
                      std::to_string(record.most_memory() / kKiB),
                      exact_cell(excerpt(found.input)),
                      exact_cell(excerpt(found.expected)),
                      exact_cell(excerpt(found.actual)),
                      csv_cell(cause.message),
                      cause.line ? std::to_string(*cause.line) : "",
                      csv_cell(caveat_lines(record)),
                      points_or_blank(record.grade.score),
                      points_or_blank(record.grade.max_score),
                      csv_cell(subtasks_text(record)),
                      csv_cell(name_twins(record, twins))};
  return join(cells, ",") + "\r\n";
}

}  // namespace prejudge
