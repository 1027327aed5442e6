// The one place that turns the results of tests into a score.
#pragma once

#include "grader/check/compare.h"
#include "grader/judge/plan.h"
#include "grader/judge/verdict.h"

namespace prejudge {

/// What a score needs to know of one test.
struct Mark {
  std::string test;
  Verdict verdict = Verdict::kAC;
  Award award;
  /// Whether it passed with no answer to hold it against.
  bool is_unchecked = false;

  /// To a package, an output that is partly right is accepted.
  Verdict package_verdict() const { return award.is_partial() ? Verdict::kAC : verdict; }
  bool earns_nothing() const { return verdict != Verdict::kAC && award.share.value_or(0) == 0; }
};

struct SubtaskGrade {
  std::string name;
  /// Of its first failing test, or of the one that kept it from being run.
  Verdict verdict = Verdict::kAC;
  std::string failed_test;
  double score = 0;
  std::optional<double> max_score;
  bool has_unchecked_test = false;
};

struct Grade {
  /// Absent where it is not known, and where there is no bound.
  std::optional<double> score;
  std::optional<double> max_score;
  std::vector<SubtaskGrade> subtasks;

  /// For holding a filed solution to its package: the verdict by that package's rules, and each group's
  /// score.
  Verdict package_verdict = Verdict::kAC;
  std::map<std::string, double> group_scores;

  bool has_unchecked_test = false;

  /// Whether any of its points were given for an output that nobody checked.
  bool rests_on_unchecked_test() const;

  /// Counts a further test towards one of a spec's subtasks.
  void add_to_subtask(size_t subtask, const Mark& mark);

  bool falls_short() const {
    return score && max_score && *score < *max_score && !is_same_score(*score, *max_score);
  }
};

/// Gives the marks of consecutive tests of a group, in order. It may end where the group stops.
using Examine = std::function<std::vector<Mark>(const ScoreGroup&, const std::vector<size_t>& tests)>;

/// Asks only for the tests that can still count. Throws JudgeError where a checker's scores pass their
/// maximum.
Grade grade_by(const ScoreGroup& top, const Examine& examine);

/// For a solution that could run no test.
Grade grade_of_nothing(const JudgePlan& plan, Verdict verdict);

/// For a problem with neither subtasks nor groups. `marks` are of the tests that were run.
Grade grade_plainly(const JudgePlan& plan, const std::vector<Mark>& marks);

}  // namespace prejudge
