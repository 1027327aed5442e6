#pragma once

#include "grader/results/class_plan.h"
#include "grader/workflow/batch.h"

namespace prejudge {

struct ClassRequest {
  Assignment assignment;
  /// One for each of its exercises.
  std::vector<Problem> problems;
  std::vector<fs::path> paths;
  /// The teacher's own files, which may lie among those.
  std::vector<fs::path> ignored;
  fs::path out;
  Shard shard;
  bool shows_secrets = false;
  /// How the user would type the command for other paths.
  std::function<std::string(const Strings& paths)> command_for;
};

/// Judges what the students have handed in, as one batch for each problem. Throws UsageError.
ClassResults grade_class(const ClassRequest& request, const Settings& settings, const Tell& tell);

}  // namespace prejudge
