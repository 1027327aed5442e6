#pragma once

#include "grader/report/gradebook.h"

namespace prejudge {

/// The teacher's.
std::string class_page(const Gradebook& book);

/// It holds nothing of any other student, and needs no script.
std::string student_page(const Gradebook& book, const Gradebook::Line& line,
                         const std::vector<Remark>& own_remarks);

}  // namespace prejudge
