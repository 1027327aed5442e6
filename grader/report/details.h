#pragma once

#include "grader/report/html.h"
#include "grader/results/record.h"

namespace prejudge {

/// All that the teacher's page says of one submission: its subtasks, the failing input, the causes and the
/// source. In a class, the problem is `worth` the assignment's points.
Html details_html(const Record& record, std::optional<double> worth);

}  // namespace prejudge
