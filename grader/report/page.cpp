// report.html is page/report.html with its style, its script and the data put in. The data is one JSON
// value a line, which the script turns into text nodes: no user's text is ever parsed as markup.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/text.h"
#include "grader/report/exports.h"
#include "page_files.h"

namespace prejudge {
namespace {

constexpr std::string_view kDataSlot = "/*DATA*/";
constexpr size_t kMostTests = 300;

std::string whole_page() {
  return replace_all(replace_all(std::string(kPageHtml), "/*STYLE*/", kPageStyle), "/*SCRIPT*/", kPageScript);
}

/// With no '<' in it, nothing can end the element that holds it.
std::string data_line(const Json& value) {
  return replace_all(json_line(value), "<", "\\u003c");
}

std::string shown(const Json& holder, const char* key) {
  return printable(excerpt(holder.value(key, "")));
}

/// The fix and the suspects, in the shape of diagnostics.
void add_advice(const Json& record, Json& remarks) {
  const Json patch = record.value("patch", Json());
  for (const Json& change : patch.is_null() ? Json::array() : patch.at("changes")) {
    remarks.push_back({{"kind", "fix"},
                       {"line", change.at("line")},
                       {"message", "with this change, it passes"},
                       {"source", fmt::format("-{}\n+{}", shown(change, "before"), shown(change, "after"))}});
  }
  for (const Json& suspect : patch.is_null() ? record.value("suspects", Json::array()) : Json::array()) {
    remarks.push_back({{"kind", "suspect"},
                       {"line", suspect.at("line")},
                       {"message", shown(suspect, "reason")},
                       {"source", shown(suspect, "source")}});
  }
}

}  // namespace

std::string page_header(const Manifest& manifest) {
  Json about{{"problem", manifest.problem}, {"title", manifest.title}, {"skipped", Json::array()}};
  for (const SkippedFile& file : manifest.skipped)
    about["skipped"].push_back({printable_line(file.name), printable_line(file.reason)});
  const std::string page = whole_page();
  return page.substr(0, page.find(kDataSlot)) + data_line(about);
}

std::string page_row(const Row& row, const Json& record) {
  Json data{{"name", printable_line(row.solution)},
            {"language", row.language},
            {"verdict", verdict_code(row.verdict)},
            {"test", printable_line(row.failed_test)},
            {"cpu", row.cpu_ms},
            {"memory", row.memory_kib},
            {"limits", record.at("limits")},
            {"cause", printable(row.cause)},
            {"input", printable(row.input)},
            {"expected", printable(row.expected)},
            {"actual", printable(row.actual)},
            {"shrunk", row.was_shrunk},
            {"log", shown(record, "compiler_log")},
            {"partly", row.is_partly_checked()},
            {"caveats", Json::array()},
            {"tests", Json::array()},
            {"diagnostics", Json::array()}};
  for (const Json& test : record.at("tests")) {
    if (data["tests"].size() < kMostTests || test.at("name") == row.failed_test)
      data["tests"].push_back({test.at("name"), test.at("verdict"), test.at("cpu_ms")});
  }
  std::set<std::string> caveat_codes;
  for (const Row::Caveat& each : row.caveats) {
    data["caveats"].push_back(printable(excerpt(each.message)));
    caveat_codes.insert(each.code);
  }
  for (const Json& diagnostic : record.at("diagnostics")) {
    if (caveat_codes.contains(diagnostic.value("code", ""))) continue;
    data["diagnostics"].push_back({{"kind", diagnostic.at("kind")},
                                   {"line", diagnostic.value("line", Json())},
                                   {"message", shown(diagnostic, "message")},
                                   {"source", shown(diagnostic, "source")}});
  }
  add_advice(record, data["diagnostics"]);
  if (const Json& example = record.at("counterexample"); !example.is_null()) {
    data["reason"] = shown(example, "reason");
    data["stderr"] = shown(example, "stderr");
    data["transcript"] = shown(example, "transcript");
    if (const Json difference = example.value("difference", Json()); difference.is_object()) {
      data["difference"] = {difference.value("line", 0),
                            with_visible_whitespace(difference.value("expected", "")),
                            with_visible_whitespace(difference.value("actual", ""))};
    }
  }
  return data_line(data);
}

std::string page_footer() {
  const std::string page = whole_page();
  return page.substr(page.find(kDataSlot) + kDataSlot.size());
}

}  // namespace prejudge
