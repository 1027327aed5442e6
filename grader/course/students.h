#pragma once

#include "grader/course/download.h"
#include "grader/course/roster.h"

namespace prejudge {

struct Student {
  /// No other student has it.
  std::string name;
  /// Of their own files. Null for one on the roster from whom nothing was found.
  const Sender* sender = nullptr;
  /// Null for one who is not known to be on the roster.
  const RosterEntry* entry = nullptr;
  /// The name on files that may be theirs or another's. Empty if there are none.
  std::string doubtful_sender;
  /// Whether their files may be the work of other students of the class.
  bool is_unmatched = false;
};

/// A student, or a group of them, and all that is graded as their work.
struct Author {
  /// No other author has it, and a group's is no student's.
  std::string name;
  bool is_group = false;
  /// Their places among the students.
  std::vector<size_t> members;
  std::vector<const Sender*> senders;
};

struct Enrolment {
  /// Those on the roster in its order, and then the other senders.
  std::vector<Student> students;
  /// Each student is a member of exactly one.
  std::vector<Author> authors;
};

/// Refers to `roster`, which is empty where there is none, and to `senders`.
Enrolment enrol(const Roster& roster, const std::vector<Sender>& senders, std::vector<Remark>& remarks);

/// Gives the students of a worksheet their groups, if one of its columns names most of the senders.
void adopt_worksheet_groups(const std::vector<Sender>& senders, Roster& roster);

/// By the group's name: the senders that are named after it.
using GroupSenders = std::map<std::string, std::vector<const Sender*>>;
std::vector<Author> find_authors(const std::vector<Student>& students, const Roster& roster,
                                 const GroupSenders& of_groups);

}  // namespace prejudge
