#include "grader/course/grade_sheet.h"

#include <cmath>

#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/course/worksheet.h"

namespace prejudge {
namespace {

/// Canvas heads an assignment's column "TITLE (ID)". Nothing for any other header.
std::optional<std::string> title_in(const std::string& header) {
  static const Pattern with_id("^(.*) \\([0-9]+\\)$");
  const std::optional<Strings> match = with_id.find(header);
  return match ? std::optional((*match)[1]) : std::nullopt;
}

size_t find_titled_column(const Table& table, const fs::path& file, const std::string& title) {
  const std::string wanted = folded(join(split_words(title), " "));
  std::vector<size_t> found;
  Strings titles;
  for (size_t column = 0; column < table.header.cells.size(); ++column) {
    const std::optional<std::string> own = title_in(table.header[column]);
    if (own) titles.push_back("'" + *own + "'");
    if (folded(table.header[column]) == wanted || (own && folded(*own) == wanted)) found.push_back(column);
  }
  if (found.empty())
    throw UsageError("{} has no column for '{}'. The assignment's title must be that of one of these: {}",
                     file, title, listed(titles));
  if (found.size() > 1)
    throw UsageError(
        "{} has several columns for '{}'. Make the assignment's title a whole header, such as '{}'", file,
        title, table.header[found[0]]);
  return found[0];
}

}  // namespace

GradeSheet::GradeSheet(const std::string& text, const fs::path& file, const std::string& title)
    : file_(file),
      byte_order_mark_(text.substr(0, text.size() - without_bom(text).size())),
      line_end_(text.substr(0, text.find('\n')).ends_with('\r') ? "\r\n" : "\n") {
  if (std::optional<Table> gradebook = find_table(text, file, is_canvas_gradebook)) {
    table_ = std::move(*gradebook);
    read_canvas_gradebook(title);
  } else if (std::optional<Table> worksheet = find_table(text, file, is_worksheet)) {
    table_ = std::move(*worksheet);
    read_worksheet();
  } else {
    throw UsageError(
        "{} is neither Moodle's grading worksheet nor Canvas's gradebook, so it cannot be filled in. "
        "Any other list of the students can be the assignment's roster",
        file);
  }
  for (size_t row = 0; row < students_.size(); ++row) students_[row].gradebook_row = row;
}

void GradeSheet::read_worksheet() {
  const std::optional<size_t> grades = find_worksheet_grades(table_);
  if (!grades)
    throw UsageError(
        "{} has no column of numbers for the grades, with one maximum beside it. In Moodle, grade by points, "
        "and download it again",
        file_);
  platform_ = Platform::kMoodle;
  students_ = read_worksheet_students(table_);
  grades_ = *grades;
  maximum_ = table_.rows[0][grades_ + 1];
}

void GradeSheet::read_canvas_gradebook(const std::string& title) {
  platform_ = Platform::kCanvas;
  students_ = read_listed_students(table_, file_);
  for (const RosterEntry& student : students_) {
    if (!parse_unsigned(student.id))
      throw UsageError("{}: the row '{}' has no number as its ID: export it again", file_, student.name);
  }
  first_student_ = count_canvas_rows(table_);
  grades_ = find_titled_column(table_, file_, title);
  if (first_student_ > 0) maximum_ = table_.rows[first_student_ - 1][grades_];
  if (!parse_local_number(maximum_))
    throw UsageError("{} has no number for '{}' in a row 'Points Possible': export it again", file_, title);
}

void GradeSheet::require_maximum(double points) const {
  constexpr double kHalfHundredth = 0.005;
  const double own = parse_local_number(maximum_).value();
  if (std::abs(own - points) < kHalfHundredth) return;
  throw UsageError(
      "the maximum in {} is {}, and the assignment's problems have {} points in all. Make the two the same",
      file_, format_points(own), format_points(points));
}

std::string GradeSheet::written(const TableRow& row) const {
  // A spreadsheet may have saved it otherwise than its platform reads it.
  const bool keeps_semicolons = platform_ == Platform::kCanvas && table_.separator == ';';
  const std::string separator = keeps_semicolons ? ";" : ",";
  Strings cells = row.sources;
  cells.resize(table_.header.sources.size());
  for (std::string& cell : cells) {
    if (contains(cell, separator) && !trim(cell).starts_with('"'))
      cell = "\"" + replace_all(cell, "\"", "\"\"") + "\"";
  }
  return join(cells, separator) + line_end_;
}

std::string GradeSheet::filled(const std::map<size_t, double>& grades) const {
  const size_t point = maximum_.find_last_of(".,");
  const std::string decimal_mark = point == std::string::npos ? "." : maximum_.substr(point, 1);
  std::vector<TableRow> rows = table_.rows;
  for (const auto& [student, points] : grades) {
    Strings& cells = rows.at(first_student_ + student).sources;
    cells.resize(table_.header.sources.size());
    cells[grades_] = replace_all(fmt::format("{:.2f}", points), ".", decimal_mark);
  }
  std::string text = byte_order_mark_ + written(table_.header);
  for (const TableRow& row : rows) text += written(row);
  return text;
}

}  // namespace prejudge
