#pragma once

#include "grader/report/batch_reports.h"
#include "grader/results/class_plan.h"

namespace prejudge {

/// The points of a class's students, or of one shard's.
struct Gradebook {
  struct Entry {
    Handed::State state = Handed::State::kNothing;
    /// Absent where the judge failed, or the teacher must decide.
    std::optional<double> points;
    /// Of a program: its result, and where its record is.
    std::string solution;
    Verdict verdict = Verdict::kJE;
    uint64_t offset = 0;
    /// Why a program has no points.
    std::string obstacle;
  };
  struct Line {
    const ClassPlan::Member* member;
    /// One for each problem.
    std::vector<Entry> entries;
    /// Absent where any of those is.
    std::optional<double> total;
  };

  /// Refers to `results`. Also writes each problem's own reports.
  explicit Gradebook(ClassResults& graded);

  const ClassResults& results;
  std::vector<BatchSummary> summaries;
  std::vector<Line> lines;
  double max_total = 0;
  /// On the results, and then the plan's.
  std::vector<Remark> remarks;

  std::vector<double> totals() const;
  /// Each group of identical submissions, problem by problem.
  std::vector<Strings> twins() const;
  /// Whether the judge has left a program without points.
  bool has_unjudged_program() const;
};

/// From the results that are stored below a class's folder. Throws JudgeError if one is missing.
std::vector<Gradebook::Line> read_grades(const fs::path& folder, const ClassPlan& plan);

/// Why there are no points, or no program, in a few words. Empty for a program that has its points.
std::string_view explain_gap(const Gradebook::Entry& entry);

}  // namespace prejudge
