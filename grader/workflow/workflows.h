// What each command does, in a file of its name. They return their results, and print nothing.
#pragma once

#include "common/base.h"
#include "grader/explain/explain.h"
#include "grader/judge/session.h"
#include "grader/results/intake.h"
#include "grader/results/record.h"
#include "grader/results/results_folder.h"
#include "grader/setup/submissions.h"
#include "grader/suite/suite.h"
#include "grader/verify/checks.h"
#include "testgen/groups/one_input.h"

namespace prejudge {

/// A verdict, and for a rejection what its explanation can go on from.
struct Judged {
  Record record;
  std::optional<FailedSolution> failed;

  /// The record, with all that has been learnt of the failure by now.
  Record explained() &&;
};

/// From a source to its verdict, its smallest failing input and the cause. Throws UsageError and Cancelled.
Judged judge_solution(const Session& session, Suite& suite, const BuildRequest& solution);
/// The same for one solution alone, whose tests are made while it compiles.
Judged judge_solution(const Session& session, const BuildRequest& solution);

Record judge(const Session& session, const fs::path& solution);

/// Adds a fix to a rejection, or why there is none.
void seek_fix(FailedSolution& failed);

/// Judges, and searches for a small edit that makes a rejected solution right.
Record fix(const Session& session, const fs::path& solution);

/// Tries fresh inputs until one fails, and explains that failure.
Record stress(const Session& session, const fs::path& solution);

/// Runs the solution on every legal case of the scope. With `out`, it resumes from that results folder, and
/// leaves its result there. Throws UsageError for a domain that is out of reach.
Record prove(const Session& session, const fs::path& solution, const ProofScope& scope,
             const std::optional<fs::path>& out);

/// Runs a solution on one input, which is read only once the solution has compiled.
Record run_once(const Session& session, const fs::path& solution, const std::function<Content()>& read_input);

/// Calls `judge` now and after each save of one of `files`, cancelling a call that is still running.
/// It asks for the files again each time. Returns only by throwing.
[[noreturn]] void watch_files(const std::function<std::vector<fs::path>()>& files,
                              const std::function<void()>& judge);

/// The solution, its headers and modules, the problem's spec and programs, and the tests beside the solution.
std::vector<fs::path> files_to_watch(const Session& session, const fs::path& solution);

/// Judges the submissions below `paths` that the results folder `out` has no verdict for yet, and stores each
/// result at once. Throws UsageError if there is no submission.
ResultsFolder batch(const Session& session, const std::vector<fs::path>& paths, const fs::path& out,
                    Shard shard);

/// The same for submissions that have been listed already. Each has one core.
void judge_submissions(const Session& session, const Submissions& submissions, ResultsFolder& results);

/// Judges what the students have handed in, as one batch for each problem. Throws UsageError.
ClassResults grade_class(const ClassRequest& request, const Options& options, Status& status);

/// Checks a problem itself: its inputs validate, its reference agrees with its answers, each filed
/// solution gets its verdict and score, and the time limit separates the accepted from the slow.
Verification verify(const Session& given);

struct Health {
  std::vector<Check> languages;
  std::vector<Check> protections;
  std::vector<Check> folders;
};

/// Builds and runs an empty program in each language, and starts a sandbox.
Health examine_machine(unsigned jobs);

/// Copies the template problem into a new or empty folder. Throws UsageError.
void write_new_problem(const fs::path& folder);

struct WrittenTests {
  uint64_t count = 0;
  uint64_t discarded = 0;
  /// The names of those that have no answer.
  Strings unanswered;
  Caveats caveats;
};

/// Writes each of the problem's tests into `folder`, as NAME.in and NAME.ans.
WrittenTests write_suite(const Session& session, const fs::path& folder);

/// One input that the problem's filter accepts. Throws JudgeError if none can be found.
std::string make_filtered_input(const Session& session, const InputRequest& request);

}  // namespace prejudge
