// A batch's report.html: page/report.html with its data, one JSON value a line, and its script. The script
// turns the data into text nodes, but for the details, which are markup already.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/details.h"
#include "grader/report/exports.h"
#include "grader/report/html.h"
#include "grader/report/plain_words.h"
#include "grader/report/style.h"
#include "page_files.h"

namespace prejudge {
namespace {

constexpr size_t kMostTests = 300;

/// With no '<' in it, nothing can end the element that holds it.
std::string data_line(const Json& value) {
  return replace_all(json_line(value), "<", "\\u003c");
}

std::string summary_of(const Record& record) {
  const Diagnostic cause = record.main_cause();
  if (cause.kind == Diagnostic::Kind::kCause || record.suspects.empty()) return cause.message;
  return fmt::format("line {} is suspect: {}", record.suspects[0].line, trim(record.suspects[0].source));
}

/// For the search.
std::string words_of_findings(const Record& record) {
  std::string words;
  for (const Diagnostic& finding : record.diagnostics) {
    if (finding.kind != Diagnostic::Kind::kNote)
      words += fmt::format("{} {}\n", finding.code.name, printable(excerpt(finding.message)));
  }
  return words;
}

const std::vector<ClassView::Holder>& holders_of(const Record& record, const ClassView* view) {
  static const std::vector<ClassView::Holder> nobody;
  return view != nullptr && view->holders.contains(record.solution) ? view->holders.at(record.solution)
                                                                    : nobody;
}

Html holders_html(const Record& record, const ClassView* view) {
  Html html;
  for (const ClassView::Holder& holder : holders_of(record, view)) {
    std::string points =
        holder.points ? score_text(*holder.points, view->worth) + " points" : "not graded yet";
    if (holder.is_decided) points += ", as you decided";
    html += element(
        "p", link_to("../feedback/" + url_part(holder.page), holder.student + "'s page") + ": " + points);
  }
  return html;
}

}  // namespace

std::optional<double> shown_points(const Record& record, const ClassView* view) {
  if (view == nullptr) return record.grade.score;
  const std::vector<ClassView::Holder>& holders = holders_of(record, view);
  const auto agrees = [&](const ClassView::Holder& holder) { return holder.points == holders[0].points; };
  return !holders.empty() && std::ranges::all_of(holders, agrees) ? holders[0].points : std::nullopt;
}

std::string page_header(const Manifest& manifest, const Html& spread, const ClassView* view) {
  Json about{{"verdicts", Json::object()}, {"skipped", Json::array()}};
  for (int i = 0; i <= static_cast<int>(Verdict::kJE); ++i)
    about["verdicts"][std::string(verdict_code(static_cast<Verdict>(i)))] =
        verdict_title(static_cast<Verdict>(i));
  for (const SkippedFile& file : manifest.skipped)
    about["skipped"].push_back({printable_line(file.name), printable_line(file.reason)});
  std::string title =
      manifest.title == manifest.problem ? manifest.title : manifest.problem + " · " + manifest.title;
  Html way_back;
  if (view != nullptr) {
    title = view->problem;
    about["worth"] = points_json(view->worth);
    way_back = element("nav", link_to("../report.html", "← " + view->title));
  }
  return (page_start(title, "") + way_back).markup() +
         replace_all(std::string(kPageBody), "<!--SPREAD-->", spread.markup()) +
         R"(<script id="data" type="application/x-ndjson">)" + data_line(about);
}

std::string page_row(const Record& record, const Twins& twins, const ClassView* view) {
  const std::optional<double> worth = view != nullptr ? std::optional(view->worth) : std::nullopt;
  Json data{
      {"name", printable_line(record.solution)},
      {"language", record.language},
      {"verdict", verdict_code(record.verdict)},
      {"score", points_json(shown_points(record, view))},
      {"decided", has_item(holders_of(record, view), true, &ClassView::Holder::is_decided)},
      {"causes", cause_labels(record)},
      {"findings", words_of_findings(record)},
      {"test", printable_line(record.failed_test)},
      {"cpu", in_milliseconds(record.most_cpu())},
      {"memory", record.most_memory() / kKiB},
      {"limits",
       {{"time_ms", in_milliseconds(record.limits.time)}, {"memory_kib", record.limits.memory / kKiB}}},
      {"cause", printable(excerpt(summary_of(record)))},
      {"input", record.counterexample ? Json(printable(excerpt(record.counterexample->input))) : Json()},
      {"partly", record.is_partly_checked()},
      {"twins", printable_line(name_twins(record, twins))},
      {"tests", Json::array()},
      {"details", (holders_html(record, view) + details_html(record, worth)).markup()}};
  for (const TestOutcome& test : record.tests) {
    if (data["tests"].size() < kMostTests || test.verdict != Verdict::kAC)
      data["tests"].push_back({test.name, test.mark().is_unchecked ? "unchecked" : verdict_code(test.verdict),
                               in_milliseconds(test.cpu)});
  }
  return data_line(data);
}

std::string page_footer() {
  return fmt::format("</script>\n<script>{}{}{}</script>\n{}", kSearchScript, kPlotScript, kReportScript,
                     kPageEnd);
}

}  // namespace prejudge
