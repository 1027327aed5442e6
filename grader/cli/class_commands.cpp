// The commands on many submissions.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/own_command.h"
#include "common/text.h"
#include "grader/cli/setup.h"
#include "grader/report/batch_reports.h"
#include "grader/report/class_reports.h"
#include "grader/results/class_folder.h"
#include "grader/results/merge.h"
#include "grader/workflow/grade_class.h"

namespace prejudge::cli {
namespace {

int conclude(const Arguments& arguments, ResultsFolder& results) {
  const BatchSummary summary = write_batch_reports(results);
  std::optional<Json> proof;
  if (results.manifest().command == "prove")
    read_records(results.records_file(), [&](const Json& record, uint64_t /*offset*/) { proof = record; });
  if (wants_json(arguments)) {
    print(json_line(proof ? *proof : batch_json(results, summary)));
  } else {
    print(batch_text(results, summary, Palette(STDOUT_FILENO)));
    if (proof && proof->value("complete", false))
      print(printable(fmt::format("Correct on {}: {}\n", proof->value("scope", ""),
                                  counted(proof->at("cases"), "case"))));
  }
  return summary.count(Verdict::kJE) > 0 ? kJudgeFailed : kDone;
}

int conclude(const Arguments& arguments, ClassResults& results) {
  const Gradebook book(results);
  write_class_reports(book);
  print(wants_json(arguments) ? json_line(class_json(book)) : class_text(book, Palette(STDOUT_FILENO)));
  return book.has_unjudged_program() ? kJudgeFailed : kDone;
}

Settings settings_for_strangers(const Arguments& arguments, ProgressLine& progress) {
  Settings settings = settings_from(arguments, progress);
  settings.is_graded = true;
  settings.allows_neighbours = arguments.has("with-neighbours");
  settings.allows_own_libraries = arguments.has("with-libraries");
  return settings;
}

/// A grade is worth a longer wait for the reference than a contestant would want.
Problem problem_to_grade(const Arguments& arguments, const std::string& name) {
  constexpr int kTimesLimit = 30;
  Problem problem = problem_without_guess(arguments, name);
  problem.limits.reference_time = std::max<Duration>(kTimesLimit * problem.limits.time, 10s);
  return problem;
}

std::string class_command_for(const Arguments& arguments, const Strings& paths) {
  Strings words{own_command("prejudge"), "class", path_word(arguments.operands()[0])};
  for (const std::string& path : paths) words.push_back(path_word(path));
  for (const char* option : {"out", "shard", "seed", "time-limit", "memory-limit"}) {
    if (const auto value = arguments.text(option))
      words.push_back(fmt::format("--{} {}", option, path_word(*value)));
  }
  for (const std::string& folder : arguments.all("include")) words.push_back("-I " + path_word(folder));
  for (const char* flag : {"no-secrets", "with-libraries", "no-shrink", "no-sandbox"}) {
    if (arguments.has(flag)) words.push_back(fmt::format("--{}", flag));
  }
  return join(words, " ");
}

}  // namespace

int class_command(const Arguments& arguments) {
  const Strings& operands = arguments.operands();
  ClassRequest request{
      .assignment = read_assignment(operands[0]),
      .paths = {operands.begin() + 1, operands.end()},
      .out = arguments.required("out"),
      .shard = Shard::parse(arguments.text("shard").value_or("1/1")),
      .command_for = [&](const Strings& paths) { return class_command_for(arguments, paths); }};
  request.shows_secrets = request.assignment.shows_secret_tests && !arguments.has("no-secrets");
  request.ignored = {operands[0], request.out, request.assignment.roster.value_or("")};
  for (const Exercise& exercise : request.assignment.exercises)
    request.ignored.push_back(
        request.problems.emplace_back(problem_to_grade(arguments, exercise.problem)).origin());
  ProgressLine progress;
  adopt_earlier_class(request.out);
  ClassResults results = grade_class(request, settings_for_strangers(arguments, progress), tell);
  progress.clear();
  return conclude(arguments, results);
}

int batch_command(const Arguments& arguments) {
  const fs::path out = arguments.required("out");
  const Shard shard = Shard::parse(arguments.text("shard").value_or("1/1"));
  const Problem problem = problem_to_grade(arguments, arguments.operands()[0]);
  ProgressLine progress;
  Settings settings = settings_for_strangers(arguments, progress);
  if (arguments.has("fix")) settings.advice = Advice::kFix;
  Session session(problem, settings);

  const std::vector<fs::path> paths(arguments.operands().begin() + 1, arguments.operands().end());
  ResultsFolder results = judge_batch_into(out, session, paths, shard, tell);
  progress.clear();
  return conclude(arguments, results);
}

int merge_command(const Arguments& arguments) {
  const std::vector<fs::path> folders(arguments.operands().begin(), arguments.operands().end());
  if (std::ranges::any_of(folders,
                          [](const fs::path& folder) { return is_present(ClassPlan::file_in(folder)); })) {
    adopt_earlier_class(arguments.required("out"));
    ClassResults merged = merge_classes(folders, arguments.required("out"));
    return conclude(arguments, merged);
  }
  ResultsFolder merged = merge_shards(folders, arguments.required("out"));
  return conclude(arguments, merged);
}

}  // namespace prejudge::cli
