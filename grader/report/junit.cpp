#include <boost/property_tree/detail/xml_parser_utils.hpp>

#include "common/escape.h"
#include "grader/report/exports.h"

namespace prejudge {
namespace {

/// printable() first: XML 1.0 cannot hold most control characters, even as references.
std::string xml(std::string_view text) {
  return boost::property_tree::xml_parser::encode_char_entities(printable(text));
}

}  // namespace

std::string junit_header(const std::string& problem, uint64_t tests, uint64_t failures, uint64_t errors) {
  const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="{}")", tests, failures, errors);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"prejudge\" {0}>\n<testsuite "
      "name=\"{1}\" {0} skipped=\"0\">\n",
      counts, xml(problem));
}

std::string junit_case(const std::string& problem, const Row& row) {
  const std::string start = fmt::format(R"(<testcase classname="{}" name="{}" time="{:.3f}")", xml(problem),
                                        xml(printable_line(row.solution)), row.cpu_ms / 1000);
  const std::string caveats =
      row.caveats.empty() ? "" : fmt::format("<system-out>{}</system-out>\n", xml(row.caveats_text()));
  if (row.verdict == Verdict::kAC)
    return caveats.empty() ? start + "/>\n" : fmt::format("{}>\n{}</testcase>\n", start, caveats);
  std::string body = row.line ? fmt::format("line {}: {}\n", *row.line, row.cause) : row.cause + "\n";
  if (!row.input.empty())
    body += fmt::format("input:\n{}expected:\n{}got:\n{}", row.input, row.expected, row.actual);
  return fmt::format("{0}>\n<{1} type=\"{2}\" message=\"{3}{4}\">{5}</{1}>\n{6}</testcase>\n", start,
                     row.verdict == Verdict::kJE ? "error" : "failure", verdict_code(row.verdict),
                     verdict_title(row.verdict), row.failed_test.empty() ? "" : " on " + xml(row.failed_test),
                     xml(body), caveats);
}

std::string junit_footer() {
  return "</testsuite>\n</testsuites>\n";
}

}  // namespace prejudge
