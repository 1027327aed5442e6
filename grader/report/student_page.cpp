#include "grader/report/class_reports.h"
#include "grader/report/feedback.h"

namespace prejudge {
namespace {

std::string points_or_open(std::optional<double> points, double most) {
  return points ? score_text(*points, most) + " points" : "not graded yet";
}

Html expected_names(const ClassPlan::Column& column) {
  if (column.files.empty() || is_among("*", column.files)) return {};
  Html names;
  for (const std::string& glob : column.files)
    names += (names.empty() ? Html() : Html(" or ")) + element("code", glob);
  const bool has_star = contains(join(column.files, ""), "*");
  return element("p", "The program for this problem had to be named " + names +
                          (has_star ? ", where * stands for any text." : "."));
}

Html teachers_word(const ClassPlan::Cell& cell, double worth) {
  std::string text;
  if (cell.is_chosen)
    text = fmt::format("Your teacher decided to grade the file {}. ",
                       cell.solution.substr(cell.solution.rfind('/') + 1));
  if (cell.given_points)
    text += fmt::format("Your teacher decided on these {} points.", score_text(*cell.given_points, worth));
  if (text.empty()) return {};
  return element(
      "div", element("p", trim(text)) + (cell.comment.empty() ? Html() : element("blockquote", cell.comment)),
      "decided");
}

Html without_program(const ClassPlan::Member& member, const ClassPlan::Cell& cell,
                     const ClassPlan::Column& column) {
  if (cell.given_points) return {};
  if (cell.state == Handed::State::kUndecided) {
    return element("p",
                   "The judge could not tell which file is your program for this problem, so your teacher "
                   "will decide.") +
           expected_names(column);
  }
  const char* text = member.sender.empty() ? "Nothing was handed in under your name, so there are no points. "
                                             "If you did hand something in, tell your teacher."
                                           : "None of your files is a program for this problem, so there are "
                                             "no points. If one was meant to be, tell your teacher.";
  return element("p", text) + expected_names(column);
}

Html problem_for_student(const Gradebook& book, const Gradebook::Line& line, size_t place) {
  const ClassPlan& plan = book.results.plan;
  const ClassPlan::Column& column = plan.columns[place];
  const ClassPlan::Cell& cell = line.member->cells[place];
  const Gradebook::Entry& entry = line.entries[place];
  Html why = teachers_word(cell, column.points);
  if (cell.state != Handed::State::kProgram)
    return element("div", why + without_program(*line.member, cell, column), "why");

  const Record record = read_record_at(book.results.problems[place].records_file(), entry.offset);
  if (cell.given_points) why += element("p", "What follows is the judge's own result, which does not count.");
  why += explain_points(record, column.points);
  if (!entry.points)
    why += element("p", "The judge could not settle the points, so your teacher will decide.");
  return element("div", why, "why") +
         explain_program(record, plan.shows_secrets ? Secrets::kShown : Secrets::kHidden);
}

Html summary_for_student(const Gradebook& book, const Gradebook::Line& line) {
  const std::vector<ClassPlan::Column>& columns = book.results.plan.columns;
  Html html;
  if (line.keeps_mark())
    html += element(
        "p", "The course has a mark for you already. That mark stays, and the points here do not count.",
        "decided");
  if (!line.member->group.empty())
    html += element("p", fmt::format("This is the work of your group, {}.", line.member->group));
  Html items;
  for (size_t i = 0; i < columns.size() && columns.size() > 1; ++i) {
    items += element("li", link_to(fmt::format("#problem-{}", i + 1), columns[i].name) + ": " +
                               points_or_open(line.entries[i].points, columns[i].points));
  }
  if (!items.empty()) html += element("ul", items);
  return html.empty() ? html : element("nav", html);
}

/// Only what concerns their own files: a remark on a name tells of other students.
Html files_for_student(const std::vector<Remark>& remarks) {
  Html items;
  for (const Remark& each : remarks) {
    if (!each.file.empty())
      items += element("li", element("code", printable_line(each.file)) + ": " + each.message);
    if (each.code == remark::kSeveralAttempts)
      items += element("li", "You handed in more than once, and " + each.message);
  }
  return items.empty() ? Html() : section("About your files", element("ul", items));
}

}  // namespace

std::string student_page(const Gradebook& book, const Gradebook::Line& line,
                         const std::vector<Remark>& own_remarks) {
  const ClassPlan& plan = book.results.plan;
  Html body = summary_for_student(book, line);
  for (size_t i = 0; i < plan.columns.size(); ++i) {
    const std::string title =
        plan.columns[i].name + ": " + points_or_open(line.entries[i].points, plan.columns[i].points);
    body += section(title, element("div", problem_for_student(book, line, i), "details"),
                    fmt::format("problem-{}", i + 1));
  }
  body += files_for_student(own_remarks) + element("p", link_to("#title", "Back to the top"), "address");
  const std::string total =
      line.total ? score_text(*line.total, book.max_total) + " points" : "not fully graded yet";
  const Html page =
      page_start(line.member->name, plan.title + ": " + total) + element("main", body, "feedback");
  return page.markup() + std::string(kPageEnd);
}

}  // namespace prejudge
