#include "grader/report/row.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"

namespace prejudge {

std::string excerpt(const std::string& text) {
  size_t length = 2000;
  if (text.size() <= length) return text;
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // Not within a character.
  return fmt::format("{}...", std::string_view(text).substr(0, length));
}

std::optional<Row> Row::of(const Json& record) {
  try {
    const std::optional<Verdict> verdict = parse_verdict(record.at("verdict").get<std::string>());
    if (!verdict || !record.at("problem").is_string() || !record.at("limits").is_object())
      return std::nullopt;
    Row row{record.at("solution"), record.at("language"), *verdict, record.at("failed_test"),
            record.at("cases")};
    for (const Json& test : record.at("tests")) {
      if (test.at("timed").get<bool>() || test.at("verdict") == "TLE")
        row.cpu_ms = std::max<double>(row.cpu_ms, test.at("cpu_ms"));
      row.memory_kib = std::max<uint64_t>(row.memory_kib, test.at("memory_kib"));
    }
    row.cause = record.at("reason");
    if (const Json& example = record.at("counterexample"); !example.is_null()) {
      row.cause = example.at("reason");  // Its line numbers are those of the input shown.
      row.input = excerpt(example.at("input"));
      row.expected = excerpt(example.at("expected"));
      row.actual = excerpt(example.at("actual"));
      row.was_shrunk = example.at("shrinking") != "none";
    }
    for (const Json& diagnostic : record.at("diagnostics")) {
      if (diagnostic.at("kind") == "note") continue;
      row.cause = diagnostic.at("message");
      if (!diagnostic.at("line").is_null()) row.line = diagnostic.at("line").get<uint64_t>();
      break;
    }
    return row;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace prejudge
