#include "grader/results/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/escape.h"

namespace prejudge {
namespace {

// Each fields() names the fields of a type once, for the FieldWriter and for the FieldReader. A field that is
// derived is only written.

/// Bytes that are stored as KiB.
struct Kibibytes {
  uint64_t& bytes;
};

void fields(auto& io, Difference::Words& words) {
  io("number", words.number);
  io("expected", words.expected);
  io("actual", words.actual);
}

void fields(auto& io, LinePair& pair) {
  io("line", pair.line);
  io("expected", pair.expected);
  io("actual", pair.actual);
}

void fields(auto& io, ShownDifference& difference) {
  io("line", difference.line);
  io("expected", difference.expected);
  io("actual", difference.actual);
  io("expected_line", difference.expected_line);
  io("words", difference.words);
  io("around", difference.around);
}

void fields(auto& io, Evidence& evidence) {
  io.require({"input", "expected", "actual", "reason", "shrinking"});
  io("verdict", evidence.verdict);
  io("input", evidence.input);
  io("expected", evidence.expected);
  io("actual", evidence.actual);
  io("truncated", evidence.is_truncated);
  io("reason", evidence.reason);
  io("difference", evidence.difference);
  io("beyond_whitespace", evidence.beyond_whitespace);
  io("stderr", evidence.stderr_text);
  io("transcript", evidence.transcript);
  io("shrinking", evidence.shrinking);
  io("saved_as", evidence.saved_as);
  io("original_saved_as", evidence.original_saved_as);
}

void fields(auto& io, SubtaskGrade& subtask) {
  io.require({"name", "verdict", "score"});
  io("name", subtask.name);
  io("verdict", subtask.verdict);
  io("score", subtask.score);
  io("max_score", subtask.max_score);
  io("failed_test", subtask.failed_test);
}

void fields(auto& io, TestOutcome& test) {
  io.require({"name", "verdict", "cpu_ms", "memory_kib", "timed"});
  io("name", test.name);
  io("verdict", test.verdict);
  io("cpu_ms", test.cpu);
  io("wall_ms", test.wall);
  io("memory_kib", Kibibytes{test.memory});
  io("cases", test.cases);
  io("timed", test.is_timed);
  io("unchecked", test.unchecked);
  io("cut_short", test.cut_short);
}

void fields(auto& io, Diagnostic& diagnostic) {
  io.require({"message", "kind"});
  io("message", diagnostic.message);
  io("line", diagnostic.line);
  io("kind", diagnostic.kind);
  io("source", diagnostic.source);
  io("code", diagnostic.code.name);
}

void fields(auto& io, Caveat& each) {
  io.require({"code", "message", "gap"});
  io("code", each.code.name);
  io("message", each.message);
  io("gap", each.code.is_gap);
}

void fields(auto& io, Suspect& suspect) {
  io("line", suspect.line);
  io("source", suspect.source);
  io("reason", suspect.reason);
}

void fields(auto& io, syntax::LineChange& change) {
  io("line", change.line);
  io("before", change.before);
  io("after", change.after);
}

void fields(auto& io, Fix& fix) {
  io("changes", fix.changes);
  io("failing_inputs", fix.failing_inputs);
  io("tests", fix.tests);
  io("unchecked_tests", fix.unchecked_tests);
  io("stress_cases", fix.stress_cases);
  io("weak", fix.is_weak);
  io("applied", fix.is_applied);
  io("original_saved_as", fix.original_saved_as);
}

void fields(auto& io, Limits& limits) {
  io("time_ms", limits.time);
  io("memory_kib", Kibibytes{limits.memory});
}

void fields(auto& io, GrowthPoint& point) {
  io("input", point.input);
  io("cpu_ms", point.cpu);
  io("stopped", point.stopped);
}

void fields(auto& io, Picked& picked) {
  io("tests", picked.tests);
  io("spec", picked.spec);
  io("reference", picked.reference);
  io("generator", picked.generator);
  io("checker", picked.checker);
  io("statement", picked.statement);
  io("problem", picked.problem);
}

void fields(auto& io, StatementSummary& statement) {
  io("complete", statement.is_complete);
  io("unread", statement.unread);
}

void fields(auto& io, StressFigures& stress) {
  io("seed", stress.seed);
  io("runs", stress.runs);
  io("elapsed_ms", stress.elapsed);
  io("distinct_inputs", stress.distinct_inputs);
  io("warm_runs", stress.warm_runs);
}

void fields(auto& io, ProofFigures& proof) {
  io.derived("scope", proof.scope.in_words());
  io("where", proof.scope.where);
  io("complete", proof.is_complete);
  io.derived("whole_domain", proof.scope.is_whole_domain());
  io("elapsed_ms", proof.elapsed);
}

void fields(auto& io, SingleRun& single) {
  io("run", single.run);
  io("invalid_input", single.invalid_input);
}

void fields(auto& io, SourceFile& source) {
  io("name", source.name);
  io("text", source.text);
  io("truncated", source.is_truncated);
}

void fields(auto& io, StoredSubmission& submission) {
  io("key", submission.key);
  io("digest", submission.digest);
  io("fails_on_secret", submission.fails_on_secret);
  io("sources", submission.sources);
  io("scoring", submission.scoring);
}

void fields(auto& io, Record& record) {
  io.require({"problem", "solution", "verdict", "cases", "tests", "counterexample", "diagnostics", "reason",
              "failed_test", "language", "limits"});
  io.derived("schema", uint64_t{1});
  io("problem", record.problem);
  io("solution", record.solution);
  io("verdict", record.verdict);
  io("score", record.grade.score);
  io("max_score", record.grade.max_score);
  io("subtasks", record.grade.subtasks);
  io("cases", record.cases);
  io("tests", record.tests);
  io("counterexample", record.counterexample);
  io("diagnostics", record.diagnostics);
  io("caveats", record.caveats);
  io("suspects", record.suspects);
  // A script that knows only `fix` must never get a part of one.
  io.derived("fix", record.fix && record.fix->changes.size() == 1 ? std::optional(record.fix->changes[0])
                                                                  : std::nullopt);
  io("patch", record.fix);
  io("discarded", record.discarded);
  io("input_format", record.input_format);
  io("statement", record.statement);
  io("fails_on_guess", record.fails_on_guess);
  io("protections", record.protections);
  io("missing_protections", record.missing_protections);
  io("reason", record.reason);
  io("failed_test", record.failed_test);
  io("language", record.language);
  io("compiler", record.compiler);
  io("compiler_log", record.compiler_log);
  io("limits", record.limits);
  io("growth", record.growth);
  if (io.has("picked", record.picked)) io("picked", record.picked);
  if (io.has("seed", record.stress)) fields(io, *record.stress);
  if (io.has("scope", record.proof)) fields(io, *record.proof);
  if (io.has("run", record.single_run)) fields(io, *record.single_run);
  if (io.has("key", record.submission)) fields(io, *record.submission);
}

Strings names_of(Shrinking /*any*/) {
  return {"none", "complete", "cut_short"};
}

Strings names_of(Diagnostic::Kind /*any*/) {
  return {"cause", "warning", "note"};
}

Strings names_of(Scoring /*any*/) {
  return {"other", "all_or_nothing", "by_test"};
}

Strings names_of(InputFormat /*any*/) {
  return {"declared", "inferred", "none"};
}

class FieldWriter {
 public:
  void operator()(const char* key, const auto& value) { object_[key] = write(value); }
  void derived(const char* key, const auto& value) { (*this)(key, value); }
  static void require(std::initializer_list<const char*> /*keys*/) {}
  static bool has(const char* /*key*/, const auto& part) { return part.has_value(); }

  static Json write(bool flag) { return flag; }
  static Json write(uint64_t number) { return number; }
  static Json write(double points) { return points_json(points); }
  static Json write(Duration time) { return in_milliseconds(time); }
  static Json write(Kibibytes size) { return size.bytes / kKiB; }
  static Json write(std::string_view text) { return as_utf8(text); }
  static Json write(const std::string& text) { return as_utf8(text); }
  static Json write(Verdict verdict) { return verdict_code(verdict); }
  static Json write(const Caveats& caveats) { return write(caveats.all()); }

  template <class Value>
  static Json write(const std::optional<Value>& value) {
    return value ? write(*value) : Json();
  }

  template <class Item>
  static Json write(const std::vector<Item>& items) {
    Json array = Json::array();
    for (const Item& item : items) array.push_back(write(item));
    return array;
  }

  template <class Value>
  static Json write(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return names_of(value)[static_cast<size_t>(value)];
    } else {
      FieldWriter writer;
      fields(writer, const_cast<Value&>(value));  // A FieldWriter changes nothing.
      return std::move(writer.object_);
    }
  }

 private:
  Json object_ = Json::object();
};

/// A field that is absent keeps its default, unless it is required. Throws for a value of the wrong kind.
class FieldReader {
 public:
  explicit FieldReader(const Json& object) : object_(object) { object.get_ref<const Json::object_t&>(); }

  void operator()(const char* key, auto&& value) const {
    if (object_.contains(key)) read(object_.at(key), value);
  }
  static void derived(const char* /*key*/, const auto& /*value*/) {}
  void require(std::initializer_list<const char*> keys) const {
    for (const char* key : keys) object_.at(key);
  }
  bool has(const char* key, auto& part) const {
    if (object_.contains(key)) part.emplace();
    return part.has_value();
  }

  static void read(const Json& json, Duration& time) { time = from_seconds(json.get<double>() / 1000); }
  static void read(const Json& json, Kibibytes size) { size.bytes = json.get<uint64_t>() * kKiB; }
  static void read(const Json& json, Verdict& verdict) {
    verdict = parse_verdict(json.get<std::string>()).value();
  }

  /// The name of a code lasts as long as the program, and may be one that a later release has added.
  static void read(const Json& json, std::string_view& name) {
    static std::mutex mutex;
    static std::set<std::string> names;
    const std::lock_guard lock(mutex);
    name = *names.insert(json.get<std::string>()).first;
  }

  static void read(const Json& json, Caveats& caveats) {
    std::vector<Caveat> all;
    read(json, all);
    for (Caveat& each : all) caveats.add(each.code, std::move(each.message));
  }

  template <class Value>
  static void read(const Json& json, std::optional<Value>& value) {
    if (!json.is_null()) read(json, value.emplace(Value{}));
  }

  template <class Item>
  static void read(const Json& json, std::vector<Item>& items) {
    for (const Json& item : json.get_ref<const Json::array_t&>()) read(item, items.emplace_back());
  }

  template <class Value>
  static void read(const Json& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      const Strings names = names_of(value);
      const auto place =
          static_cast<size_t>(std::ranges::find(names, json.get<std::string>()) - names.begin());
      if (place == names.size()) throw std::out_of_range("unknown name");
      value = static_cast<Value>(place);
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      json.get_to(value);
    } else {
      const FieldReader reader(json);
      fields(reader, value);
    }
  }

 private:
  const Json& object_;
};

}  // namespace

Json record_json(const Record& record) {
  return FieldWriter::write(record);
}

std::optional<Record> read_record(const std::string& line) {
  try {
    Json json = Json::parse(line);
    migrate_record(json);
    Record record;
    FieldReader::read(json, record);
    return record;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

Json caveats_json(const Caveats& caveats) {
  return FieldWriter::write(caveats);
}

Json statement_json(const StatementSummary& statement) {
  return FieldWriter::write(statement);
}

Json points_json(std::optional<double> points) {
  constexpr double kLargestWhole = 1e15;
  if (!points) return nullptr;
  const bool is_whole = std::abs(*points) <= kLargestWhole && *points == std::floor(*points);
  return is_whole ? Json(static_cast<int64_t>(*points)) : Json(*points);
}

Json skipped_json(const std::vector<SkippedFile>& files) {
  Json array = Json::array();
  for (const SkippedFile& file : files)
    array.push_back({{"file", as_utf8(file.name)}, {"reason", as_utf8(file.reason)}});
  return array;
}

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace prejudge
