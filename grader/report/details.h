#pragma once

#include "grader/report/html.h"
#include "grader/results/record.h"

namespace prejudge {

enum class Audience { kTeacher, kStudent, kStudentWithoutSecrets };

/// All that a page says of one submission: its subtasks, the failing input, the causes and the source.
Html details_html(const Record& record, Audience audience);

}  // namespace prejudge
