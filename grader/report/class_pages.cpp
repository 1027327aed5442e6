#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/class_reports.h"
#include "grader/report/details.h"
#include "grader/report/html.h"
#include "page_files.h"

namespace prejudge {
namespace {

std::string address_of_report(const ClassPlan::Column& column) {
  return url_part(column.name) + "/report.html";
}

Html remark_item(const Remark& each) {
  Html text = each.student.empty() ? Html() : element("b", each.student) + ": ";
  if (!each.file.empty()) text += element("code", printable_line(each.file)) + ": ";
  return element("li", text + each.message) + "\n";
}

enum class Remarks { kPressing, kOtherFiles };

Html remarks_section(const Gradebook& book, Remarks kind) {
  Html items;
  for (const Remark& each : book.remarks) {
    if ((each.code == remark::kOtherFile) == (kind == Remarks::kOtherFiles)) items += remark_item(each);
  }
  if (items.empty()) return {};
  const Html list = element("ul", items, "long");
  return kind == Remarks::kPressing ? section("For you to look at", list, "remarks")
                                    : section("Files that are no sources", list);
}

Html problems_section(const Gradebook& book) {
  Html items;
  for (size_t i = 0; i < book.summaries.size(); ++i) {
    const ClassPlan::Column& column = book.results.plan.columns[i];
    const BatchSummary& summary = book.summaries[i];
    Html caveats;
    for (const auto& [each, count] : summary.caveats)
      caveats += element("li", fmt::format("for {}: {}", count, excerpt(each.second)));
    Html counts;
    for (const auto& [verdict, count] : summary.verdicts)
      counts += fmt::format("{}{} ", counts.empty() ? "" : ", ", count) + verdict_html(verdict);
    Html item = link_to(address_of_report(column), column.name) +
                fmt::format(", {} points: ", format_points(column.points));
    item += counts.empty() ? Html("no submission") : counts;
    if (!caveats.empty()) item += element("ul", caveats, "faint");
    items += element("li", item);
  }
  return section(
      "Problems",
      element("ul", items, "long") +
          element("p", "Each problem's report groups its submissions by cause and by input.", "faint"),
      "problems");
}

Html grade_cell(const Gradebook::Entry& entry, const ClassPlan::Column& column,
                const std::set<std::string>& twins) {
  Html text = entry.points ? element("b", format_points(*entry.points)) + " " : Html();
  if (entry.state == Handed::State::kProgram) {
    const std::string address =
        address_of_report(column) + "#open=" + url_part(printable_line(entry.solution));
    text += link_to(address, verdict_html(entry.verdict)) + " ";
  }
  text += element("span", twins.contains(entry.solution) ? "identical" : explain_gap(entry), "faint");
  return element_with("td", {{"data-label", column.name}}, text);
}

Html grades_section(const Gradebook& book) {
  const std::vector<ClassPlan::Column>& columns = book.results.plan.columns;
  std::set<std::string> twins;
  for (const Strings& group : book.twins()) twins.insert(group.begin(), group.end());
  Html head = element("th", "Student");
  for (const ClassPlan::Column& column : columns) head += element("th", column.name);
  Html rows;
  for (const Gradebook::Line& line : book.lines) {
    Html cells = element("th", link_to("feedback/" + url_part(line.member->page), line.member->name));
    for (size_t i = 0; i < columns.size(); ++i) cells += grade_cell(line.entries[i], columns[i], twins);
    cells += element_with("td", {{"data-label", "Total"}},
                          element("b", line.total ? format_points(*line.total) : "incomplete"));
    rows += element("tr", cells) + "\n";
  }
  const Html filters = Html::verbatim(R"html(<div class="filters">
<input id="search" type="search" placeholder="Filter by name or verdict  ( / )" aria-label="Filter students">
<span id="shown" role="status"></span>
</div>)html");
  const Html table = element(
      "table", element("thead", element("tr", head + element("th", "Total"))) + element("tbody", rows),
      "cards");
  return section("Grades", filters + element("div", table, "scroll"), "grades");
}

Html twins_section(const Gradebook& book) {
  Html items;
  for (const Strings& group : book.twins()) items += element("li", printable_line(join(group, ", ")));
  return items.empty() ? Html() : section("Identical submissions", element("ul", items, "long"), "identical");
}

std::string tests_passed(const Record& record) {
  const auto has_passed = [](const TestOutcome& test) {
    return test.verdict == Verdict::kAC && !test.mark().is_unchecked;
  };
  if (record.tests.empty()) return {};
  return fmt::format(". It passed {} of the {} run.", std::ranges::count_if(record.tests, has_passed),
                     counted(record.tests.size(), "test"));
}

Html problem_for_student(const Gradebook& book, const Gradebook::Entry& entry, size_t column) {
  if (entry.state == Handed::State::kNothing)
    return element("p", "No program for this problem was found among your files.");
  if (entry.state == Handed::State::kUndecided)
    return element("p", "Your teacher must look at your files before this problem can be graded.");
  const Record record = read_record_at(book.results.problems[column].records_file(), entry.offset);
  Html headline = verdict_html(record.verdict);
  if (record.is_partly_checked()) headline += ", as far as it was checked";
  if (!record.failed_test.empty()) headline += " on " + record.failed_test;
  const Audience audience =
      book.results.plan.shows_secrets ? Audience::kStudent : Audience::kStudentWithoutSecrets;
  return element("p", headline + tests_passed(record)) + details_html(record, audience);
}

/// Only what concerns their own files: a remark on a name tells of other students.
Html files_for_student(const std::vector<Remark>& remarks) {
  Html items;
  for (const Remark& each : remarks) {
    if (!each.file.empty()) items += remark_item({each.code, "", each.file, each.message});
  }
  return items.empty() ? Html() : section("About your files", element("ul", items));
}

}  // namespace

std::string class_page(const Gradebook& book) {
  const ClassPlan& plan = book.results.plan;
  const std::vector<double> totals = book.totals();
  std::string subtitle = counted(book.lines.size(), "student");
  if (!totals.empty()) subtitle += ", with a mean of " + score_text(mean_of(totals), book.max_total);
  if (totals.size() < book.lines.size())
    subtitle += fmt::format("; {} not fully graded", book.lines.size() - totals.size());
  const Html overview =
      element("div", problems_section(book) + spread_html(totals, book.max_total), "overview");
  const Html body = overview + remarks_section(book, Remarks::kPressing) + grades_section(book) +
                    twins_section(book) + remarks_section(book, Remarks::kOtherFiles);
  const Html page = page_start(plan.title, subtitle) + element("main", body);
  return fmt::format("{}\n<script>{}{}</script>\n{}", page.markup(), kSearchScript, kGradesScript, kPageEnd);
}

std::string student_page(const Gradebook& book, const Gradebook::Line& line,
                         const std::vector<Remark>& own_remarks) {
  const ClassPlan& plan = book.results.plan;
  Html sections;
  for (size_t i = 0; i < plan.columns.size(); ++i) {
    const Gradebook::Entry& entry = line.entries[i];
    const std::string points =
        entry.points ? score_text(*entry.points, plan.columns[i].points) + " points" : "not graded yet";
    sections += section(plan.columns[i].name + ": " + points,
                        element("div", problem_for_student(book, entry, i), "details"));
  }
  const std::string total =
      line.total ? score_text(*line.total, book.max_total) + " points" : "not fully graded yet";
  const Html page = page_start(line.member->name, plan.title + ": " + total) +
                    element("main", sections + files_for_student(own_remarks));
  return page.markup() + std::string(kPageEnd);
}

}  // namespace prejudge
