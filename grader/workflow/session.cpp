#include "grader/workflow/session.h"

#include "common/text.h"

namespace prejudge {

Outcome judge_failure(const Problem& problem, const fs::path& solution, std::string_view cause) {
  return {.problem = problem.id,
          .solution = solution,
          .limits = problem.limits,
          .verdict = Verdict::kJE,
          .reason = std::string(cause),
          .diagnostics = {{Diagnostic::Kind::kCause, std::string(cause)}}};
}

Outcome Session::assess(const fs::path& solution,
                        const std::function<void(const Build&, Outcome&)>& examine) {
  Outcome outcome{.problem = problem.id, .solution = solution, .limits = problem.limits};
  try {
    settings.progress("building " + solution.filename().string(), std::nullopt);
    const Build build = toolchain.build(build_request(solution));
    outcome.language = build.language->title;
    outcome.compiler = build.compiler;
    outcome.diagnostics = build.diagnostics;
    if (build.program) {
      examine(build, outcome);
    } else {
      outcome.verdict = Verdict::kCE;
      outcome.reason = build.diagnostics.empty() ? "it does not compile" : build.diagnostics[0].message;
      outcome.compiler_log = build.sources.units.size() == 1
                                 ? replace_all(build.log, build.sources.main, solution.filename().native())
                                 : build.log;
    }
    std::stable_sort(outcome.diagnostics.begin(), outcome.diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.kind < b.kind; });
    for (Diagnostic& diagnostic : outcome.diagnostics)
      diagnostic.source = build.sources.line(diagnostic.line.value_or(0));
    for (const std::string& note : problem.notes) outcome.note(note);
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    outcome = judge_failure(problem, solution, error.what());
  }
  outcome.protections = workspace.protections();
  for (const std::string_view name : kProtectionNames) {
    const bool wanted = settings.containment != Containment::kOff && !outcome.protections.empty();
    if (wanted && !is_among(name, outcome.protections)) outcome.missing_protections.emplace_back(name);
  }
  if (!outcome.missing_protections.empty()) {
    outcome.note(fmt::format("the sandbox ran without {}, which this machine withholds; see 'grader doctor'",
                             join(outcome.missing_protections, " and ")));
  }
  return outcome;
}

}  // namespace prejudge
