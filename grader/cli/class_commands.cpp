// The commands on many submissions.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/own_command.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/report/batch_reports.h"
#include "grader/report/class_reports.h"
#include "grader/report/layout.h"
#include "grader/setup/resolve.h"
#include "grader/setup/shipped_problem.h"
#include "grader/workflow/workflows.h"

namespace prejudge::cli {
namespace {

int write_reports(const Arguments& arguments, ResultsFolder& results) {
  const BatchSummary summary = write_batch_reports(results);
  std::optional<Record> proved;
  if (results.manifest().command == "prove")
    read_records(results.records_file(), [&](const Record& record, uint64_t /*offset*/) { proved = record; });
  if (arguments.wants_json) {
    print(json_line(proved ? record_json(*proved) : batch_json(results, summary)));
  } else {
    print(batch_text(results, summary, Palette(STDOUT_FILENO)));
    if (proved && proved->proof && proved->proof->is_complete)
      print(paragraph(printable(fmt::format("Correct on {}: {}", proved->proof->scope.in_words(),
                                            counted(proved->cases, "case")))));
  }
  return summary.count(Verdict::kJE) > 0 ? kJudgeFailed : kDone;
}

int write_reports(const Arguments& arguments, ClassResults& results) {
  const Gradebook book(results);
  write_class_reports(book);
  print(arguments.wants_json ? json_line(class_json(book)) : class_text(book, Palette(STDOUT_FILENO)));
  return book.has_unjudged_program() ? kJudgeFailed : kDone;
}

ClassRequest read_class_request(const Arguments& arguments) {
  const Strings& operands = arguments.operands;
  const std::string options =
      arguments.retyped({"out", "gradebook", "fix", "shard", "seed", "time-limit", "memory-limit", "include",
                         "define", "no-secrets", "with-libraries", "no-shrink", "no-sandbox"});
  ClassRequest request{.assignment = read_assignment(operands[0]),
                       .paths = {operands.begin() + 1, operands.end()},
                       .gradebook = arguments.gradebook,
                       .out = arguments.required_out(),
                       .shard = arguments.shard,
                       .command_start = arguments.title + " " + path_word(operands[0]),
                       .command_end = std::string(trim(options))};
  request.shows_secrets = request.assignment.shows_secret_tests && !arguments.hides_secrets;
  request.ignored = {operands[0], request.out, request.assignment.roster.value_or(""),
                     request.gradebook.value_or("")};
  const fs::path folder = fs::absolute(operands[0]).parent_path();
  for (const Exercise& exercise : request.assignment.exercises) {
    request.problems.push_back(read_named_problem(exercise.problem, arguments.options, std::nullopt, folder));
    request.ignored.push_back(request.problems.back().origin());
  }
  return request;
}

}  // namespace

int class_command(const Arguments& arguments) {
  const ClassRequest request = read_class_request(arguments);
  adopt_earlier_class(request.out);
  Console console(arguments.wants_json);
  ClassResults results = grade_class(request, arguments.options, console);
  console.clear();
  return write_reports(arguments, results);
}

int batch_command(const Arguments& arguments) {
  const fs::path& out = arguments.required_out();
  const ProblemSpec spec = with_given_rules(
      read_named_problem(arguments.operands[0], arguments.options, arguments.tests), arguments.options);
  const std::vector<fs::path> paths(arguments.operands.begin() + 1, arguments.operands.end());
  Console console(arguments.wants_json);
  ResultsFolder results =
      batch(open_session(spec, Purpose::kBatch, arguments.options, console), paths, out, arguments.shard);
  console.clear();
  return write_reports(arguments, results);
}

int merge_command(const Arguments& arguments) {
  const fs::path& out = arguments.required_out();
  const std::vector<fs::path> folders(arguments.operands.begin(), arguments.operands.end());
  if (std::ranges::any_of(folders,
                          [](const fs::path& folder) { return is_present(ClassPlan::file_in(folder)); })) {
    adopt_earlier_class(out);
    ClassResults merged = merge_classes(folders, out);
    return write_reports(arguments, merged);
  }
  ResultsFolder merged = merge_shards(folders, out);
  return write_reports(arguments, merged);
}

}  // namespace prejudge::cli
