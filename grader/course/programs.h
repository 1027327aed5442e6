#pragma once

#include "grader/course/assignment.h"
#include "grader/course/students.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// What a student has for one problem.
struct Handed {
  enum class State {
    kProgram,
    kNothing,
    /// Only the teacher can tell what is to be graded.
    kUndecided,
  };

  State state = State::kNothing;
  /// The file that the program starts in, as the student named it.
  std::string name;
  /// A copy of that file, or a folder with a copy of each of the program's files.
  fs::path copy;
  /// Within such a folder.
  std::string entry;
};

/// One for each exercise. The copies go below `shelf`, so that no build sees anything but its own program.
std::vector<Handed> pick_programs(const Student& student, const Download& download,
                                  const std::vector<Exercise>& exercises, const LanguageTable& languages,
                                  const fs::path& shelf, std::vector<Remark>& remarks);

/// Leaves to the teacher each problem for which nothing was found. `reason` says where it may be.
void leave_missing_open(const Student& student, const std::vector<Exercise>& exercises,
                        const std::string& reason, std::vector<Handed>& handed, std::vector<Remark>& remarks);

}  // namespace prejudge
