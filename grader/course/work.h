// What is graded for a student or a group: of all their attempts and senders, and by the teacher's word.
#pragma once

#include "grader/course/programs.h"

namespace prejudge {

/// What is the same for every author.
struct WorkContext {
  const std::vector<Exercise>& exercises;
  const LanguageTable& languages;
  const Download& download;
  const Decisions& decisions;
};

/// One for each exercise, with its copy below `shelf`. `doubt` says where else a missing
/// program may be, and is empty if it can be nowhere. Throws UsageError if a decision names an unknown file.
std::vector<Handed> gather_work(const Author& author, const WorkContext& context, const std::string& doubt,
                                const fs::path& shelf, std::vector<Remark>& remarks);

/// Leaves out those that only ask for what the teacher has decided, and gives the others their decisions.
std::vector<Remark> remarks_on_work(const std::vector<Finding>& findings, const std::vector<Handed>& handed,
                                    const Author& author, const WorkContext& context);

}  // namespace prejudge
