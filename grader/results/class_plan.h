// class.json: who is in a class, and where each one's results are.
#pragma once

#include "grader/course/grade_sheet.h"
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
    /// The assignment's globs. Empty where they are not known.
    Strings files;
  };
  struct Cell {
    Handed::State state = Handed::State::kNothing;
    /// Of its record among the problem's results. The members of a group share one.
    std::string solution;
    /// Whether the teacher has chosen its file, or has given these points.
    bool is_chosen = false;
    std::optional<double> given_points;
    std::string comment;
  };
  struct Member {
    std::string name;
    /// The name of their file in feedback/.
    std::string page;
    /// One for each column.
    std::vector<Cell> cells;
    /// The name on their files in the download. Empty if there are none.
    std::string sender;
    /// Empty for one who works alone.
    std::string group;
    std::optional<size_t> gradebook_row;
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
  /// The text of --gradebook, so that `merge` can fill it in. Empty if there is none.
  std::string gradebook;
  /// See Download.
  bool is_of_early_moodle = false;

  double max_total() const;
  std::optional<GradeSheet> grade_sheet() const;

  static fs::path file_in(const fs::path& folder) { return folder / "class.json"; }
  /// Nothing if the folder has none. Throws DamagedPlan, and UsageError for one of a later version.
  static std::optional<ClassPlan> read(const fs::path& folder);
  /// Also removes the pages of those who were in the folder's earlier plan and are not in this one, unless
  /// the teacher has changed them.
  void save(const fs::path& folder) const;
  Json json() const;
};

Json remarks_json(const std::vector<Remark>& remarks);

/// The --out folder of `class`, locked against other runs.
struct ClassResults {
  fs::path folder;
  ClassPlan plan;
  /// One for each column.
  std::vector<ResultsFolder> problems;
};

inline const std::string kUploadedGrades = "upload/grades.csv";
inline const std::string kUploadedPages = "upload/feedback.zip";

// What may become of the --out folder of `class`.

/// The plan of an earlier run, unless there is none or it is damaged. Throws UsageError if the folder holds
/// another command's results or another assignment's, or if a report would replace a file of the teacher's.
std::optional<ClassPlan> claim_class_folder(const fs::path& folder, const ClassPlan& plan);

/// Only a roster can say that a student has left the class.
enum class Departures { kRefused, kAllowed };

/// The students who have work in the `earlier` plan that is missing from `plan`, so that their grade would be
/// lost.
Strings find_lost_work(const ClassPlan& earlier, const ClassPlan& plan, Departures departures);

/// As merge_shards(), for the shards of a class.
ClassResults merge_classes(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace prejudge
