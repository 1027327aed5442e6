#pragma once

#include "grader/results/row.h"

namespace prejudge {

enum class Audience { kTeacher, kStudent, kStudentWithoutSecrets };

/// All that a page says of one submission, as markup: its subtasks, the failing input, the causes and the
/// source.
std::string details_html(const Row& row, const Json& record, Audience audience);

/// The diagnostics that are no caveats.
std::vector<Json> findings_of(const Row& row, const Json& record);

/// Whether one of a record's tests has passed only as far as the limits go.
bool is_unchecked(const Json& test);

}  // namespace prejudge
