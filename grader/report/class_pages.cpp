#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/class_reports.h"
#include "grader/report/html.h"
#include "grader/report/upload.h"
#include "page_files.h"

namespace prejudge {
namespace {

std::string address_of_report(const ClassPlan::Column& column) {
  return url_part(column.name) + "/report.html";
}

std::string address_of_work(const ClassPlan::Column& column, const Gradebook::Entry& entry) {
  return address_of_report(column) + "#open=" + url_part(printable_line(entry.solution));
}

/// By the name of a student, or of a group, for which its first member stands.
using LinesByName = std::map<std::string_view, const Gradebook::Line*>;

Html links_of_remark(const Remark& each, const Gradebook::Line& line, const ClassPlan& plan) {
  Html links = link_to("feedback/" + url_part(line.member->page), "Their page");
  for (size_t i = 0; i < plan.columns.size(); ++i) {
    if (plan.columns[i].name == each.problem)
      links += " · " + link_to(address_of_work(plan.columns[i], line.entries[i]), "The program");
  }
  return links;
}

Html remark_item(const Remark& each, const LinesByName& lines, const ClassPlan& plan) {
  const auto line = lines.find(each.student);
  Html text = each.student.empty() ? Html() : element("b", each.student) + ": ";
  if (!each.file.empty()) text += element("code", printable_line(each.file)) + ": ";
  text += each.message + ". ";
  if (line != lines.end()) text += links_of_remark(each, *line->second, plan);
  for (const std::string& decision : each.decisions)
    text += element("pre", "  - " + decision + "\n", "decision");
  return element("li", text) + "\n";
}

enum class Remarks { kPressing, kOtherFiles };

Html remarks_section(const Gradebook& book, Remarks kind) {
  LinesByName lines;
  for (const Gradebook::Line& line : book.lines) {
    lines[line.member->name] = &line;
    if (!line.member->group.empty()) lines.try_emplace(line.member->group, &line);
  }
  Html items;
  for (const Remark& each : book.remarks) {
    if ((each.code == remark::kOtherFile) == (kind == Remarks::kOtherFiles))
      items += remark_item(each, lines, book.results.plan);
  }
  if (items.empty()) return {};
  const Html list = element("ul", items, "remarks");
  if (kind == Remarks::kOtherFiles) return section("Files that are no sources", list);
  const Html help = book.proposes_decisions() ? element("p", kHowToDecide, "faint") : Html();
  return section("For you to look at", help + list, "remarks");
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
      element("ul", items) +
          element("p", "Each problem's report groups its submissions by cause and by input.", "faint"),
      "problems");
}

Html grade_cell(const Gradebook::Entry& entry, const ClassPlan::Column& column,
                const std::set<std::string>& twins) {
  Html text = entry.points ? element("b", format_points(*entry.points)) + " " : Html();
  if (entry.state == Handed::State::kProgram)
    text += link_to(address_of_work(column, entry), verdict_html(entry.verdict)) + " ";
  Strings notes{std::string(explain_gap(entry)), twins.contains(entry.solution) ? "identical" : ""};
  std::erase(notes, "");
  text += element("span", join(notes, ", "), "faint");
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
    Html name = link_to("feedback/" + url_part(line.member->page), line.member->name);
    if (!line.member->group.empty()) name += " " + element("span", line.member->group, "faint");
    Html cells = element("th", name);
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
  return items.empty() ? Html() : section("Identical submissions", element("ul", items), "identical");
}

Html upload_section(const Gradebook& book) {
  Html items;
  for (const std::string& file : upload_files(book)) items += element("li", link_to(file, file));
  return items.empty() ? Html() : section("To upload, in this order", element("ol", items), "upload");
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
                    upload_section(book) + twins_section(book) + remarks_section(book, Remarks::kOtherFiles);
  const Html page = page_start(plan.title, subtitle) + element("main", body);
  return fmt::format("{}\n<script>{}{}</script>\n{}", page.markup(), kSearchScript, kGradesScript, kPageEnd);
}

}  // namespace prejudge
