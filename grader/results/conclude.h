#pragma once

#include "grader/explain/explain.h"
#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"
#include "grader/results/record.h"

namespace prejudge {

// Where results become a Record.

/// Its verdict and its score are final. Throws unless a solution that failed no test has really passed one.
Record conclude(const Session& session, const Build& build, const TestResults& results);

Record compile_error(const Session& session, const Build& build);
Record judge_error(const JudgePlan& plan, const fs::path& solution, std::string_view cause);
/// For a handler of any exception. Bad usage and cancellation are thrown on, as they are no verdict.
Record judge_error(const Session& session, const BuildRequest& solution);

/// These change neither the verdict nor the score.
void add_explanation(const Session& session, const Build& build, const Explanation& explanation,
                     Record& record);
void add_explanation(const FailedSolution& failed, Record& record);

// What a result has skipped, assumed or left unchecked, in words.

/// The protections that were wanted and withheld.
Strings find_missing_protections(const Session& session);

/// What holds of every result of a session: the problem's assumptions, and the machine's shortcomings.
Caveats standing_caveats(const Session& session);

void note_other_runtime(const Session& session, const Language& language, Caveats& caveats);
/// What the tallies of some tests show.
void note_what_tests_left(const JudgePlan& plan, const std::vector<TestOutcome>& tests, Caveats& caveats);
/// Each is a name, and how that test was cut down.
void note_lightened(const Strings& tests, Caveats& caveats);
void note_discarded(const JudgePlan& plan, uint64_t inputs, Caveats& caveats);

}  // namespace prejudge
