// class.json: who is in a class, and where each one's results are.
#pragma once

#include "grader/course/programs.h"
#include "grader/results/results_folder.h"

namespace prejudge {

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
  };

  std::string title;
  Shard shard;
  bool hides_secrets = false;
  std::vector<Column> columns;
  /// Of all shards.
  std::vector<Member> members;
  std::vector<Remark> remarks;

  static fs::path file_in(const fs::path& folder) { return folder / "class.json"; }
  /// Nothing if the folder has none. Throws UsageError if it is damaged.
  static std::optional<ClassPlan> read(const fs::path& folder);
  /// Also removes the pages of those who were in the folder's earlier plan, and are not in this one.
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

/// Throws UsageError if the folder holds the results of another command.
void require_room_for_class(const fs::path& folder);

/// As merge_shards(), for the shards of a class.
ClassResults merge_classes(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace prejudge
