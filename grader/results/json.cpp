#include "grader/results/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/units.h"

namespace prejudge {
namespace {

constexpr uint64_t kLongestInput = 16 * kMiB;
constexpr uint64_t kLongestOutput = kMiB;
/// What a runaway program printed is of no use beyond its start.
constexpr uint64_t kLongestRunaway = 4 * kKiB;

double milliseconds(Duration duration) {
  return static_cast<double>(duration.count()) / 1000;
}

Json text_or_null(const std::optional<std::string>& text) {
  return text ? Json(as_utf8(*text)) : Json();
}

Json difference_json(const std::optional<Difference>& difference, const Content& answer,
                     const Content& output) {
  if (!difference) return nullptr;
  Json json{{"line", difference->line},
            {"expected", as_utf8(difference->expected)},
            {"actual", as_utf8(difference->actual)},
            {"expected_line", difference->expected_line},
            {"words", nullptr},
            {"around", Json::array()}};
  if (const std::optional<Difference::Words>& words = difference->words)
    json["words"] = {{"number", words->number},
                     {"expected", as_utf8(words->expected)},
                     {"actual", as_utf8(words->actual)}};
  for (const LinePair& pair : lines_around(*difference, answer, output))
    json["around"].push_back({{"line", pair.line},
                              {"expected", text_or_null(pair.expected)},
                              {"actual", text_or_null(pair.actual)}});
  return json;
}

Json subtask_json(const SubtaskGrade& subtask) {
  return {{"name", as_utf8(subtask.name)},
          {"verdict", verdict_code(subtask.verdict)},
          {"score", points_json(subtask.score)},
          {"max_score", points_json(subtask.max_score)},
          {"failed_test", as_utf8(subtask.failed_test)}};
}

Json test_json(const TestOutcome& test) {
  return {{"name", as_utf8(test.name)},       {"verdict", verdict_code(test.verdict)},
          {"cpu_ms", milliseconds(test.cpu)}, {"wall_ms", milliseconds(test.wall)},
          {"memory_kib", test.memory / kKiB}, {"cases", test.cases},
          {"timed", !test.is_sweep},          {"unchecked", test.unchecked},
          {"cut_short", test.cut_short}};
}

Json diagnostic_json(const Diagnostic& diagnostic) {
  constexpr std::array kKinds{"cause", "warning", "note"};
  return {{"message", as_utf8(diagnostic.message)},
          {"line", diagnostic.line ? Json(*diagnostic.line) : Json()},
          {"kind", kKinds[static_cast<size_t>(diagnostic.kind)]},
          {"source", as_utf8(diagnostic.source)},
          {"code", diagnostic.code.name}};
}

template <class Item, class Convert>
Json array_of(const std::vector<Item>& items, Convert convert) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(convert(item));
  return array;
}

}  // namespace

Json points_json(std::optional<double> points) {
  constexpr double kLargestWhole = 1e15;
  if (!points) return nullptr;
  const bool is_whole = std::abs(*points) <= kLargestWhole && *points == std::floor(*points);
  return is_whole ? Json(static_cast<int64_t>(*points)) : Json(*points);
}

Json suspect_json(const Suspect& suspect) {
  return {{"line", suspect.line}, {"source", as_utf8(suspect.source)}, {"reason", suspect.reason}};
}

Json change_json(const syntax::LineChange& change) {
  return {{"line", change.line}, {"before", as_utf8(change.before)}, {"after", as_utf8(change.after)}};
}

Json patch_json(const Fix& fix) {
  return {{"changes", array_of(fix.changes, change_json)},
          {"failing_inputs", fix.failing_inputs},
          {"tests", fix.tests},
          {"unchecked_tests", fix.unchecked_tests},
          {"stress_cases", fix.stress_cases},
          {"weak", fix.is_weak},
          {"applied", fix.is_applied},
          {"original_saved_as", as_utf8(fix.original_saved_as)}};
}

Json failure_json(const Failure& failure) {
  const auto& [test_case, judgement] = failure;
  const Content answer = test_case.answer.value_or(Content());
  const uint64_t longest_actual = std::min(kLongestOutput, 2 * answer.size() + kLongestRunaway);
  return {{"verdict", verdict_code(judgement.verdict)},
          {"input", as_utf8(test_case.input.text(kLongestInput))},
          {"expected", as_utf8(answer.text(kLongestOutput))},
          {"actual", as_utf8(judgement.run.output.text(longest_actual))},
          {"truncated", test_case.input.size() > kLongestInput || answer.size() > kLongestOutput ||
                            judgement.run.output.size() > longest_actual},
          {"reason", as_utf8(judgement.reason)},
          {"difference", difference_json(judgement.difference, answer, judgement.run.output)},
          {"beyond_whitespace", difference_json(judgement.beyond_whitespace, answer, judgement.run.output)},
          {"stderr", as_utf8(judgement.run.stderr_text)},
          {"transcript", as_utf8(judgement.transcript)}};
}

Json caveats_json(const Caveats& caveats) {
  return array_of(caveats.all(), [](const Caveat& each) {
    return Json{{"code", each.code.name}, {"message", as_utf8(each.message)}, {"gap", each.leaves_gap()}};
  });
}

Json proof_json(const ProofOutcome& proof) {
  return {{"scope", as_utf8(proof.scope())},
          {"where", array_of(proof.where, as_utf8)},
          {"complete", proof.complete},
          {"whole_domain", proof.is_whole_domain()},
          {"elapsed_ms", milliseconds(proof.elapsed)}};
}

Json outcome_json(const Outcome& outcome) {
  constexpr std::array kInputFormats{"declared", "inferred", "none"};
  Json json{
      {"schema", 1},
      {"problem", as_utf8(outcome.problem)},
      {"solution", as_utf8(outcome.solution)},
      {"verdict", verdict_code(outcome.verdict)},
      {"score", points_json(outcome.grade.score)},
      {"max_score", points_json(outcome.grade.max_score)},
      {"subtasks", array_of(outcome.grade.subtasks, subtask_json)},
      {"cases", outcome.cases},
      {"tests", array_of(outcome.tests, test_json)},
      {"counterexample", nullptr},
      {"diagnostics", array_of(outcome.diagnostics, diagnostic_json)},
      {"caveats", caveats_json(outcome.caveats)},
      {"suspects", array_of(outcome.suspects, suspect_json)},
      // A script that knows only `fix` must never get a part of one.
      {"fix",
       outcome.fix && outcome.fix->changes.size() == 1 ? change_json(outcome.fix->changes[0]) : Json()},
      {"patch", outcome.fix ? patch_json(*outcome.fix) : Json()},
      {"discarded", outcome.discarded()},
      {"input_format", kInputFormats[static_cast<size_t>(outcome.input_format)]},
      {"fails_on_guess", outcome.fails_on_guess},
      {"protections", outcome.protections},
      {"missing_protections", outcome.missing_protections},
      {"reason", as_utf8(outcome.reason)},
      {"failed_test", as_utf8(outcome.failed_test)},
      {"language", outcome.language},
      {"compiler", as_utf8(outcome.compiler)},
      {"compiler_log", as_utf8(outcome.compiler_log)},
      {"limits",
       {{"time_ms", milliseconds(outcome.limits.time)}, {"memory_kib", outcome.limits.memory / kKiB}}},
      {"growth", array_of(outcome.growth, [](const GrowthPoint& point) {
         return Json{{"input", point.input}, {"cpu_ms", milliseconds(point.cpu)}, {"stopped", point.stopped}};
       })}};
  if (const std::optional<Counterexample>& found = outcome.counterexample) {
    constexpr std::array kShrinking{"none", "complete", "cut_short"};
    Json& example = json["counterexample"] = failure_json(*found);
    example["shrinking"] = kShrinking[static_cast<size_t>(found->shrinking)];
    example["saved_as"] = as_utf8(found->saved_as);
    example["original_saved_as"] = as_utf8(found->original_saved_as);
  }
  if (const std::optional<Picked>& picked = outcome.picked) {
    json["picked"] = {{"tests", array_of(picked->tests, as_utf8)},
                      {"spec", as_utf8(picked->spec)},
                      {"reference", as_utf8(picked->reference)},
                      {"generator", as_utf8(picked->generator)}};
  }
  if (const std::optional<StressOutcome>& stress = outcome.stress) {
    json.update({{"seed", stress->seed},
                 {"runs", stress->runs},
                 {"elapsed_ms", milliseconds(stress->elapsed)},
                 {"distinct_inputs", stress->distinct_inputs},
                 {"warm_runs", stress->warm_runs}});
  }
  if (outcome.proof) json.update(proof_json(*outcome.proof));
  return json;
}

Json skipped_json(const std::vector<SkippedFile>& files) {
  return array_of(files, [](const SkippedFile& file) {
    return Json{{"file", as_utf8(file.name)}, {"reason", as_utf8(file.reason)}};
  });
}

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace prejudge
