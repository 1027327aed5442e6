// How the results of tests become a score. Specs and all kinds of package come down to this one tree.
#pragma once

#include <variant>

#include "grader/spec/checker.h"
#include "testgen/format/format.h"

namespace prejudge {

struct ScoredTest {
  /// In the suite, where a problem's files come first.
  size_t index = 0;
  double points = 0;
  double points_if_failed = 0;
};

struct ScorePart;

struct ScoreGroup {
  enum class Combine { kSum, kMean, kLeast, kGreatest };
  /// Which verdict it hands to the group above it. A score counts only if the top group hands on AC.
  enum class Verdicts { kFirstError, kWorstError, kAlwaysAccept };

  std::string name;
  std::vector<ScorePart> parts;
  Combine combine = Combine::kSum;
  bool stops_at_failure = false;
  /// Earlier groups, whose every test must pass for this one to be run.
  Strings needs;
  /// Absent where there is no bound.
  std::optional<double> max_score;
  /// Whether reports list it.
  bool is_subtask = false;

  Verdicts verdicts = Verdicts::kFirstError;
  bool accepts_if_any = false;
  bool counts_last_part_only = false;

  /// For a spec's subtask: a checker that knows what its tests are worth.
  std::shared_ptr<const Checker> checker;

  /// A subtask that gives its points when all these tests pass.
  static ScoreGroup all_or_nothing(std::string name, const std::vector<size_t>& tests, double points);
  /// The top of a tree, which adds up whatever its parts score.
  static ScoreGroup total_of(std::vector<ScorePart> parts);

  /// 0 of no scores.
  double combined(const std::vector<double>& scores) const;
  /// What it scores where each part scores its most.
  std::optional<double> best_of_parts() const;
};

struct ScorePart {
  std::variant<ScoredTest, ScoreGroup> kind;
};

/// One of a spec's `subtasks`. Which tests it holds is known only once they are made.
struct Subtask {
  std::string name;
  double points = 0;
  /// It holds the tests that fit this format, or those that match one of these globs, or else all.
  std::shared_ptr<const Format> format;
  Strings globs;
  /// "file:line:column", for messages.
  std::string place;
};

/// Whether two scores are the same but for rounding.
bool is_same_score(double a, double b);

}  // namespace prejudge
