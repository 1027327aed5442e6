#include "grader/course/worksheet.h"

#include "common/pattern.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

constexpr size_t kNameColumn = 1;
constexpr size_t kEarliestGradeColumn = 2;

/// "Participant 17" is "Participant " and "17".
std::pair<std::string, std::string> split_identifier(const std::string& cell) {
  const size_t digits = cell.find_last_not_of("0123456789") + 1;
  return {cell.substr(0, digits), cell.substr(digits)};
}

bool holds_maximum(const Table& table, size_t column) {
  const std::optional<double> first = parse_local_number(table.rows[0][column]);
  return first && std::ranges::all_of(table.rows, [&](const TableRow& row) {
           const std::string& grade = row[column - 1];
           return parse_local_number(row[column]) == first && (grade.empty() || parse_local_number(grade));
         });
}

/// Under blind marking there are no names, and the status stands in their place.
bool has_names(const Table& table, std::optional<size_t> grades) {
  const std::string header = lower_case(table.header[kNameColumn]);
  if (header == "full name") return true;
  if (header == "status" || grades == kEarliestGradeColumn) return false;
  std::set<std::string> distinct;
  for (const TableRow& row : table.rows) distinct.insert(row[kNameColumn]);
  return 2 * distinct.size() >= table.rows.size();
}

/// Two columns after the grades hold a date or "-": that of the submission, and then that of the grade.
std::optional<size_t> find_submission_dates(const Table& table, size_t grades) {
  static const Pattern date("^-$|[0-9][:.h ]+[0-9]{2}");
  std::vector<size_t> found;
  for (size_t column = grades + 2; column < table.header.cells.size(); ++column) {
    if (std::ranges::all_of(table.rows,
                            [&](const TableRow& row) { return date.find(row[column]).has_value(); }))
      found.push_back(column);
  }
  return found.size() > 1 ? std::optional(found[0]) : std::nullopt;
}

}  // namespace

bool is_worksheet(const Table& table) {
  constexpr size_t kFewestColumns = 4;
  if (table.rows.empty() || table.header.cells.size() < kFewestColumns) return false;
  const std::string word = split_identifier(table.rows[0][0]).first;
  return !word.empty() && std::ranges::all_of(table.rows, [&](const TableRow& row) {
    const auto [start, number] = split_identifier(row[0]);
    return start == word && !number.empty();
  });
}

std::optional<size_t> find_worksheet_grades(const Table& table) {
  // From the right, since equal grades would look like a maximum too.
  for (size_t column = table.header.cells.size() - 1; column > kEarliestGradeColumn; --column) {
    if (holds_maximum(table, column)) return column - 1;
  }
  return std::nullopt;
}

Roster read_worksheet_students(const Table& table) {
  constexpr size_t kColumnsThatMayBeGroups = 2;
  const std::optional<size_t> grades = find_worksheet_grades(table);
  const bool is_named = has_names(table, grades);
  const size_t end_of_groups = grades.value_or(table.header.cells.size());
  const size_t start_of_groups = std::max(grades ? *grades - kColumnsThatMayBeGroups : 0, kNameColumn + 1);
  const std::optional<size_t> dates = grades ? find_submission_dates(table, *grades) : std::nullopt;
  Roster roster;
  for (const TableRow& row : table.rows) {
    const std::string& identifier = row[0];
    RosterEntry& entry = roster.emplace_back();
    entry.name = is_named && !row[kNameColumn].empty() ? row[kNameColumn] : identifier;
    entry.id = split_identifier(identifier).second;
    entry.numbered_by = Platform::kMoodle;
    entry.has_submitted = dates && row[dates] != "-";
    entry.logins = {identifier, join(words_in(identifier), ""), row[table.column({"username"})]};
    for (size_t column = start_of_groups; column < end_of_groups; ++column)
      entry.possible_groups.push_back(row[column]);
  }
  return roster;
}

}  // namespace prejudge
