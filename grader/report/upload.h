// The files that go back to the course.
#pragma once

#include "common/ledger.h"
#include "grader/report/gradebook.h"

namespace prejudge {

/// Says for each line whether its total goes into the sheet, and remarks on each mark that it meets there.
void plan_upload(const GradeSheet& sheet, std::vector<Gradebook::Line>& lines, std::vector<Remark>& remarks);

/// Those that this class has, relative to its folder.
Strings upload_files(const Gradebook& book);

/// Once the students' pages are written. Removes any file of an earlier run that this one does not write.
void write_upload(const Gradebook& book, Ledger& ledger);

}  // namespace prejudge
