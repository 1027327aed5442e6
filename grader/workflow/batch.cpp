#include "common/parallel.h"
#include "grader/fix/advice.h"
#include "grader/results/conclude.h"
#include "grader/results/submission_records.h"
#include "grader/setup/time_limit.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

/// A student's page is the same with --fix as without, so the fix is sought on a copy.
void add_fix_for_teacher(FailedSolution& failed) {
  FailedSolution copy = failed;
  seek_fix(copy);
  failed.explanation.fix = copy.explanation.fix;
  for (const Diagnostic& each : copy.explanation.diagnostics) {
    if (each.code == code::kNoFix || each.code == code::kWeakFix) failed.explanation.add(each);
  }
}

void advise(FailedSolution& failed) {
  const bool wants_fix = failed.judging.options.fixes_submissions;
  if (wants_fix && failed.judging.plan.purpose == Purpose::kBatch) return seek_fix(failed);
  name_suspects(failed);
  if (wants_fix) add_fix_for_teacher(failed);
}

Record judge_submission(const Session& session, Suite& suite, const Submission& submission) try {
  if (!submission.fault.empty()) return judge_error(session.plan, submission.name, submission.fault);
  Judged judged = judge_solution(session, suite, submission.request);
  if (judged.failed) advise(*judged.failed);
  return std::move(judged).explained();
} catch (const UsageError& error) {
  // A missing compiler concerns only the submissions in its language.
  return judge_error(session.plan, submission.name, error.what());
}

void judge_pending(const Session& session, const std::vector<Alike>& pending, ResultsFolder& results) {
  Suite suite(session, Suite::Use::kRepeatedly);
  suite.scoring();  // A subtask without tests is a fault of the spec, and not of each submission.
  std::atomic<uint64_t> judged = 0;
  run_in_order(pending.size(), session.jobs, [&](uint64_t index) {
    const Alike& alike = pending[index];
    store_records(session.plan, suite, alike, judge_submission(session.on_one_core(), suite, *alike[0]),
                  results);
    const uint64_t done = ++judged;
    session.status.show(fmt::format("{} of {} judged", done, pending.size()), done, pending.size());
    return Next::kContinue;
  });
}

}  // namespace

void judge_submissions(const Session& session, const Submissions& submissions, ResultsFolder& results) {
  const std::vector<Alike> pending = find_pending(submissions, results, session.status);
  if (!pending.empty()) judge_pending(with_inferred_time_limit(session), pending, results);
  results.settle(stored_names(submissions));
}

ResultsFolder batch(const Session& session, const std::vector<fs::path>& paths, const fs::path& out,
                    Shard shard) {
  require_protected_files(session.workspace);
  const Submissions submissions = find_submissions(session, paths, out, shard);
  ResultsFolder results(out, Manifest::of(session, "batch", shard));
  results.claim_reports();
  judge_submissions(session, submissions, results);
  return results;
}

}  // namespace prejudge
