#pragma once

#include "grader/report/gradebook.h"

namespace prejudge {

/// grades.csv, report.html and the students' pages.
void write_class_reports(const Gradebook& book);

std::string class_text(const Gradebook& book, const Palette& palette);
Json class_json(const Gradebook& book);

/// Lets a run go on in a class's folder that has no ledger, if its grades.csv is what its results give.
void adopt_earlier_class(const fs::path& folder);

/// The teacher's.
std::string class_page(const Gradebook& book);

/// It holds nothing of any other student, and needs no script.
std::string student_page(const Gradebook& book, const Gradebook::Line& line,
                         const std::vector<Remark>& own_remarks);

}  // namespace prejudge
