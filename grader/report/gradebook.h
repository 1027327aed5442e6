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
    bool needs_newer_standard = false;
    /// Whether the teacher has chosen its file, or has given its points.
    bool is_decided = false;
    /// The judge's, where the teacher has given others.
    std::optional<double> overruled_points;
  };
  /// What a student's cell of the platform's gradebook gets.
  enum class Upload { kNothing, kTotal, kEarlierMark };
  struct Line {
    const ClassPlan::Member* member;
    /// One for each problem.
    std::vector<Entry> entries;
    /// Absent where any of those is.
    std::optional<double> total;
    Upload upload = Upload::kNothing;

    bool keeps_mark() const { return upload == Upload::kEarlierMark; }
  };

  /// Refers to `results`. Also writes each problem's own reports.
  explicit Gradebook(ClassResults& graded);

  const ClassResults& results;
  std::vector<BatchSummary> summaries;
  std::vector<Line> lines;
  double max_total = 0;
  std::optional<GradeSheet> sheet;
  /// On the results, then the plan's, and then on the sheet.
  std::vector<Remark> remarks;

  std::vector<double> totals() const;
  /// Each group of identical submissions, problem by problem.
  std::vector<Strings> twins() const;
  /// Whether the judge has left a program without points.
  bool has_unjudged_program() const;
  bool proposes_decisions() const;
};

/// From the results that are stored below a class's folder. Throws JudgeError if one is missing.
std::vector<Gradebook::Line> read_grades(const fs::path& folder, const ClassPlan& plan);

/// Why there are no points, or no program, in a few words. Empty for points that the judge has given.
std::string_view explain_gap(const Gradebook::Entry& entry);

}  // namespace prejudge
