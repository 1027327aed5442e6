// A table as a spreadsheet or a course's platform saves it.
#pragma once

#include "grader/course/remark.h"

namespace prejudge {

struct TableRow {
  /// With their spacing tidied.
  Strings cells;
  /// The same cells as they stand in the file, quotes and all.
  Strings sources;

  /// Empty past the row's end, and for no column.
  const std::string& operator[](std::optional<size_t> column) const;
};

struct Table {
  char separator = ',';
  TableRow header;
  /// None is blank, and none ends in an empty cell.
  std::vector<TableRow> rows;

  /// That of the first of these `names`, in small letters, that the header has in any case.
  std::optional<size_t> column(const Strings& names) const;
};

/// As UTF-8, with its BOM if it has one. Throws UsageError.
std::string read_table_text(const fs::path& file, std::vector<Remark>& remarks);

/// Tries each usual separator, and each of the first rows as the header. Nothing if no way `is_wanted`.
/// Throws UsageError for a row that is longer than the header.
std::optional<Table> find_table(const std::string& text, const fs::path& file,
                                const std::function<bool(const Table&)>& is_wanted);

/// A number with a point or a comma before its decimals. Any earlier one parts the thousands.
std::optional<double> parse_local_number(const std::string& cell);

}  // namespace prejudge
