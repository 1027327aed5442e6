// The stages that follow a failure into its source.
#pragma once

#include "grader/explain/explain.h"

namespace prejudge {

/// explain_failure(), while a spare core builds what the stages below start with.
FailedSolution explain_and_prepare_study(const Session& session, const Build& build,
                                         const TestResults& results);

/// Adds the lines that stand out, and the causes that show on the way, within 3 s. Where there is a grade
/// it takes as long as it needs, and the clock has no say in what it finds.
void name_suspects(FailedSolution& failed);

/// Searches for a small edit that passes the failing inputs, the whole suite and fresh stress. Adds it to the
/// explanation, with the suspects and the causes that showed on the way.
void look_for_fix(FailedSolution& failed);

/// Writes the explanation's fix, if it has one, into the solution's file. That keeps its line ends, encoding,
/// permissions, owner and links, and the original is kept beside it. For a weak fix, or after another save,
/// the file stays as it is and a warning says why.
void apply_fix(FailedSolution& failed);

}  // namespace prejudge
