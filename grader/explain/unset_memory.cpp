#include "grader/explain/unset_memory.h"

#include "common/escape.h"
#include "common/hash.h"
#include "grader/check/points.h"

namespace prejudge {
namespace {

bool end_alike(const Judgement& a, const Judgement& b) {
  if (a.verdict != b.verdict) return false;
  // A run that was stopped has printed whatever it had got to.
  return exceeded_limit(a.verdict) || are_same(a.run.output, b.run.output);
}

std::string describe_ending(const Judgement& judgement) {
  constexpr size_t kLongestQuoted = 40;
  if (judgement.verdict == Verdict::kAC) return "is right";
  if (judgement.verdict == Verdict::kTLE) return "runs far longer";
  if (!judgement.difference) return fmt::format("gets {}", verdict_code(judgement.verdict));
  return fmt::format("prints '{}'",
                     printable_line(trim(judgement.difference->actual).substr(0, kLongestQuoted)));
}

}  // namespace

Judgement UnsetMemory::run(Fill fill, const TestCase& test_case, Duration cpu) {
  constexpr Duration kLeastTime = 100ms;
  constexpr int kTimesPlain = 4;
  std::shared_ptr<Program>& program = programs_[fill];
  if (!program) program = session_.toolchain.build_filled(build_, fill);
  Limits limits = session_.plan.limits;
  limits.time = kLeastTime + kTimesPlain * cpu;
  try {
    return session_.referee.judge_once(*program, test_case, limits);
  } catch (const CheckerFailed&) {
    return {.verdict = Verdict::kWA};  // On garbage that the solution itself has not printed.
  }
}

std::optional<Diagnostic> UnsetMemory::compare_fills(const TestCase& test_case, Duration cpu) {
  const Judgement zeros = run(Fill::kZeros, test_case, cpu);
  const Judgement pattern = run(Fill::kPattern, test_case, cpu);
  const bool are_both_right = zeros.verdict == Verdict::kAC && pattern.verdict == Verdict::kAC;
  if (are_both_right || end_alike(zeros, pattern)) return std::nullopt;
  // A program that draws random numbers differs from run to run, whatever its memory holds.
  for (int round = 0; round < 3; ++round) {
    if (!end_alike(zeros, run(Fill::kZeros, test_case, cpu))) return std::nullopt;
    if (!end_alike(pattern, run(Fill::kPattern, test_case, cpu))) return std::nullopt;
  }
  Diagnostic cause = Diagnostic::cause(
      code::kUninitialisedRead,
      fmt::format(
          "the output depends on uninitialised memory: with zeros there it {}, and with other bytes it {}",
          describe_ending(zeros), describe_ending(pattern)));
  if (!build_.unset_read) return cause;
  cause.line = build_.unset_read->line;
  cause.message = fmt::format("{}; {}", build_.unset_read->message, cause.message);
  return cause;
}

/// Every accepted program comes here, so a pass is remembered.
bool UnsetMemory::passes_with_pattern(const TestCase& test_case, Duration cpu) {
  const Cache& cache = session_.toolchain.cache();
  const std::string key = Hash().add(build_.program->key()).add(test_case.input).hex();
  if (cache.get("filled", key)) return true;
  if (run(Fill::kPattern, test_case, cpu).verdict != Verdict::kAC) return false;
  cache.put("filled", key, "");
  return true;
}

std::optional<Diagnostic> UnsetMemory::explain_pass(const TestCase& test_case, Duration cpu) {
  if (!build_.unset_read && passes_with_pattern(test_case, cpu)) return std::nullopt;
  std::optional<Diagnostic> finding = compare_fills(test_case, cpu);
  if (finding) finding->kind = Diagnostic::Kind::kWarning;
  return finding;
}

std::optional<Diagnostic> UnsetMemory::explain_failure(const Failure& failure) {
  constexpr Duration kLongestUnwarned = 250ms;
  const auto& [test_case, judgement] = failure;
  if (build_.language->fill_flag.empty()) return std::nullopt;
  if (judgement.verdict != Verdict::kTLE) {
    const bool is_worth_it = build_.unset_read || judgement.run.cpu < kLongestUnwarned;
    return is_worth_it ? compare_fills(test_case, judgement.run.cpu) : std::nullopt;
  }
  // Only a hang can be due to it, and zeros are what would end one.
  if (test_case.input.size() > kKiB || run(Fill::kZeros, test_case, {}).verdict == Verdict::kTLE)
    return std::nullopt;
  return compare_fills(test_case, {});
}

}  // namespace prejudge
