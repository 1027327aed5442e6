#include "grader/results/row.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/text.h"

namespace prejudge {
namespace {

/// Throws unless each of these fields is absent or of that type. The reports read them without asking again.
template <class Type>
void require_type(const Json& holder, std::initializer_list<const char*> keys) {
  for (const char* key : keys) static_cast<void>(holder.value(key, Type()));
}

void require_types(const Json& record) {
  require_type<std::string>(record, {"key", "compiler_log", "scope"});
  require_type<double>(record, {"elapsed_ms"});
  require_type<bool>(record, {"complete", "fails_on_secret"});
  for (const Json& source : record.value("sources", Json::array())) {
    require_type<std::string>(source, {"name", "text"});
    require_type<bool>(source, {"truncated"});
  }
  require_type<Strings>(record, {"where"});
  require_type<double>(record.at("limits"), {"time_ms", "memory_kib"});
  for (const Json& test : record.at("tests")) {
    test.at("name").get<std::string>();
    test.at("verdict").get<std::string>();
    test.at("cpu_ms").get<double>();
    require_type<uint64_t>(test, {"unchecked"});
  }
  for (const Json& diagnostic : record.at("diagnostics"))
    require_type<std::string>(diagnostic, {"message", "source", "code"});
  const Json& example = record.at("counterexample");
  if (example.is_null()) return;
  require_type<std::string>(example, {"stderr", "transcript"});
  if (const Json difference = example.value("difference", Json()); difference.is_object()) {
    require_type<uint64_t>(difference, {"line"});
    require_type<std::string>(difference, {"expected", "actual"});
  }
}

std::optional<double> read_points(const Json& holder, const char* key) {
  const Json points = holder.value(key, Json());
  return points.is_null() ? std::nullopt : std::optional(points.get<double>());
}

std::vector<SubtaskGrade> read_subtasks(const Json& record) {
  std::vector<SubtaskGrade> subtasks;
  for (const Json& each : record.value("subtasks", Json::array())) {
    const Verdict verdict = parse_verdict(each.at("verdict").get<std::string>()).value_or(Verdict::kJE);
    subtasks.push_back(
        {each.at("name"), verdict, each.at("failed_test"), each.at("score"), read_points(each, "max_score")});
  }
  return subtasks;
}

/// Records from before there were caveats still count their unchecked cases.
std::vector<Row::Caveat> read_caveats(const Json& record) {
  std::vector<Row::Caveat> caveats;
  if (record.contains("caveats")) {
    for (const Json& each : record.at("caveats"))
      caveats.push_back({each.at("code"), each.at("message"), each.at("gap")});
    return caveats;
  }
  uint64_t unchecked = 0;
  for (const Json& test : record.at("tests")) unchecked += test.value("unchecked", uint64_t{0});
  if (unchecked > 0 && record.at("verdict") == "AC")
    caveats.push_back({std::string(caveat::kUncheckedAnswers.name),
                       "the answer went unchecked on " + counted(unchecked, "case"), true});
  return caveats;
}

}  // namespace

bool Row::is_partly_checked() const {
  return verdict == Verdict::kAC &&
         std::any_of(caveats.begin(), caveats.end(), [](const Caveat& each) { return each.is_gap; });
}

std::string Row::caveats_text() const {
  Strings messages;
  for (const Caveat& each : caveats) messages.push_back(each.message);
  return join(messages, "\n");
}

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
    require_types(record);
    Row row{.solution = record.at("solution"),
            .language = record.at("language"),
            .verdict = *verdict,
            .score = read_points(record, "score"),
            .max_score = read_points(record, "max_score"),
            .subtasks = read_subtasks(record),
            .failed_test = record.at("failed_test"),
            .cases = record.at("cases"),
            .digest = record.value("digest", "")};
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
      row.was_shrinking_cut_short = example.at("shrinking") == "cut_short";
    }
    row.caveats = read_caveats(record);
    // "Line 3 differs" says less than a compiler's warning does. The other reasons say more.
    const bool has_plain_reason =
        row.verdict == Verdict::kAC || row.verdict == Verdict::kWA || row.verdict == Verdict::kPE;
    for (const Json& diagnostic : record.at("diagnostics")) {
      const Json& kind = diagnostic.at("kind");
      if (kind != "cause" && (kind != "warning" || !has_plain_reason)) continue;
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
