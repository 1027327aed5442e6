// Which files of one attempt make the program for each problem.
#pragma once

#include "grader/course/assignment.h"
#include "grader/course/parcels.h"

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
  /// Whether the teacher has chosen it.
  bool is_chosen = false;

  /// Whether both are programs, with the same texts.
  bool is_same_program(const Handed& other) const;
};

/// A decision that the teacher may want to make.
struct Proposal {
  size_t exercise = 0;
  /// Empty for one that gives points.
  std::string file;
};

/// What will be a remark, unless the teacher has settled it.
struct Finding {
  Code code;
  Strings files;
  std::string message;
  std::vector<Proposal> proposals;
};

/// What one attempt holds.
struct Picks {
  /// One for each exercise.
  std::vector<Handed> handed;
  std::vector<Finding> findings;
  /// The files that are part of no program, and could be one.
  Strings stray_work;
  /// Those that the teacher could choose.
  Strings sources;
};

struct PickRequest {
  const std::vector<Exercise>& exercises;
  const LanguageTable& languages;
  const Sender& sender;
  /// By exercise: the file that the teacher has chosen, if it may be among these.
  std::map<size_t, std::string> chosen;
  /// The copies go below it, so that no build sees anything but its own program.
  fs::path shelf;
};

Picks pick_programs(const SentFiles& sent, const PickRequest& request);

}  // namespace prejudge
