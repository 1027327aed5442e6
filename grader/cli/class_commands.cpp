// The commands on many submissions.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/text.h"
#include "grader/cli/setup.h"
#include "grader/report/class_reports.h"
#include "grader/report/merge.h"

namespace prejudge::cli {
namespace {

int conclude(const Arguments& arguments, ResultsFolder& results) {
  const ClassSummary summary = write_class_reports(results);
  std::optional<Json> proof;
  if (results.manifest().command == "prove")
    read_records(results.records_file(), [&](const Json& record, uint64_t /*offset*/) { proof = record; });
  if (wants_json(arguments)) {
    print(json_line(proof ? *proof : class_json(results, summary)));
  } else {
    print(class_text(results, summary, Palette(STDOUT_FILENO)));
    if (proof && proof->value("complete", false))
      print(printable(fmt::format("Correct on {}: {}\n", proof->value("scope", ""),
                                  counted(proof->at("cases"), "case"))));
  }
  return summary.count(Verdict::kJE) > 0 ? kJudgeFailed : kDone;
}

}  // namespace

int batch_command(const Arguments& arguments) {
  const fs::path out = arguments.required("out");
  const Shard shard = Shard::parse(arguments.text("shard").value_or("1/1"));
  const Problem problem = problem_from(arguments);
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  session.settings.submissions_are_strangers = true;
  session.settings.remember_failures = false;
  if (session.settings.language) session.toolchain.languages().by_name(*session.settings.language, false);
  const Roster roster =
      take_roster(session, {arguments.operands().begin() + 1, arguments.operands().end()}, out, shard);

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
  progress.clear();
  results.settle(names);
  return conclude(arguments, results);
}

int merge_command(const Arguments& arguments) {
  ResultsFolder merged =
      merge_shards({arguments.operands().begin(), arguments.operands().end()}, arguments.required("out"));
  return conclude(arguments, merged);
}

}  // namespace prejudge::cli
