#include "common/escape.h"
#include "common/pattern.h"
#include "common/text.h"
#include "grader/report/exports.h"

namespace prejudge {
namespace {

/// A spreadsheet that is set to split on one of these splits inside our quotes too.
constexpr std::string_view kOtherSeparators = ";\t|\n";

/// A spreadsheet takes these for the start of a formula, even after spaces or quotes.
bool starts_formula(std::string_view piece) {
  const size_t first = piece.find_first_not_of(" \"");
  return first != std::string_view::npos && contains("=+-@", piece.substr(first, 1));
}

/// Whether it would come back as another number, or as a date.
bool would_be_altered(std::string_view text) {
  static const Pattern altered("^([0-9.]{12,}|0[0-9]+|[0-9.]+[eE][-+]?[0-9]+|[0-9]+([-/:][0-9]+)+)$");
  return !contains(text, "\n") && altered.find(text);
}

std::string cell(std::string_view text) {
  const std::string whole = printable(trim(text));
  std::string safe;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view piece =
        rest.substr(0, std::min(rest.find_first_of(kOtherSeparators), rest.size() - 1) + 1);
    if (starts_formula(piece)) safe += '\'';
    safe += piece;
    rest.remove_prefix(piece.size());
  }
  return fmt::format("\"{}\"", replace_all(safe, "\"", "\"\""));
}

/// For an input or an output, whose every digit counts.
std::string exact_cell(std::string_view text) {
  text = trim(text);
  return cell(fmt::format("{}{}", would_be_altered(text) ? "'" : "", text));
}

}  // namespace

std::string csv_header() {
  // Without the BOM, Excel does not read the file as UTF-8.
  return "\xEF\xBB\xBFsolution,verdict,language,failed_test,cases,cpu_ms,memory_kib,input,expected,actual,"
         "cause,line,caveats\r\n";
}

std::string csv_row(const Row& row) {
  return fmt::format("{},{},{},{},{},{:.0f},{},{},{},{},{},{},{}\r\n", cell(row.solution),
                     verdict_code(row.verdict), cell(row.language), cell(row.failed_test), row.cases,
                     row.cpu_ms, row.memory_kib, exact_cell(row.input), exact_cell(row.expected),
                     exact_cell(row.actual), cell(row.cause), row.line ? std::to_string(*row.line) : "",
                     cell(row.caveats_text()));
}

}  // namespace prejudge
