// What may become of the --out folder of `class`.
#pragma once

#include "grader/results/class_plan.h"

namespace prejudge {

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
