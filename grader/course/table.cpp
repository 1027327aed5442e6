#include "grader/course/table.h"

#include <csv.h>

#include "common/files.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestTable = 16 * kMiB;
/// A title, or Excel's "sep=;", may come before the header.
constexpr size_t kLatestHeader = 10;
/// A table of one column has no separator, and a comma in it is part of a name.
constexpr char kNoSeparator = '\x1f';

class RowSplitter {
 public:
  explicit RowSplitter(std::string_view text) : text_(text) {}

  std::vector<TableRow> split_at(char separator) {
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    // The library does not say where a cell ends, so it gets a byte at a time.
    for (; position_ < text_.size(); ++position_)
      csv_parse(&parser, &text_[position_], 1, end_cell, end_row, this);
    csv_fini(&parser, end_cell, end_row, this);
    csv_free(&parser);
    return std::move(rows_);
  }

 private:
  static void end_cell(void* bytes, size_t size, void* splitter) {
    const std::string cell = size == 0 ? "" : std::string(static_cast<const char*>(bytes), size);
    static_cast<RowSplitter*>(splitter)->add_cell(cell);
  }

  static void end_row(int /*ending*/, void* splitter) { static_cast<RowSplitter*>(splitter)->add_row(); }

  void add_cell(const std::string& cell) {
    std::string_view source = text_.substr(cell_start_, position_ - cell_start_);
    if (row_.cells.empty()) source.remove_prefix(source.substr(0, source.find('"')).find_last_of("\r\n") + 1);
    row_.cells.push_back(join(split_words(replace_all(cell, "\u00A0", " ")), " "));
    row_.sources.emplace_back(source);
    cell_start_ = position_ + 1;
  }

  void add_row() {
    while (!row_.cells.empty() && row_.cells.back().empty()) row_.cells.pop_back();
    if (!row_.cells.empty()) rows_.push_back(std::move(row_));
    row_ = {};
  }

  std::string_view text_;
  size_t position_ = 0;
  size_t cell_start_ = 0;
  TableRow row_;
  std::vector<TableRow> rows_;
};

void require_fitting_rows(const Table& table, const fs::path& file) {
  constexpr size_t kLongestShown = 100;
  for (const TableRow& row : table.rows) {
    if (row.cells.size() <= table.header.sources.size()) continue;
    throw UsageError("{}: the row '{}' has more cells than the header; put a name with a comma in quotes",
                     file, join(row.cells, ", ").substr(0, kLongestShown));
  }
}

}  // namespace

const std::string& TableRow::operator[](std::optional<size_t> column) const {
  static const std::string none;
  return column && *column < cells.size() ? cells[*column] : none;
}

std::optional<size_t> Table::column(const Strings& names) const {
  for (const std::string& name : names) {
    for (size_t i = 0; i < header.cells.size(); ++i) {
      if (lower_case(header.cells[i]) == name) return i;
    }
  }
  return std::nullopt;
}

std::string read_table_text(const fs::path& file, std::vector<Remark>& remarks) {
  const std::string bytes = read_file(file, kLargestTable);
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw UsageError("{} is a workbook: save it as CSV", file);
  DecodedText decoded = decode_text(bytes);
  if (std::ranges::count(decoded.text, '"') % 2 != 0)
    throw UsageError("{} opens a quotation mark that it never closes", file);
  if (!decoded.encoding.starts_with("UTF")) {
    remarks.push_back(
        {remark::kRosterEncoding, "", file.filename(),
         "it is not UTF-8, and was read as Windows-1252; if names look wrong, save it as CSV UTF-8"});
  }
  return std::move(decoded.text);
}

std::optional<Table> find_table(const std::string& text, const fs::path& file,
                                const std::function<bool(const Table&)>& is_wanted) {
  for (const char separator : {',', ';', '\t', '|', kNoSeparator}) {
    Table table{separator, {}, RowSplitter(without_bom(text)).split_at(separator)};
    for (size_t skipped = 0; skipped < kLatestHeader && !table.rows.empty(); ++skipped) {
      table.header = std::move(table.rows.front());
      table.rows.erase(table.rows.begin());
      const bool is_split = table.header.sources.size() > 1 || separator == kNoSeparator;
      if (!is_split || !is_wanted(table)) continue;
      require_fitting_rows(table, file);
      return table;
    }
  }
  return std::nullopt;
}

std::optional<double> parse_local_number(const std::string& cell) {
  const size_t point = cell.find_last_of(".,");
  if (point == std::string::npos) return parse_real(cell);
  std::string whole = cell.substr(0, point);
  std::erase_if(whole, [](char c) { return c == '.' || c == ',' || c == ' '; });
  return parse_real(whole + "." + cell.substr(point + 1));
}

}  // namespace prejudge
