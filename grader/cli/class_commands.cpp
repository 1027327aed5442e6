// The commands on many submissions.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/text.h"
#include "grader/cli/setup.h"
#include "grader/report/class_reports.h"
#include "grader/results/merge.h"
#include "grader/workflow/batch.h"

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
  const Problem problem = problem_without_guess(arguments);
  ProgressLine progress;
  Settings settings = settings_from(arguments, progress);
  settings.allows_neighbours = arguments.has("with-neighbours");
  settings.allows_own_libraries = arguments.has("with-libraries");
  if (arguments.has("fix")) settings.advice = Advice::kFix;
  Session session(problem, settings);

  const std::vector<fs::path> paths(arguments.operands().begin() + 1, arguments.operands().end());
  ResultsFolder results = judge_batch_into(out, session, paths, shard, tell);
  progress.clear();
  return conclude(arguments, results);
}

int merge_command(const Arguments& arguments) {
  ResultsFolder merged =
      merge_shards({arguments.operands().begin(), arguments.operands().end()}, arguments.required("out"));
  return conclude(arguments, merged);
}

}  // namespace prejudge::cli
