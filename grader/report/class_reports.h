#pragma once

#include "grader/report/gradebook.h"

namespace prejudge {

inline constexpr std::string_view kHowToDecide =
    "To settle one, paste a line under 'decisions:' in the assignment, and run the command again. Take one "
    "line "
    "for each problem, and change a 0 to the points that you give.";

/// grades.csv, report.html, the students' pages, and the files to upload.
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
