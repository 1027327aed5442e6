#include "grader/results/submission_records.h"

#include "common/escape.h"
#include "grader/search/search.h"

namespace prejudge {
namespace {

/// The start of each file of a submission, for the reports.
std::vector<SourceFile> read_starts(const Submission& submission) {
  constexpr uint64_t kMostBytes = 128 * kKiB;
  if (!submission.fault.empty()) return {};
  const fs::path& path = submission.request.path;
  const bool is_whole_folder = is_folder(path);
  Strings names = is_whole_folder ? names_below(path) : Strings{path.filename()};
  std::stable_partition(names.begin(), names.end(),
                        [&](const std::string& name) { return name == submission.request.entry; });

  std::vector<SourceFile> sources;
  uint64_t room = kMostBytes;
  for (const std::string& name : names) {
    const Content bytes = Content::of_file(is_whole_folder ? path / name : path);
    const std::string text = with_line_feeds(without_bom(bytes.text(room)));
    if (text.starts_with("\177ELF")) continue;
    sources.push_back({name, text, bytes.size() > room});
    room -= std::min(room, bytes.size());
  }
  return sources;
}

/// Whether its counterexample comes from a fixed test that is no sample, or happens to be the input of one.
bool fails_on_secret(const Suite& suite, const Record& record) {
  if (!record.counterexample) return false;
  const auto failed = std::ranges::find(suite.tests(), record.failed_test, &Suite::Test::name);
  const bool is_of_suite = failed != suite.tests().end();
  if (is_of_suite ? failed->is_secret() : record.failed_test != kSearchName) return true;
  if (is_of_suite && failed->file != nullptr && !record.counterexample->was_shrunk()) return false;

  const std::string& shown = record.counterexample->input;
  return std::ranges::any_of(suite.tests(), [&](const Suite::Test& test) {
    if (!test.is_secret()) return false;
    const Content input =
        test.file != nullptr ? Content::of_user_file(test.file->input) : Content(test.group->literal);
    return shown.starts_with(input.text(kKiB)) && input.text(shown.size() + 1) == shown;
  });
}

Scoring scoring_of(const JudgePlan& plan) {
  if (plan.spec.is_scored()) return Scoring::kOther;
  return plan.generates_tests() ? Scoring::kAllOrNothing : Scoring::kByTest;
}

/// No record may name a file of another student's.
void rename_file(const fs::path& judged, const fs::path& own, Record& record) {
  if (is_folder(judged)) return;
  const auto rename = [&](std::string& text) {
    text = replace_all(text, judged.filename().native(), own.filename().native());
  };
  rename(record.compiler_log);
  if (record.counterexample) rename(record.counterexample->stderr_text);
  for (Diagnostic& each : record.diagnostics) rename(each.message);
}

}  // namespace

std::vector<Alike> find_pending(const Submissions& submissions, ResultsFolder& results, Status& status) {
  results.manifest().work = submissions.fingerprint;
  results.manifest().skipped = submissions.skipped;
  results.save_manifest();
  ResultsFolder::Known known = results.known();
  for (const DamagedLine& line : known.damaged)
    status.show_note(describe(results.records_file(), line) + "; its submission is judged again");

  std::vector<Alike> pending;
  std::map<std::string_view, size_t> places;
  uint64_t done = 0;
  for (const Submission& submission : submissions.own) {
    if (submission.key.empty()) {
      pending.push_back({&submission});
    } else if (known.keys[as_utf8(submission.name)] == submission.key) {
      ++done;
    } else {
      const auto [place, is_new] = places.try_emplace(submission.key, pending.size());
      if (is_new) pending.emplace_back();
      pending[place->second].push_back(&submission);
    }
  }
  if (done > 0)
    status.show_note(
        fmt::format("{} of {} are judged already", done, counted(submissions.own.size(), "submission")));
  return pending;
}

void store_records(const JudgePlan& plan, const Suite& suite, const Alike& alike, const Record& judged,
                   ResultsFolder& results) {
  static std::mutex mutex;
  const bool is_secret = fails_on_secret(suite, judged);
  for (const Submission* submission : alike) {
    Record record = judged;
    record.solution = submission->name;
    record.submission = {submission->key, submission->digest, is_secret, read_starts(*submission),
                         scoring_of(plan)};
    rename_file(alike[0]->request.path, submission->request.path, record);
    const std::lock_guard lock(mutex);
    results.append(record);
  }
}

Strings stored_names(const Submissions& submissions) {
  return mapped(submissions.own, [](const Submission& submission) { return as_utf8(submission.name); });
}

}  // namespace prejudge
