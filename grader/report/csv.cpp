#include "common/escape.h"
#include "common/text.h"
#include "grader/report/exports.h"

namespace prejudge {
namespace {

std::string cell(std::string_view text) {
  std::string safe = printable(trim(text));
  // A spreadsheet takes these for the start of a formula, even in quotes.
  if (!safe.empty() && contains("=+-@", safe.substr(0, 1))) safe.insert(0, "'");
  return fmt::format("\"{}\"", replace_all(safe, "\"", "\"\""));
}

}  // namespace

std::string csv_header() {
  // Without the BOM, Excel does not read the file as UTF-8.
  return "\xEF\xBB\xBFsolution,verdict,language,failed_test,cases,cpu_ms,memory_kib,input,expected,actual,"
         "cause,line\r\n";
}

std::string csv_row(const Row& row) {
  return fmt::format("{},{},{},{},{},{:.0f},{},{},{},{},{},{}\r\n", cell(row.solution),
                     verdict_code(row.verdict), cell(row.language), cell(row.failed_test), row.cases,
                     row.cpu_ms, row.memory_kib, cell(row.input), cell(row.expected), cell(row.actual),
                     cell(row.cause), row.line ? std::to_string(*row.line) : "");
}

}  // namespace prejudge
