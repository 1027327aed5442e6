// A batch's report.html: page/report.html with its data, one JSON value a line, and its script. The script
// turns the data into text nodes, but for the details, which are markup already.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/details.h"
#include "grader/report/exports.h"
#include "grader/report/html.h"
#include "grader/report/style.h"
#include "page_files.h"

namespace prejudge {
namespace {

constexpr size_t kMostTests = 300;

/// With no '<' in it, nothing can end the element that holds it.
std::string data_line(const Json& value) {
  return replace_all(json_line(value), "<", "\\u003c");
}

/// Adds the codes of its causes, and the words of all its findings for the search.
void add_findings(const Record& record, Json& data) {
  std::set<std::string> causes;
  std::string words;
  for (const Diagnostic& finding : record.diagnostics) {
    if (finding.kind == Diagnostic::Kind::kNote) continue;
    if (finding.kind == Diagnostic::Kind::kCause && !finding.code.name.empty())
      causes.emplace(finding.code.name);
    words += printable(excerpt(finding.message)) + "\n";
  }
  data["causes"] = causes;
  data["findings"] = words;
}

}  // namespace

std::string page_header(const Manifest& manifest, const Html& spread) {
  Json about{{"verdicts", Json::object()}, {"skipped", Json::array()}};
  for (int i = 0; i <= static_cast<int>(Verdict::kJE); ++i)
    about["verdicts"][std::string(verdict_code(static_cast<Verdict>(i)))] =
        verdict_title(static_cast<Verdict>(i));
  for (const SkippedFile& file : manifest.skipped)
    about["skipped"].push_back({printable_line(file.name), printable_line(file.reason)});
  const std::string title =
      manifest.title == manifest.problem ? manifest.title : manifest.problem + " · " + manifest.title;
  return page_start(title, "").markup() +
         replace_all(std::string(kPageBody), "<!--SPREAD-->", spread.markup()) +
         R"(<script id="data" type="application/x-ndjson">)" + data_line(about);
}

std::string page_row(const Record& record, const Twins& twins) {
  Json data{
      {"name", printable_line(record.solution)},
      {"language", record.language},
      {"verdict", verdict_code(record.verdict)},
      {"score", points_json(record.grade.score)},
      {"test", printable_line(record.failed_test)},
      {"cpu", in_milliseconds(record.most_cpu())},
      {"memory", record.most_memory() / kKiB},
      {"limits",
       {{"time_ms", in_milliseconds(record.limits.time)}, {"memory_kib", record.limits.memory / kKiB}}},
      {"cause", printable(excerpt(record.main_cause().message))},
      {"input", record.counterexample ? Json(printable(excerpt(record.counterexample->input))) : Json()},
      {"partly", record.is_partly_checked()},
      {"twins", printable_line(name_twins(record, twins))},
      {"tests", Json::array()},
      {"details", details_html(record, Audience::kTeacher).markup()}};
  for (const TestOutcome& test : record.tests) {
    if (data["tests"].size() < kMostTests || test.verdict != Verdict::kAC)
      data["tests"].push_back({test.name, test.mark().is_unchecked ? "unchecked" : verdict_code(test.verdict),
                               in_milliseconds(test.cpu)});
  }
  add_findings(record, data);
  return data_line(data);
}

std::string page_footer() {
  return fmt::format("</script>\n<script>{}{}{}</script>\n{}", kSearchScript, kPlotScript, kReportScript,
                     kPageEnd);
}

}  // namespace prejudge
