#include <csv.h>

#include "common/files.h"
#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/course/students.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestRoster = 16 * kMiB;
/// A title, or Excel's "sep=;", may come before the header.
constexpr size_t kLatestHeader = 10;
/// A table of one column has no separator, and a comma in it is part of a name.
constexpr char kNoSeparator = '\x1f';

using Table = std::vector<Strings>;

Table read_table(const std::string& text, char separator) {
  Table table(1);
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  const auto add_cell = [](void* bytes, size_t size, void* rows) {
    const std::string cell = size == 0 ? "" : std::string(static_cast<const char*>(bytes), size);
    static_cast<Table*>(rows)->back().push_back(join(split_words(replace_all(cell, "\u00A0", " ")), " "));
  };
  const auto end_row = [](int /*ending*/, void* rows) { static_cast<Table*>(rows)->emplace_back(); };
  csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &table);
  csv_fini(&parser, add_cell, end_row, &table);
  csv_free(&parser);
  return table;
}

std::string read_text(const fs::path& file, std::vector<Remark>& remarks) {
  const std::string bytes = read_file(file, kLargestRoster);
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw UsageError("{} is a workbook: save it as CSV", file);
  const DecodedText decoded = decode_text(bytes);
  if (!decoded.encoding.starts_with("UTF")) {
    remarks.push_back(
        {remark::kRosterEncoding, "", file.filename(),
         "it is not UTF-8, and was read as Windows-1252; if names look wrong, save it as CSV UTF-8"});
  }
  return std::string(without_bom(decoded.text));
}

size_t column_of(const Strings& header, std::string_view name) {
  return static_cast<size_t>(
      std::ranges::find(header, name, [](const std::string& cell) { return lower_case(cell); }) -
      header.begin());
}

/// Canvas has rows under its gradebook's header that are of no student. The last is "Points Possible".
std::span<const Strings> without_canvas_rows(std::span<const Strings> rows) {
  constexpr size_t kMostRows = 3;
  size_t first = 0;
  for (size_t i = 0; i < std::min(rows.size(), kMostRows); ++i) {
    const bool is_nameless = !rows[i].empty() && rows[i][0].empty();
    const bool is_about_posting = is_among("Manual Posting", rows[i]) || is_among("Muted", rows[i]);
    if (is_among("Points Possible", rows[i]) || (is_nameless && is_about_posting)) first = i + 1;
  }
  return rows.subspan(first);
}

/// As "Total", "Class average" and "Total: 30 students" are.
bool is_summary(const RosterEntry& entry) {
  static const Pattern summary(
      "^((class|grand|overall) )?(totals?|sum|count|average|mean|median)( students)?:?( [0-9].*)?$");
  return summary.find(lower_case(entry.name)).has_value();
}

std::vector<RosterEntry> read_entries(const Strings& header, std::span<const Strings> rows,
                                      const fs::path& file) {
  const size_t name_column = column_of(header, "student");
  const size_t id_column = column_of(header, "id");
  std::vector<RosterEntry> entries;
  for (Strings row : without_canvas_rows(rows)) {
    while (!row.empty() && row.back().empty()) row.pop_back();
    if (row.empty()) continue;
    const std::string shown = join(row, ", ").substr(0, 100);
    if (row.size() > header.size())
      throw UsageError("{}: the row '{}' has more cells than the header; put a name with a comma in quotes",
                       file, shown);
    row.resize(header.size() + 1);
    RosterEntry entry{row[name_column].empty() ? row[id_column] : row[name_column], row[id_column]};
    if (entry.name.empty()) throw UsageError("{}: the row '{}' names no student", file, shown);
    entries.push_back(std::move(entry));
  }
  while (!entries.empty() && is_summary(entries.back())) entries.pop_back();
  if (entries.empty()) throw UsageError("{} lists no student", file);
  return entries;
}

}  // namespace

std::vector<RosterEntry> read_roster(const fs::path& file, std::vector<Remark>& remarks) {
  const std::string text = read_text(file, remarks);
  if (std::ranges::count(text, '"') % 2 != 0)
    throw UsageError("{} opens a quotation mark that it never closes", file);
  for (const char separator : {',', ';', '\t', '|', kNoSeparator}) {
    const Table table = read_table(text, separator);
    for (size_t row = 0; row < std::min(table.size(), kLatestHeader); ++row) {
      const Strings& header = table[row];
      const bool is_split = header.size() > 1 || separator == kNoSeparator;
      if (is_split && column_of(header, "student") < header.size())
        return read_entries(header, std::span(table).subspan(row + 1), file);
    }
  }
  throw UsageError("{} has no column named 'student'", file);
}

}  // namespace prejudge
