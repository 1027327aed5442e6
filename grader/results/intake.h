#pragma once

#include "grader/course/assignment.h"
#include "grader/results/class_plan.h"
#include "grader/setup/submissions.h"

namespace prejudge {

struct ClassRequest {
  Assignment assignment;
  /// One for each of its exercises.
  std::vector<ProblemSpec> problems;
  std::vector<fs::path> paths;
  /// The teacher's own files, which may lie among those.
  std::vector<fs::path> ignored;
  std::optional<fs::path> gradebook;
  fs::path out;
  Shard shard;
  bool shows_secrets = false;
  /// The command as the user would type it, before the paths and after them.
  std::string command_start;
  std::string command_end;
};

/// A download, sorted into a plan and into copies of its programs.
struct Intake {
  ClassPlan plan;
  /// By problem, in order.
  std::vector<std::vector<NamedProgram>> programs;
  TemporaryFolder copies = make_temporary_folder();
};

/// `most_points` are each problem's greatest score. Throws UsageError.
Intake take_in(const ClassRequest& request, const std::vector<std::optional<double>>& most_points);

/// Throws UsageError if `plan` lacks work that the `earlier` one has grades for.
void refuse_to_lose_grades(const ClassRequest& request, const ClassPlan& earlier, const ClassPlan& plan);

}  // namespace prejudge
