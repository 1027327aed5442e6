// The parts of a submission that both the teacher's page and the student's show.
#pragma once

#include "grader/report/html.h"
#include "grader/results/record.h"

namespace prejudge {

Html preformatted(const std::string& text);

/// Each subtask's points, where the whole problem is worth `worth`. `describe` gives its last cell.
Html subtasks_table(const Grade& grade, std::optional<double> worth,
                    const std::function<Html(const SubtaskGrade&)>& describe);

/// Empty if the compiler said nothing.
Html compiler_pane(const Record& record);
/// The input, the outputs, and what else the run wrote.
Html evidence_panes(const Evidence& found);
/// The `marked` lines are those of the first file.
Html source_panes(const Record& record, const std::set<uint64_t>& marked);

}  // namespace prejudge
