#include "grader/workflow/batch.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/parallel.h"
#include "common/text.h"
#include "grader/workflow/judge.h"
#include "grader/workflow/roster.h"

namespace prejudge {
namespace {

Outcome judge_one(Session& session, Suite& suite, const Submission& submission) {
  if (!submission.fault.empty()) return judge_failure(session.problem, submission.name, submission.fault);
  try {
    return judge_solution(session, suite, submission.name, 1);
  } catch (const UsageError& error) {
    // A missing compiler concerns only the submissions in its language.
    return judge_failure(session.problem, submission.name, error.what());
  }
}

/// Judges one submission on each core, and identical ones once. `record` is called for each, one at a time.
void judge_batch(Session& session, const std::vector<Submission>& submissions,
                 const std::function<void(const Submission&, const Outcome&)>& record) {
  std::vector<std::vector<const Submission*>> alike;
  std::map<std::string_view, size_t> places;
  for (const Submission& submission : submissions) {
    const size_t place = submission.key.empty()
                             ? alike.size()
                             : places.try_emplace(submission.key, alike.size()).first->second;
    if (place == alike.size()) alike.emplace_back();
    alike[place].push_back(&submission);
  }

  const Progress progress = std::exchange(session.settings.progress, Settings().progress);
  Suite suite(session, Suite::Use::kRepeatedly);
  std::mutex mutex;
  size_t done = 0;
  run_in_order(alike.size(), session.settings.jobs, [&](uint64_t index) {
    const Submission& first = *alike[index][0];
    Outcome outcome = judge_one(session, suite, first);
    const std::string log = outcome.compiler_log;
    const std::lock_guard lock(mutex);
    for (const Submission* submission : alike[index]) {
      outcome.solution = submission->name;
      outcome.compiler_log = replace_all(log, fs::path(first.name).filename().native(),
                                         fs::path(submission->name).filename().native());
      record(*submission, outcome);
    }
    ++done;
    progress(fmt::format("{} of {} judged", done, alike.size()),
             static_cast<double>(done) / static_cast<double>(alike.size()));
    return Next::kContinue;
  });
}

}  // namespace

ResultsFolder judge_batch_into(const fs::path& out, Session& session, const std::vector<fs::path>& paths,
                               Shard shard, const std::function<void(std::string_view)>& tell) {
  session.settings.remember_failures = false;
  if (session.settings.language) session.toolchain.languages().by_name(*session.settings.language, false);
  const Roster roster = take_roster(session, paths, out, shard);

  ResultsFolder results(out, Manifest::of(session, "batch", shard));
  results.manifest().work = roster.fingerprint;
  results.manifest().skipped = roster.skipped;
  results.save_manifest();
  ResultsFolder::Known known = results.known();
  for (const DamagedLine& line : known.damaged)
    tell(describe(results.records_file(), line) + "; its submission is judged again");
  std::vector<Submission> pending;
  Strings names;
  for (const Submission& submission : roster.submissions) {
    names.push_back(as_utf8(submission.name));
    if (submission.key.empty() || known.keys[names.back()] != submission.key) pending.push_back(submission);
  }
  if (pending.size() < names.size())
    tell(fmt::format("{} of {} are judged already", names.size() - pending.size(),
                     counted(names.size(), "submission")));
  judge_batch(session, pending, [&](const Submission& submission, const Outcome& outcome) {
    Json record = outcome_json(outcome);
    record["key"] = submission.key;
    results.append(record);
  });
  results.settle(names);
  return results;
}

}  // namespace prejudge
