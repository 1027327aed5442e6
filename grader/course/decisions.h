// The teacher's word on one student's work for one problem.
#pragma once

#include "common/yaml.h"
#include "grader/course/students.h"

namespace prejudge {

/// It has either a file or points.
struct Decision {
  /// Its entry in the assignment, for messages.
  Yaml node;
  /// Or a group.
  std::string student;
  size_t exercise = 0;
  std::string file;
  std::optional<double> points;
  std::string comment;
};

/// `problems` are the names of the assignment's. Throws UsageError.
std::vector<Decision> read_decisions(const Yaml& list, const Strings& problems);

/// An entry of `decisions`, ready to paste. Without a `file` it gives 0 points, for the teacher to change.
std::string write_decision(const std::string& student, const std::string& problem,
                           const std::string& file = "");

/// An assignment's decisions, each with whom it concerns. Those that it returns are null where there is none.
class Decisions {
 public:
  /// Refers to both. Throws UsageError for an unknown student, and for two decisions on one matter.
  Decisions(const std::vector<Decision>& all, const Enrolment& enrolment);

  /// A group has one file, whichever of its members the decision names.
  const Decision* file_of(const Author& author, size_t exercise) const;
  /// Their own, or else their group's.
  const Decision* points_of(size_t student, const Author& author, size_t exercise) const;
  /// Whether nothing about it is left to decide for any member.
  bool settle(const Author& author, size_t exercise) const;

 private:
  /// By the name of a student or a group, and the exercise.
  using ByMatter = std::map<std::pair<std::string, size_t>, const Decision*>;

  static void add(ByMatter& known, const std::string& name, const Decision& decision);
  static const Decision* find(const ByMatter& known, const std::string& name, size_t exercise);

  const Enrolment& enrolment_;
  ByMatter files_;
  ByMatter points_;
};

}  // namespace prejudge
