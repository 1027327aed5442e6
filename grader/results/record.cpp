#include "grader/results/record.h"

namespace prejudge {

Evidence Evidence::of(const Counterexample& run, uint64_t longest_runaway) {
  constexpr uint64_t kLongestInput = 16 * kMiB;
  constexpr uint64_t kLongestOutput = kMiB;
  const Judgement& judgement = run.judgement;
  const Content& input = run.test_case.input;
  const Content answer = run.test_case.answer.value_or(Content());
  const Content& output = judgement.run.output;
  const uint64_t longest_actual = std::min(kLongestOutput, 2 * answer.size() + longest_runaway);
  const auto shown = [&](const std::optional<Difference>& found) -> std::optional<ShownDifference> {
    if (!found) return std::nullopt;
    return ShownDifference{*found, lines_around(*found, answer, output)};
  };
  return {.verdict = judgement.verdict,
          .reason = judgement.reason,
          .input = input.text(kLongestInput),
          .expected = answer.text(kLongestOutput),
          .actual = output.text(longest_actual),
          .is_truncated = input.size() > kLongestInput || answer.size() > kLongestOutput ||
                          output.size() > longest_actual,
          .difference = shown(judgement.difference),
          .beyond_whitespace = shown(judgement.beyond_whitespace),
          .stderr_text = judgement.run.stderr_text,
          .transcript = judgement.transcript,
          .shrinking = run.shrinking,
          .saved_as = run.saved_as,
          .original_saved_as = run.original_saved_as,
          .failing_case = run.failing_case,
          .has_answer = run.test_case.answer.has_value()};
}

std::string_view Evidence::input_title() const {
  if (shrinking == Shrinking::kNone) return "Failing input";
  return shrinking == Shrinking::kComplete ? "Smallest failing input" : "Smallest failing input so far";
}

bool Record::has_telling_score() const {
  return grade.score && (!grade.subtasks.empty() || (*grade.score > 0 && grade.score != grade.max_score));
}

Duration Record::most_cpu() const {
  Duration most{};
  for (const TestOutcome& test : tests) {
    if (test.is_timed || test.verdict == Verdict::kTLE) most = std::max(most, test.cpu);
  }
  return most;
}

uint64_t Record::most_memory() const {
  return tests.empty() ? 0 : std::ranges::max(tests, {}, &TestOutcome::memory).memory;
}

Diagnostic Record::main_cause() const {
  // "Line 3 differs" says less than a compiler's warning does. The other reasons say more.
  const bool has_plain_reason = verdict == Verdict::kAC || is_wrong_output(verdict);
  for (const Diagnostic& each : diagnostics) {
    if (each.kind == Diagnostic::Kind::kCause ||
        (each.kind == Diagnostic::Kind::kWarning && has_plain_reason))
      return each;
  }
  // The counterexample's line numbers are those of the input shown.
  return Diagnostic::note({}, counterexample ? counterexample->reason : reason);
}

std::string Record::reason_left_to_say(const Evidence& evidence) const {
  const bool lines_say_it = evidence.difference && is_wrong_output(evidence.verdict);
  const bool cause_says_it = has_item(diagnostics, evidence.reason, &Diagnostic::message);
  return lines_say_it || cause_says_it ? "" : evidence.reason;
}

void Record::blame_judge(std::string_view cause) {
  verdict = Verdict::kJE;
  reason = cause;
  diagnostics = {Diagnostic::cause(code::kJudgeError, reason)};
}

void Record::settle_proof(const ProofScope& scope, Duration elapsed) {
  if (is_partly_checked()) blame_judge("the proof is incomplete: not every case could be checked");
  proof = {scope, verdict == Verdict::kAC, elapsed};
}

}  // namespace prejudge
