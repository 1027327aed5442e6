// A batch's report.html: page/report.html with its data, one JSON value a line, and its script. The script
// turns the data into text nodes, but for the details, which are markup already.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/details.h"
#include "grader/report/exports.h"
#include "grader/report/html.h"
#include "page_files.h"

namespace prejudge {
namespace {

constexpr size_t kMostTests = 300;

/// With no '<' in it, nothing can end the element that holds it.
std::string data_line(const Json& value) {
  return replace_all(json_line(value), "<", "\\u003c");
}

/// Adds the codes of its causes, and the words of all its findings for the search.
void add_findings(const Row& row, const Json& record, Json& data) {
  std::set<std::string> causes;
  std::string words;
  for (const Json& finding : findings_of(row, record)) {
    if (finding.at("kind") == "note") continue;
    if (finding.at("kind") == "cause" && finding.contains("code")) causes.insert(finding.at("code"));
    words += printable(excerpt(finding.value("message", ""))) + "\n";
  }
  data["causes"] = causes;
  data["findings"] = words;
}

}  // namespace

std::string page_header(const Manifest& manifest, const std::string& spread) {
  Json about{{"verdicts", Json::object()}, {"skipped", Json::array()}};
  for (int i = 0; i <= static_cast<int>(Verdict::kJE); ++i)
    about["verdicts"][std::string(verdict_code(static_cast<Verdict>(i)))] =
        verdict_title(static_cast<Verdict>(i));
  for (const SkippedFile& file : manifest.skipped)
    about["skipped"].push_back({printable_line(file.name), printable_line(file.reason)});
  const std::string title =
      manifest.title == manifest.problem ? manifest.title : manifest.problem + " · " + manifest.title;
  return page_start(title, "") + replace_all(std::string(kPageBody), "<!--SPREAD-->", spread) +
         R"(<script id="data" type="application/x-ndjson">)" + data_line(about);
}

std::string page_row(const Row& row, const Json& record, const Twins& twins) {
  Json data{{"name", printable_line(row.solution)},
            {"language", row.language},
            {"verdict", verdict_code(row.verdict)},
            {"score", points_json(row.score)},
            {"test", printable_line(row.failed_test)},
            {"cpu", row.cpu_ms},
            {"memory", row.memory_kib},
            {"limits", record.at("limits")},
            {"cause", printable(excerpt(row.cause))},
            {"input", record.at("counterexample").is_null() ? Json() : Json(printable(row.input))},
            {"partly", row.is_partly_checked()},
            {"twins", printable_line(name_twins(row, twins))},
            {"tests", Json::array()},
            {"details", details_html(row, record, Audience::kTeacher)}};
  for (const Json& test : record.at("tests")) {
    if (data["tests"].size() < kMostTests || test.at("verdict") != "AC")
      data["tests"].push_back(
          {test.at("name"), is_unchecked(test) ? Json("unchecked") : test.at("verdict"), test.at("cpu_ms")});
  }
  add_findings(row, record, data);
  return data_line(data);
}

std::string page_footer() {
  return fmt::format("</script>\n<script>{}{}{}</script>\n{}", kSearchScript, kPlotScript, kReportScript,
                     kPageEnd);
}

}  // namespace prejudge
