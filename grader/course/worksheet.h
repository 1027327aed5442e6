// Moodle's grading worksheet. Its headers are in the site's language, so its columns are known by their order
// and by what they hold: the identifier, the name, any of the profile's fields, the status, the group, the
// marker, the grade and its maximum, and after a few others the dates of the submission and of the grade.
// Only the first, the status and the grade are always there.
#pragma once

#include "grader/course/roster.h"

namespace prejudge {

bool is_worksheet(const Table& table);

/// The next column holds the maximum. Nothing where the assignment is not graded in points.
std::optional<size_t> find_worksheet_grades(const Table& table);

Roster read_worksheet_students(const Table& table);

}  // namespace prejudge
