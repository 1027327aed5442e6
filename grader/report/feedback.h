// What a student reads of their program. It names no test, no option and no fix.
#pragma once

#include "grader/report/html.h"
#include "grader/results/record.h"

namespace prejudge {

enum class Secrets { kShown, kHidden };

/// The verdict, and how the problem's rule turns that into points, of which it is `worth` so many.
Html explain_points(const Record& record, double worth);

/// What to try first, the failing input, the line and the source.
Html explain_program(const Record& record, Secrets secrets);

}  // namespace prejudge
