#pragma once

#include "grader/course/roster.h"

namespace prejudge {

/// The file of --gradebook: Moodle's grading worksheet, or Canvas's gradebook. It goes back as it came, but
/// for the grades. A row is one of its students.
class GradeSheet {
 public:
  /// In Canvas's, the grades are in the column that is named `title`. Throws UsageError.
  GradeSheet(const std::string& text, const fs::path& file, const std::string& title);

  Platform platform() const { return platform_; }
  const Roster& students() const { return students_; }
  /// What the row holds now: nothing, a number, or a word of Canvas's such as EX.
  const std::string& mark(size_t row) const { return table_.rows.at(first_student_ + row)[grades_]; }

  /// Throws UsageError unless its grades are out of so many points.
  void require_maximum(double points) const;

  /// The whole file, with these rows' grades in place of their marks.
  std::string filled(const std::map<size_t, double>& grades) const;

 private:
  void read_worksheet();
  void read_canvas_gradebook(const std::string& title);
  std::string written(const TableRow& row) const;

  fs::path file_;
  Platform platform_ = Platform::kNone;
  Table table_;
  std::string byte_order_mark_;
  std::string line_end_;
  Roster students_;
  size_t first_student_ = 0;
  size_t grades_ = 0;
  /// As it is written there, which shows how the platform writes numbers.
  std::string maximum_;
};

}  // namespace prejudge
