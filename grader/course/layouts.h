#pragma once

#include "grader/course/assignment.h"
#include "grader/course/grade_sheet.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// Throws UsageError, with a few of its names, for a download whose first level does not name students.
void require_known_layout(const Download& download, const Enrolment& enrolment, const Assignment& assignment,
                          const LanguageTable& languages);

/// Throws UsageError if the grades of this download cannot go back in that file.
void require_fitting_gradebook(const Download& download, const GradeSheet& sheet);

}  // namespace prejudge
