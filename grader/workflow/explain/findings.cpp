#include "grader/workflow/explain/findings.h"

#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"

namespace prejudge {
namespace {

std::string escape_pattern(std::string_view text) {
  std::string escaped;
  for (const char c : text)
    escaped += contains(".[]()*+?{}|^$\\", {&c, 1}) ? std::string{'\\', c} : std::string{c};
  return escaped;
}

std::optional<Diagnostic> read_sanitizer_report(const std::string& report, const Sources& sources) {
  static const std::vector<Pattern> headlines{
      Pattern("runtime error: (.*)"), Pattern("^Error: (attempt to [^.]*|[^.]*)\\."),
      Pattern("(Assertion .* failed)"),
      Pattern("^terminate called after throwing an instance of (.*(\n  what.*)?)"),
      Pattern("ERROR: AddressSanitizer: ([A-Za-z-]+)")};
  static const std::map<std::string, std::string> plain{
      {"heap-buffer-overflow", "index out of bounds of an allocated array (heap-buffer-overflow)"},
      {"stack-buffer-overflow", "index out of bounds of a local array (stack-buffer-overflow)"},
      {"dynamic-stack-buffer-overflow",
       "index out of bounds of a local array (dynamic-stack-buffer-overflow)"},
      {"global-buffer-overflow", "index out of bounds of a global array (global-buffer-overflow)"},
      {"stack-overflow", "stack overflow"},
      {"SEGV", "invalid memory access"},
      {"FPE", "division by zero"},
      {"ABRT", "abort() was called"}};
  // The library's debug checks wrap their sentences over several lines.
  std::string text = report;
  if (const size_t start = text.find("\nError: "); start != std::string::npos) {
    const size_t end = std::min(text.find("\n\n", start + 1), text.size());
    std::replace(text.begin() + static_cast<ptrdiff_t>(start) + 1, text.begin() + static_cast<ptrdiff_t>(end),
                 '\n', ' ');
  }
  for (const Pattern& headline : headlines) {
    const std::optional<Strings> match = headline.find(text);
    if (!match) continue;
    std::string message = join(split_words((*match)[1]), " ").substr(0, 300);
    if (plain.contains(message)) message = plain.at(message);
    if ((*match)[0].starts_with("terminate")) message.insert(0, "uncaught exception ");
    const std::string name = escape_pattern(fs::path(sources.main).filename().native());
    const std::optional<Strings> frame =
        Pattern(name + ":([0-9]+)")
            .find(std::string_view(text).substr(text.rfind('\n', text.find((*match)[0])) + 1));
    return Diagnostic{Diagnostic::Kind::kCause, message, frame ? parse_unsigned((*frame)[1]) : std::nullopt};
  }
  return std::nullopt;
}

std::optional<Diagnostic> read_exception(const std::string& text, const Build& build) {
  const Language& language = *build.language;
  if (language.exception.empty()) return std::nullopt;
  const std::vector<Strings> exceptions = Pattern(language.exception).find_all(text);
  if (exceptions.empty()) return std::nullopt;
  const auto innermost = [&](const std::vector<Strings>& matches) {
    return (language.innermost_frame_last ? matches.back() : matches.front()).at(1);
  };
  Diagnostic cause{Diagnostic::Kind::kCause,
                   "uncaught " + join(split_words(innermost(exceptions)), " ").substr(0, 300)};
  if (language.frame.empty()) return cause;
  const std::vector<Strings> frames =
      Pattern(replace_all(language.frame, "{source}", escape_pattern(build.sources.main))).find_all(text);
  if (!frames.empty()) cause.line = parse_unsigned(innermost(frames));
  return cause;
}

std::optional<Diagnostic> run_sanitized(Session& session, Program& sanitized, const Sources& sources,
                                        Challenge challenge, Duration time) {
  // Sanitizers multiply the memory that a program needs. Only their report matters here, not the answer.
  Limits limits = session.problem.limits;
  limits.time = time;
  limits.memory = std::min(2 * limits.memory + 512 * kMiB, 4 * kGiB);
  limits.stack = session.problem.limits.memory;
  if (!session.problem.interactor) challenge.answer.reset();
  const RunResult run = session.referee.judge_once(sanitized, challenge, limits).run;
  return run.succeeded() ? std::nullopt : read_sanitizer_report(run.stderr_text, sources);
}

}  // namespace

std::shared_ptr<Program> build_with_sanitizers(Session& session, const Build& build,
                                               const fs::path& solution) {
  if (build.language->sanitize_flags.empty()) return nullptr;
  BuildRequest request = session.build_request(solution);
  request.flavor = Flavor::kSanitized;
  const Build sanitized = session.toolchain.build(request);
  // The file may have been saved again meanwhile.
  return sanitized.sources.fingerprint() == build.sources.fingerprint() ? sanitized.program : nullptr;
}

std::vector<Diagnostic> find_causes(Session& session, const Build& build, Program* sanitized,
                                    const Failure& failure) {
  std::optional<Diagnostic> cause;
  if (sanitized != nullptr) {
    const bool timed_out = failure.judgement.verdict == Verdict::kTLE;
    cause = run_sanitized(session, *sanitized, build.sources, failure.challenge,
                          timed_out ? Duration(500ms) : 1s + 10 * failure.judgement.run.cpu);
  }
  const Verdict verdict = failure.judgement.verdict;
  if (!cause && (verdict == Verdict::kRE || verdict == Verdict::kMLE))
    cause = read_exception(failure.judgement.run.stderr_text, build);
  return cause ? std::vector{*cause} : std::vector<Diagnostic>();
}

void sanitize_suite(Session& session, Suite& suite, const Build& build, unsigned jobs, Outcome& outcome) {
  session.settings.progress("running under the sanitizers", std::nullopt);
  const std::shared_ptr<Program> sanitized = build_with_sanitizers(session, build, outcome.solution);
  if (!sanitized)
    return outcome.note(
        "--sanitize had no effect: it needs a C or C++ source, and the compiler's sanitizer libraries");
  std::vector<std::optional<Diagnostic>> findings(suite.tests().size());
  const std::optional<uint64_t> first = run_in_order(findings.size(), jobs, [&](uint64_t test) {
    for (const Challenge& challenge : suite.challenges(test, 0)) {
      findings[test] =
          run_sanitized(session, *sanitized, build.sources, challenge, 10 * session.problem.limits.time);
      if (findings[test]) return Next::kStop;
    }
    return Next::kContinue;
  });
  if (!first) return outcome.note("the sanitizers found nothing");
  Diagnostic& warning = outcome.diagnostics.emplace_back(findings[*first].value());
  warning.kind = Diagnostic::Kind::kWarning;
  warning.message +=
      fmt::format(" (on test {}; the answer is right only by luck)", suite.tests()[*first].name);
}

}  // namespace prejudge
