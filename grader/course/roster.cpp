#include "grader/course/roster.h"

#include "common/pattern.h"
#include "grader/course/worksheet.h"

namespace prejudge {
namespace {

/// What teachers, Canvas, Blackboard, Gradescope and GitHub Classroom call each column.
struct RosterColumns {
  explicit RosterColumns(const Table& table)
      : name(table.column({"student"})),
        first_name(table.column({"first name", "firstname"})),
        last_name(table.column({"last name", "lastname"})),
        id(table.column({"id", "canvas_user_id", "github_username", "username", "sid"})),
        group(table.column({"group", "group_name"})),
        role(table.column({"sid"}) ? table.column({"role"}) : std::nullopt) {
    for (const char* login : {"sis login id", "sis user id", "login_id", "github_username", "username",
                              "student id", "sid", "email", "email address"}) {
      if (const std::optional<size_t> column = table.column({login})) logins.push_back(*column);
    }
    if (!name && table.column({"github_username"})) name = table.column({"identifier"});
    if (!name && id && table.column({"identifier"}) != 0) name = table.column({"name", "full name"});
  }

  bool has_names() const { return name || (first_name && last_name); }

  std::string name_in(const TableRow& row) const {
    return name ? row[name] : std::string(trim(row[first_name] + " " + row[last_name]));
  }

  /// Gradescope lists the staff too.
  bool is_of_staff(const TableRow& row) const {
    return is_among(lower_case(row[role]), {"instructor", "ta", "reader"});
  }

  std::optional<size_t> name;
  std::optional<size_t> first_name;
  std::optional<size_t> last_name;
  std::optional<size_t> id;
  std::optional<size_t> group;
  std::optional<size_t> role;
  std::vector<size_t> logins;
};

/// As "Total", "Class average" and "Total: 30 students" are.
bool is_summary(const RosterEntry& entry) {
  static const Pattern summary(
      "^((class|grand|overall) )?(totals?|sum|count|average|mean|median)( students)?:?( [0-9].*)?$");
  return summary.find(lower_case(entry.name)).has_value();
}

bool lists_students(const Table& table) {
  return RosterColumns(table).has_names();
}

}  // namespace

bool is_canvas_gradebook(const Table& table) {
  const bool has_names = table.column({"student"}) == 0 || table.column({"lastname"}) == 0;
  return has_names && table.column({"id"}) && (table.column({"section"}) || count_canvas_rows(table) > 0);
}

size_t count_canvas_rows(const Table& table) {
  constexpr size_t kMostRows = 3;
  const auto is_about_posting = [](const std::string& cell) {
    return cell.starts_with("Manual Posting") || cell == "Muted";
  };
  size_t count = 0;
  for (size_t i = 0; i < std::min(table.rows.size(), kMostRows); ++i) {
    const Strings& cells = table.rows[i].cells;
    if (is_among("Points Possible", cells) ||
        (cells[0].empty() && std::ranges::any_of(cells, is_about_posting)))
      count = i + 1;
  }
  return count;
}

Roster read_listed_students(const Table& table, const fs::path& file) {
  const RosterColumns columns(table);
  const bool is_of_canvas = count_canvas_rows(table) > 0 || table.column({"canvas_user_id"});
  Roster roster;
  for (const TableRow& row : std::span(table.rows).subspan(count_canvas_rows(table))) {
    if (columns.is_of_staff(row)) continue;
    RosterEntry& entry = roster.emplace_back(RosterEntry{columns.name_in(row), row[columns.id]});
    if (entry.name.empty()) entry.name = entry.id;
    if (entry.name.empty())
      throw UsageError("{}: the row '{}' names no student", file, join(row.cells, ", ").substr(0, 100));
    if (is_of_canvas) entry.numbered_by = Platform::kCanvas;
    entry.logins = mapped(columns.logins, [&](size_t column) { return row[column]; });
    entry.group = row[columns.group];
  }
  while (!roster.empty() && is_summary(roster.back())) roster.pop_back();
  if (roster.empty()) throw UsageError("{} lists no student", file);
  return roster;
}

Roster read_roster(const fs::path& file, std::vector<Remark>& remarks) {
  const std::string text = read_table_text(file, remarks);
  const std::optional<Table> table =
      find_table(text, file, [](const Table& tried) { return lists_students(tried) || is_worksheet(tried); });
  if (!table)
    throw UsageError("{} has no column named 'student', and is no platform's export that prejudge knows",
                     file);
  return lists_students(*table) ? read_listed_students(*table, file) : read_worksheet_students(*table);
}

}  // namespace prejudge
