// class.json: who is in a class, and where each one's results are.
#pragma once

#include "common/error.h"
#include "grader/course/programs.h"
#include "grader/results/results_folder.h"

namespace prejudge {

struct DamagedPlan : UsageError {
  using UsageError::UsageError;
};

struct ClassPlan {
  struct Column {
    std::string name;
    double points = 0;
  };
  struct Cell {
    Handed::State state = Handed::State::kNothing;
    /// Of its record among the problem's results.
    std::string solution;
  };
  struct Member {
    std::string name;
    /// The name of their file in feedback/.
    std::string page;
    /// One for each column.
    std::vector<Cell> cells;
    /// The name on their files in the download. Empty if there are none.
    std::string sender;
  };

  std::string title;
  Shard shard;
  bool shows_secrets = false;
  std::vector<Column> columns;
  /// Of all shards.
  std::vector<Member> members;
  std::vector<Remark> remarks;
  /// The paths that were graded. Empty where they are not known.
  Strings download;

  static fs::path file_in(const fs::path& folder) { return folder / "class.json"; }
  /// Nothing if the folder has none. Throws DamagedPlan, and UsageError for one of a later version.
  static std::optional<ClassPlan> read(const fs::path& folder);
  /// Also removes the pages of those who were in the folder's earlier plan and are not in this one, unless
  /// the teacher has changed them.
  void save(const fs::path& folder) const;
  Json json() const;
};

Json remarks_json(const std::vector<Remark>& remarks);

/// The --out folder of `class`, locked against other graders.
struct ClassResults {
  fs::path folder;
  ClassPlan plan;
  /// One for each column.
  std::vector<ResultsFolder> problems;
};

}  // namespace prejudge
