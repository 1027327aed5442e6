#include "grader/report/class_reports.h"

#include <nlohmann/json.hpp>

#include "common/cancel.h"
#include "common/escape.h"
#include "common/ledger.h"
#include "grader/report/layout.h"
#include "grader/report/upload.h"
#include "grader/results/json.h"

namespace prejudge {
namespace {

std::string grades_csv(const ClassPlan& plan, const std::vector<Gradebook::Line>& lines) {
  std::string text = fmt::format("{}student", kByteOrderMark);
  for (const ClassPlan::Column& column : plan.columns) {
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    text += "," + (std::ranges::all_of(column.name, is_plain) ? column.name : csv_cell(column.name));
  }
  text += ",total\r\n";
  for (const Gradebook::Line& line : lines) {
    text += csv_cell(line.member->name);
    for (const Gradebook::Entry& entry : line.entries) text += "," + points_or_blank(entry.points);
    text += "," + points_or_blank(line.total) + "\r\n";
  }
  return text;
}

/// Its heading, and a cell for each of the lines that are shown.
using Column = Strings;

Column aligned_right(Column cells, size_t least_width) {
  size_t width = least_width;
  for (const std::string& cell : cells) width = std::max(width, columns_of(cell));
  for (std::string& cell : cells) cell.insert(0, 2 + width - columns_of(cell), ' ');
  return cells;
}

std::vector<Column> columns_of_points(const Gradebook& book, std::span<const Gradebook::Line> lines,
                                      const Palette& palette) {
  constexpr size_t kPointsWidth = 6;
  constexpr size_t kWidestName = 24;
  const auto shown = [](std::optional<double> points) { return points ? format_points(*points) : "?"; };
  std::vector<Column> columns;
  for (const ClassPlan::Column& problem : book.results.plan.columns) {
    Column cells{cut_end(printable_line(problem.name), kWidestName) + "    "};
    for (const Gradebook::Line& line : lines) {
      const Gradebook::Entry& entry = line.entries[columns.size()];
      std::string origin = entry.state == Handed::State::kProgram ? palette.column(entry.verdict) : "   ";
      if (line.member->cells[columns.size()].given_points) origin = "you";
      cells.push_back(shown(entry.points) + " " + origin);
    }
    columns.push_back(aligned_right(cells, kPointsWidth + 4));
  }
  Column totals{"total"};
  for (const Gradebook::Line& line : lines) totals.push_back(shown(line.total));
  columns.push_back(aligned_right(totals, kPointsWidth));
  return columns;
}

/// Where the problems do not fit side by side, further tables follow.
std::string grades_text(const Gradebook& book, const Palette& palette) {
  constexpr size_t kMostRows = 60;
  constexpr size_t kWidestName = 40;
  const std::span<const Gradebook::Line> lines =
      std::span(book.lines).first(std::min(book.lines.size(), kMostRows));
  Column names{"student"};
  for (const Gradebook::Line& line : lines)
    names.push_back(cut_end(printable_line(line.member->name), kWidestName));
  const size_t name_width = columns_of(std::ranges::max(names, {}, columns_of));
  for (std::string& name : names) name = "  " + padded(name, name_width);

  std::vector<Strings> tables{names};
  for (const Column& column : columns_of_points(book, lines, palette)) {
    if (columns_of(tables.back()[0] + column[0]) > kColumns) tables.push_back(names);
    for (size_t row = 0; row < names.size(); ++row) tables.back()[row] += column[row];
  }
  std::string text;
  for (Strings& rows : tables) {
    rows[0] = palette.bold(rows[0]);
    text += (text.empty() ? "" : "\n") + join(rows, "\n") + "\n";
  }
  if (lines.size() < book.lines.size())
    text += palette.dim(fmt::format("  and {} more", with_commas(book.lines.size() - lines.size()))) + "\n";
  return text;
}

std::string remarks_text(const Gradebook& book, const Palette& palette) {
  constexpr size_t kMostShown = 30;
  const std::vector<Remark>& remarks = book.remarks;
  if (remarks.empty()) return {};
  std::string text = "\n" + palette.bold("For you to look at") + "\n";
  for (const Remark& each : std::span(remarks).first(std::min(remarks.size(), kMostShown))) {
    Strings parts{each.student, each.file, each.message};
    std::erase(parts, "");
    text += wrapped("  ", printable_line(join(parts, ": ")), 4);
    for (const std::string& decision : each.decisions)
      text += palette.dim("  - " + printable_line(decision)) + "\n";
  }
  if (remarks.size() > kMostShown)
    text += fmt::format("  and {} more, which the report lists\n", with_commas(remarks.size() - kMostShown));
  return book.proposes_decisions() ? text + paragraph(kHowToDecide) : text;
}

std::string problems_text(const Gradebook& book, const Palette& palette) {
  std::string text = "\n";
  for (size_t i = 0; i < book.summaries.size(); ++i) {
    const BatchSummary& summary = book.summaries[i];
    const std::string counts = summary.submissions == 0 ? "no submission" : verdict_counts(summary, palette);
    text += paragraph(printable_line(book.results.plan.columns[i].name) + ": " + counts);
    if (!summary.first_judge_error.empty()) text += wrapped("  judge error: ", summary.first_judge_error, 4);
    if (!summary.caveats.empty())
      text += palette.dim("  its report says what was skipped, assumed or unchecked") + "\n";
  }
  return text;
}

Json line_json(const Gradebook::Line& line, const ClassPlan& plan) {
  Json problems = Json::array();
  for (size_t i = 0; i < line.entries.size(); ++i) {
    const Gradebook::Entry& entry = line.entries[i];
    const bool is_judged = entry.state == Handed::State::kProgram;
    problems.push_back({{"name", plan.columns[i].name},
                        {"points", points_json(entry.points)},
                        {"verdict", is_judged ? Json(verdict_code(entry.verdict)) : Json()},
                        {"solution", is_judged ? Json(entry.solution) : Json()},
                        {"decided", entry.is_decided}});
  }
  return {{"student", line.member->name},
          {"total", points_json(line.total)},
          {"page", "feedback/" + line.member->page},
          {"problems", problems},
          {"group", line.member->group}};
}

}  // namespace

void adopt_earlier_class(const fs::path& folder) {
  if (Ledger::is_kept_in(folder)) return;
  Strings names{"report.html", "grades.csv"};
  try {
    const std::optional<ClassPlan> plan = ClassPlan::read(folder);
    if (!plan) return;
    const fs::path grades = folder / "grades.csv";
    if (is_present(grades) && read_file(grades) != grades_csv(*plan, read_grades(folder, *plan))) return;
    for (const ClassPlan::Member& member : plan->members) names.push_back("feedback/" + member.page);
  } catch (const std::runtime_error&) {
    return;  // Then its files are not known to be ours, and the run is refused for the first of them.
  }
  adopt_early_reports(folder, names);
}

void write_class_reports(const Gradebook& book) {
  Ledger ledger(book.results.folder);
  std::map<std::string_view, std::vector<Remark>> remarks;
  for (const Remark& each : book.results.plan.remarks) remarks[each.student].push_back(each);
  ledger.write("grades.csv", Content(grades_csv(book.results.plan, book.lines)));
  ledger.write("report.html", Content(class_page(book)));
  for (const Gradebook::Line& line : book.lines) {
    throw_if_cancelled();
    std::vector<Remark> own = remarks[line.member->name];
    if (!line.member->group.empty()) extend(own, remarks[line.member->group]);
    ledger.write("feedback/" + line.member->page, Content(student_page(book, line, own)));
  }
  write_upload(book, ledger);
}

std::string class_text(const Gradebook& book, const Palette& palette) {
  const std::vector<double> totals = book.totals();
  std::string text = grades_text(book, palette) + remarks_text(book, palette) +
                     twins_text(book.twins(), palette) + problems_text(book, palette);
  text += counted(book.lines.size(), "student");
  if (totals.size() < book.lines.size())
    text += palette.warning(fmt::format(", {} not fully graded", book.lines.size() - totals.size()));
  const auto path_of = [&](const std::string& name) {
    return printable_line((book.results.folder / name).native());
  };
  text += fmt::format("\nGrades: {}\nTo hand back: {}\nReport: {}\n", path_of("grades.csv"),
                      path_of("feedback/"), path_of("report.html"));
  const Strings upload = mapped(upload_files(book), path_of);
  return upload.empty() ? text : text + "To upload: " + join(upload, ", and then ") + "\n";
}

Json class_json(const Gradebook& book) {
  const ClassPlan& plan = book.results.plan;
  Json json{{"schema", 1},
            {"max_total", points_json(book.max_total)},
            {"ungraded", book.lines.size() - book.totals().size()},
            {"students", Json::array()},
            {"remarks", remarks_json(book.remarks)},
            {"identical", book.twins()},
            {"out", as_utf8(book.results.folder.native())},
            {"upload", upload_files(book)}};
  for (const Gradebook::Line& line : book.lines) json["students"].push_back(line_json(line, plan));
  return json;
}

}  // namespace prejudge
