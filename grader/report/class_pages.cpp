#include "grader/report/class_pages.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/units.h"
#include "grader/report/details.h"
#include "grader/report/html.h"
#include "page_files.h"

namespace prejudge {
namespace {

std::string address_of_report(const ClassPlan::Column& column) {
  return url_part(column.name) + "/report.html";
}

std::string remark_item(const Remark& each) {
  std::string text = each.student.empty() ? "" : element("b", as_markup(each.student)) + ": ";
  if (!each.file.empty()) text += element("code", as_markup(printable_line(each.file))) + ": ";
  return element("li", text + as_markup(each.message)) + "\n";
}

enum class Remarks { kPressing, kOtherFiles };

std::string remarks_section(const Gradebook& book, Remarks kind) {
  std::string items;
  for (const Remark& each : book.remarks) {
    if ((each.code == remark::kOtherFile) == (kind == Remarks::kOtherFiles)) items += remark_item(each);
  }
  if (items.empty()) return {};
  const std::string list = element("ul", items, "long");
  return kind == Remarks::kPressing ? section("For you to look at", list, "remarks")
                                    : section("Files that are no sources", list);
}

std::string problems_section(const Gradebook& book) {
  std::string items;
  for (size_t i = 0; i < book.summaries.size(); ++i) {
    const ClassPlan::Column& column = book.results.plan.columns[i];
    const BatchSummary& summary = book.summaries[i];
    std::string caveats;
    for (const auto& [each, count] : summary.caveats)
      caveats += element("li", fmt::format("for {}: {}", count, as_markup(excerpt(each.second))));
    Strings counts;
    for (const auto& [verdict, count] : summary.verdicts)
      counts.push_back(fmt::format("{} {}", count, verdict_html(verdict)));
    items += element("li", fmt::format("{}, {} points: {}", link_to(address_of_report(column), column.name),
                                       format_points(column.points),
                                       counts.empty() ? "no submission" : join(counts, ", ")) +
                               (caveats.empty() ? "" : element("ul", caveats, "faint")));
  }
  return section(
      "Problems",
      element("ul", items, "long") +
          element("p", "Each problem's report groups its submissions by cause and by input.", "faint"),
      "problems");
}

std::string grade_cell(const Gradebook::Entry& entry, const ClassPlan::Column& column,
                       const std::set<std::string>& twins) {
  std::string text = entry.points ? element("b", format_points(*entry.points)) + " " : "";
  if (entry.state == Handed::State::kProgram) {
    const std::string address =
        address_of_report(column) + "#open=" + url_part(printable_line(entry.solution));
    text += fmt::format(R"(<a href="{}">{}</a> )", address, verdict_html(entry.verdict));
  }
  text += element("span", twins.contains(entry.solution) ? "identical" : explain_gap(entry), "faint");
  return fmt::format(R"(<td data-label="{}">{}</td>)", as_markup(column.name), text);
}

std::string grades_section(const Gradebook& book) {
  const std::vector<ClassPlan::Column>& columns = book.results.plan.columns;
  std::set<std::string> twins;
  for (const Strings& group : book.twins()) twins.insert(group.begin(), group.end());
  std::string head = element("th", "Student");
  for (const ClassPlan::Column& column : columns) head += element("th", as_markup(column.name));
  std::string rows;
  for (const Gradebook::Line& line : book.lines) {
    std::string cells = element("th", link_to("feedback/" + url_part(line.member->page), line.member->name));
    for (size_t i = 0; i < columns.size(); ++i) cells += grade_cell(line.entries[i], columns[i], twins);
    cells += fmt::format(R"(<td data-label="Total"><b>{}</b></td>)",
                         line.total ? format_points(*line.total) : "incomplete");
    rows += element("tr", cells) + "\n";
  }
  const std::string filters = R"html(<div class="filters">
<input id="search" type="search" placeholder="Filter by name or verdict  ( / )" aria-label="Filter students">
<span id="shown" role="status"></span>
</div>)html";
  const std::string table = element(
      "table", element("thead", element("tr", head + element("th", "Total"))) + element("tbody", rows),
      "cards");
  return section("Grades", filters + element("div", table, "scroll"), "grades");
}

std::string twins_section(const Gradebook& book) {
  std::string items;
  for (const Strings& group : book.twins())
    items += element("li", as_markup(printable_line(join(group, ", "))));
  return items.empty() ? "" : section("Identical submissions", element("ul", items, "long"), "identical");
}

std::string tests_passed(const Json& record) {
  const Json& tests = record.at("tests");
  const auto passed = static_cast<uint64_t>(std::ranges::count_if(
      tests, [](const Json& test) { return test.at("verdict") == "AC" && !is_unchecked(test); }));
  return tests.empty() ? ""
                       : fmt::format(". It passed {} of the {} run.", passed, counted(tests.size(), "test"));
}

std::string problem_for_student(const Gradebook& book, const Gradebook::Entry& entry, size_t column) {
  if (entry.state == Handed::State::kNothing)
    return element("p", "No program for this problem was found among your files.");
  if (entry.state == Handed::State::kUndecided)
    return element("p", "Your teacher must look at your files before this problem can be graded.");
  const Json record = read_record_at(book.results.problems[column].records_file(), entry.offset);
  const Row row = Row::of(record).value();
  std::string headline = verdict_html(row.verdict);
  if (row.is_partly_checked()) headline += ", as far as it was checked";
  if (!row.failed_test.empty()) headline += " on " + as_markup(row.failed_test);
  const Audience audience =
      book.results.plan.shows_secrets ? Audience::kStudent : Audience::kStudentWithoutSecrets;
  return element("p", headline + tests_passed(record)) + details_html(row, record, audience);
}

/// Only what concerns their own files: a remark on a name tells of other students.
std::string files_for_student(const std::vector<Remark>& remarks) {
  std::string items;
  for (const Remark& each : remarks) {
    if (!each.file.empty()) items += remark_item({each.code, "", each.file, each.message});
  }
  return items.empty() ? "" : section("About your files", element("ul", items));
}

}  // namespace

std::string class_page(const Gradebook& book) {
  const ClassPlan& plan = book.results.plan;
  const std::vector<double> totals = book.totals();
  std::string subtitle = counted(book.lines.size(), "student");
  if (!totals.empty()) subtitle += ", with a mean of " + score_text(mean_of(totals), book.max_total);
  if (totals.size() < book.lines.size())
    subtitle += fmt::format("; {} not fully graded", book.lines.size() - totals.size());
  const std::string overview =
      element("div", problems_section(book) + spread_html(totals, book.max_total), "overview");
  return page_start(plan.title, subtitle) +
         element("main", overview + remarks_section(book, Remarks::kPressing) + grades_section(book) +
                             twins_section(book) + remarks_section(book, Remarks::kOtherFiles)) +
         fmt::format("\n<script>{}{}</script>\n{}", kSearchScript, kGradesScript, kPageEnd);
}

std::string student_page(const Gradebook& book, const Gradebook::Line& line,
                         const std::vector<Remark>& own_remarks) {
  const ClassPlan& plan = book.results.plan;
  std::string sections;
  for (size_t i = 0; i < plan.columns.size(); ++i) {
    const Gradebook::Entry& entry = line.entries[i];
    const std::string points =
        entry.points ? score_text(*entry.points, plan.columns[i].points) + " points" : "not graded yet";
    sections += section(plan.columns[i].name + ": " + points,
                        element("div", problem_for_student(book, entry, i), "details"));
  }
  const std::string total =
      line.total ? score_text(*line.total, book.max_total) + " points" : "not fully graded yet";
  return page_start(line.member->name, plan.title + ": " + total) +
         element("main", sections + files_for_student(own_remarks)) + std::string(kPageEnd);
}

}  // namespace prejudge
