#include "grader/explain/sanitizers.h"

#include "common/parallel.h"
#include "grader/explain/clues.h"

namespace prejudge {
namespace {

struct SanitizedRun {
  std::optional<Diagnostic> finding;
  /// If not, and without a finding, the run says nothing.
  bool reached_end = false;
  bool has_answer = false;
  /// Of a finding.
  Content input;
};

SanitizedRun run_sanitized(const Session& session, Program& sanitized, const Build& build, TestCase test_case,
                           Duration time) {
  // Sanitizers multiply the memory that a program needs. Only their report matters here, not the answer.
  Limits limits = session.plan.limits;
  limits.time = time;
  limits.memory = std::min(2 * limits.memory + 512 * kMiB, 4 * kGiB);
  limits.stack = session.plan.limits.memory;
  test_case.limits_only = true;
  try {
    const RunResult run = session.referee.judge_once(sanitized, test_case, limits).run;
    if (run.succeeded()) return {.reached_end = true};
    return {.finding = read_sanitizer_report(run.stderr_text, build.sources.main)};
  } catch (const JudgeError&) {
    return {};  // As under a limit on virtual memory, of which they reserve terabytes.
  }
}

/// Without optimisation and with the sanitizers' guards, frames are several times their real size.
void drop_own_overflow(SanitizedRun& run) {
  if (run.finding && run.finding->code == code::kStackOverflow) run.finding.reset();
}

}  // namespace

std::shared_ptr<Program> build_with_sanitizers(const Session& session, const Build& build) {
  if (build.language->sanitize_flags.empty()) return nullptr;
  BuildRequest request = build.request;
  request.language = build.language->name;
  request.flavor = Flavor::kSanitized;
  try {
    const Build sanitized = session.toolchain.build(request);
    // The file may have been saved again meanwhile.
    return sanitized.sources.fingerprint() == build.sources.fingerprint() ? sanitized.program : nullptr;
  } catch (const JudgeError&) {
    return nullptr;
  }
}

void add_crash_cause(const Session& session, const Build& build, Program* sanitized, const Failure& failure,
                     Explanation& explanation) {
  const Judgement& judgement = failure.judgement;
  std::optional<Diagnostic> cause;
  if (sanitized != nullptr) {
    const Duration time = judgement.verdict == Verdict::kTLE ? Duration(250ms) : 1s + 10 * judgement.run.cpu;
    SanitizedRun run = run_sanitized(session, *sanitized, build, failure.test_case, time);
    if (!judgement.run.stack_overflow) drop_own_overflow(run);
    cause = run.finding;
    const bool should_have_ended = is_wrong_output(judgement.verdict);
    if (!cause && !run.reached_end && should_have_ended) {
      explanation.caveats.add(
          caveat::kSanitizersNotRun,
          "under the sanitizers the solution could not run to its end, so they may have missed a cause");
    }
  }
  if (!cause && (judgement.verdict == Verdict::kRE || judgement.verdict == Verdict::kMLE))
    cause = read_exception(judgement.run.stderr_text, *build.language, build.sources.main);
  explanation.add(cause);
}

std::optional<Diagnostic> find_with_sanitizers(const Session& session, Program& sanitized, const Build& build,
                                               const TestCase& test_case) {
  SanitizedRun run = run_sanitized(session, sanitized, build, test_case,
                                   std::max<Duration>(2 * session.plan.limits.time, 2s));
  drop_own_overflow(run);
  return run.finding;
}

void sanitize_tests(const Session& session, const Build& build, const NamedInputs& tests,
                    Explanation& explanation) {
  session.status.show("running under the sanitizers");
  const std::shared_ptr<Program> sanitized = build_with_sanitizers(session, build);
  if (!sanitized) {
    return explanation.caveats.add(
        caveat::kSanitizersNotRun,
        "the sanitizers were not run: they need a C or C++ source, and the compiler's sanitizer libraries");
  }
  std::vector<SanitizedRun> runs(tests.names.size(), {.reached_end = true});
  const std::optional<uint64_t> first = run_in_order(runs.size(), session.jobs, [&](uint64_t test) {
    for (const TestCase& test_case : tests.inputs_of(test)) {
      runs[test] = run_sanitized(session, *sanitized, build, test_case, 10 * session.plan.limits.time);
      runs[test].has_answer = test_case.answer.has_value();
      drop_own_overflow(runs[test]);
      if (runs[test].finding) runs[test].input = test_case.input;
      if (!runs[test].reached_end) break;
    }
    return runs[test].finding ? Next::kStop : Next::kContinue;
  });
  if (first) {
    Diagnostic& warning = explanation.diagnostics.emplace_back(runs[*first].finding.value());
    warning.kind = Diagnostic::Kind::kWarning;
    warning.message += fmt::format(
        " (on test {}; {})", tests.names[*first],
        runs[*first].has_answer ? "it did not change the verdict here, and may elsewhere"
                                : "there is no answer to check it against, and its output may well be wrong");
    if (runs[*first].has_answer) return;
    // Nothing else will show the author what to try.
    if (const auto smallest = shrink_finding(session, *sanitized, build, runs[*first].input, warning))
      warning.message += ". A small input that shows it:\n  " + join(split(trim(*smallest), '\n'), "\n  ");
    return;
  }
  Strings unfinished;
  for (size_t test = 0; test < runs.size(); ++test) {
    if (!runs[test].reached_end) unfinished.push_back(tests.names[test]);
  }
  if (unfinished.empty())
    return explanation.note(code::kSanitizersFoundNothing, "the sanitizers found nothing");
  explanation.caveats.add(
      caveat::kSanitizersNotRun,
      "under the sanitizers the solution could not run to its end, so these tests say nothing: " +
          listed(unfinished));
}

std::optional<Diagnostic> sanitize_briefly(const Session& session, const Build& build,
                                           const TestCase& test_case, std::string_view name) {
  session.status.show("running under the sanitizers");
  const std::shared_ptr<Program> sanitized = build_with_sanitizers(session, build);
  if (!sanitized) return std::nullopt;
  std::optional<Diagnostic> finding = find_with_sanitizers(session, *sanitized, build, test_case);
  if (!finding) return std::nullopt;
  finding->kind = Diagnostic::Kind::kWarning;
  finding->message += fmt::format(" (under the sanitizers, on {})", name);
  return finding;
}

}  // namespace prejudge
