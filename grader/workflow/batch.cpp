#include "grader/workflow/batch.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/hash.h"
#include "common/own_command.h"
#include "common/parallel.h"
#include "common/text.h"
#include "grader/exec/sandbox.h"
#include "grader/workflow/judge.h"
#include "grader/workflow/search.h"

namespace prejudge {
namespace {

Outcome judge_one(Session& session, Suite& suite, const Submission& submission) {
  try {
    if (!submission.fault.empty()) throw UsageError(submission.fault);
    return judge_solution(session, suite, submission.path, 1);
  } catch (const UsageError& error) {
    // A missing compiler concerns only the submissions in its language.
    Outcome outcome = judge_failure(session.problem, submission.name, error.what());
    outcome.grade.max_score = grade_of_nothing(session.problem, Verdict::kJE).max_score;
    return outcome;
  }
}

/// The start of each file of a submission, for the reports. The one that it starts in comes first.
Json sources_json(const Session& session, const Submission& submission) {
  constexpr uint64_t kMostBytes = 128 * kKiB;
  const bool is_whole_folder = is_folder(submission.path);
  Strings names = is_whole_folder ? names_below(submission.path) : Strings{submission.path.filename()};
  const std::string entry = session.build_request(submission.path).entry;
  std::stable_partition(names.begin(), names.end(), [&](const std::string& name) { return name == entry; });
  Json json = Json::array();
  uint64_t room = kMostBytes;
  for (const std::string& name : submission.fault.empty() ? names : Strings()) {
    const Content bytes = Content::of_file(is_whole_folder ? submission.path / name : submission.path);
    const std::string text = with_line_feeds(without_bom(bytes.text(room)));
    if (text.starts_with("\177ELF")) continue;
    json.push_back({{"name", as_utf8(name)}, {"text", as_utf8(text)}, {"truncated", bytes.size() > room}});
    room -= std::min(room, bytes.size());
  }
  return json;
}

/// Whether its counterexample comes from a fixed test that is no sample, or happens to be the input of one.
bool fails_on_secret(const Suite& suite, const Outcome& outcome) {
  if (!outcome.counterexample) return false;
  const auto failed = std::ranges::find(suite.tests(), outcome.failed_test, &Suite::Test::name);
  const bool is_of_suite = failed != suite.tests().end();
  if (is_of_suite ? failed->is_secret() : outcome.failed_test != kSearchName) return true;
  if (is_of_suite && failed->file != nullptr &&
      outcome.counterexample->shrinking == Counterexample::Shrinking::kNone)
    return false;
  const Content& shown = outcome.counterexample->test_case.input;
  const std::string start = shown.text(kKiB);
  return std::ranges::any_of(suite.tests(), [&](const Suite::Test& test) {
    if (!test.is_secret()) return false;
    const Content input =
        test.file != nullptr ? Content::of_user_file(test.file->input) : Content(test.group->literal);
    return input.text(kKiB) == start && Hash().add(input).hex() == Hash().add(shown).hex();
  });
}

/// The outcome of `judged` for an identical submission, which names no file of the other's.
Outcome outcome_for(const Submission& submission, const Submission& judged, Outcome outcome) {
  outcome.solution = submission.name;
  const std::string from = judged.path.filename();
  const std::string to = submission.path.filename();
  if (from == to || is_folder(judged.path)) return outcome;
  outcome.compiler_log = replace_all(outcome.compiler_log, from, to);
  for (Diagnostic& each : outcome.diagnostics) each.message = replace_all(each.message, from, to);
  return outcome;
}

/// Judges one submission on each core, and identical ones once.
void judge_batch(Session& session, const std::vector<Submission>& submissions, ResultsFolder& results) {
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
  if (!alike.empty())
    suite.scoring();  // A subtask without tests is a fault of the spec, and not of each submission.
  std::mutex mutex;
  size_t done = 0;
  run_in_order(alike.size(), session.settings.jobs, [&](uint64_t index) {
    const Submission& first = *alike[index][0];
    const Outcome outcome = judge_one(session, suite, first);
    const bool is_secret = fails_on_secret(suite, outcome);
    const std::lock_guard lock(mutex);
    for (const Submission* submission : alike[index]) {
      Json record = outcome_json(outcome_for(*submission, first, outcome));
      record["key"] = submission->key;
      record["digest"] = submission->digest;
      record["fails_on_secret"] = is_secret;
      record["sources"] = sources_json(session, *submission);
      results.append(record);
    }
    ++done;
    progress(fmt::format("{} of {} judged", done, alike.size()),
             static_cast<double>(done) / static_cast<double>(alike.size()));
    return Next::kContinue;
  });
}

}  // namespace

void require_protected_files(Workspace& workspace) {
  if (workspace.containment() == Containment::kOff) return;
  probe_protections(workspace);
  const Strings present = workspace.protections();
  if (is_among("namespaces", present) || is_among("landlock", present)) return;
  throw JudgeError(
      fmt::format("this machine withholds both namespaces and Landlock, so a submission could read the "
                  "answers and change your files. "
                  "To get either, see: {} doctor. If you trust every submission, pass --no-sandbox",
                  own_command("grader")));
}

void judge_submissions(Session& session, const Submissions& submissions, ResultsFolder& results,
                       const Tell& tell) {
  session.settings.remember_failures = false;
  results.manifest().work = submissions.fingerprint;
  results.manifest().skipped = submissions.skipped;
  results.save_manifest();
  ResultsFolder::Known known = results.known();
  for (const DamagedLine& line : known.damaged)
    tell(describe(results.records_file(), line) + "; its submission is judged again");
  std::vector<Submission> pending;
  Strings names;
  for (const Submission& submission : submissions.own) {
    names.push_back(as_utf8(submission.name));
    if (submission.key.empty() || known.keys[names.back()] != submission.key) pending.push_back(submission);
  }
  if (pending.size() < names.size())
    tell(fmt::format("{} of {} are judged already", names.size() - pending.size(),
                     counted(names.size(), "submission")));
  judge_batch(session, pending, results);
  results.settle(names);
}

ResultsFolder judge_batch_into(const fs::path& out, Session& session, const std::vector<fs::path>& paths,
                               Shard shard, const Tell& tell) {
  if (session.settings.language) session.toolchain.languages().by_name(*session.settings.language);
  require_protected_files(session.workspace);
  const Submissions submissions = find_submissions(session, paths, out, shard);
  ResultsFolder results(out, Manifest::of(session, "batch", shard));
  results.claim_reports();
  judge_submissions(session, submissions, results, tell);
  return results;
}

}  // namespace prejudge
