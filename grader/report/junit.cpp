#include "common/escape.h"
#include "grader/report/exports.h"
#include "grader/report/style.h"

namespace prejudge {
namespace {

std::string properties_of(const Record& record) {
  if (!record.grade.score) return {};
  const auto property = [](std::string_view name, std::string_view value) {
    return fmt::format("<property name=\"{}\" value=\"{}\"/>\n", as_markup(name), as_markup(value));
  };
  std::string text = "<properties>\n" + property("score", format_points(*record.grade.score));
  if (record.grade.max_score) text += property("max_score", format_points(*record.grade.max_score));
  for (const SubtaskGrade& subtask : record.grade.subtasks)
    text += property("subtask " + subtask.name, score_text(subtask.score, subtask.max_score));
  return text + "</properties>\n";
}

}  // namespace

std::string junit_header(const std::string& problem, uint64_t tests, uint64_t failures, uint64_t errors) {
  const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="{}")", tests, failures, errors);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"prejudge\" {0}>\n<testsuite "
      "name=\"{1}\" {0} skipped=\"0\">\n",
      counts, as_markup(problem));
}

std::string junit_case(const std::string& problem, const Record& record) {
  const std::string start =
      fmt::format(R"(<testcase classname="{}" name="{}" time="{:.3f}">)", as_markup(problem),
                  as_markup(printable_line(record.solution)), in_seconds(record.most_cpu())) +
      "\n" + properties_of(record);
  const std::string caveats = record.caveats.all().empty() ? ""
                                                           : fmt::format("<system-out>{}</system-out>\n",
                                                                         as_markup(caveat_lines(record)));
  if (record.verdict == Verdict::kAC) return start + caveats + "</testcase>\n";
  const Diagnostic cause = record.main_cause();
  std::string body =
      cause.line ? fmt::format("line {}: {}\n", *cause.line, cause.message) : cause.message + "\n";
  if (const std::optional<Evidence>& found = record.counterexample; found && !found->input.empty())
    body += fmt::format("input:\n{}expected:\n{}got:\n{}", excerpt(found->input), excerpt(found->expected),
                        excerpt(found->actual));
  return fmt::format("{0}<{1} type=\"{2}\" message=\"{3}{4}\">{5}</{1}>\n{6}</testcase>\n", start,
                     record.verdict == Verdict::kJE ? "error" : "failure", verdict_code(record.verdict),
                     verdict_title(record.verdict),
                     record.failed_test.empty() ? "" : " on " + as_markup(record.failed_test),
                     as_markup(body), caveats);
}

std::string junit_footer() {
  return "</testsuite>\n</testsuites>\n";
}

}  // namespace prejudge
