#include "grader/workflow/assess.h"

#include "common/own_command.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/workflow/examples.h"
#include "testgen/format/summary.h"

namespace prejudge {
namespace {

Strings find_missing_protections(const Session& session) {
  const Strings present = session.workspace.protections();
  Strings missing;
  if (session.settings.containment == Containment::kOff || present.empty()) return missing;
  for (const std::string_view name : kProtectionNames) {
    if (!is_among(name, present)) missing.emplace_back(name);
  }
  return missing;
}

void note_protections(const Session& session, Caveats& caveats) {
  const auto note = [&](const std::string& withheld) {
    caveats.add(caveat::kMissingProtection,
                fmt::format("the sandbox ran without {}, which this machine withholds; see: {} doctor",
                            withheld, own_command("grader")));
  };
  if (const Strings missing = find_missing_protections(session); !missing.empty())
    note(join(missing, " and "));
  if (session.workspace.refusals().listener_refusal != 0) note("seccomp's listener");
}

void note_time_limit(const Limits& limits, Caveats& caveats) {
  const std::string time = format_duration(limits.time);
  if (limits.time_origin == Limits::TimeOrigin::kAssumed) {
    caveats.add(
        caveat::kAssumedTimeLimit,
        fmt::format("the package states no time limit: {} is assumed unless --time-limit is given", time));
  } else if (limits.time_origin == Limits::TimeOrigin::kInferred) {
    caveats.add(
        caveat::kAssumedTimeLimit,
        fmt::format("the package states no time limit: {} follows from its accepted submissions on this "
                    "machine, unless --time-limit is given",
                    time));
  }
}

/// A general name stands for itself at Kattis only where Kattis's version is not installed.
void note_other_runtime(const Session& session, const Language& language, Caveats& caveats) {
  if (session.problem.site != Site::kKattis || language.kattis.empty()) return;
  const Language& theirs = session.toolchain.languages().by_name(language.kattis);
  caveats.add(
      caveat::kOtherRuntime,
      fmt::format(
          "Kattis runs {} with {}, which is not installed, so times here may be far from its own; install {}",
          language.title, theirs.title, theirs.package));
}

/// The same where an inferred time limit rests on such a submission.
void note_other_runtime_of_limit(const Session& session, Caveats& caveats) {
  if (session.problem.limits.time_origin != Limits::TimeOrigin::kInferred) return;
  for (const FiledSolution& filed : session.problem.solutions) {
    const Language* language = session.toolchain.languages().by_extension(filed.path, session.problem.site);
    if (language != nullptr && filed.is_accepted()) note_other_runtime(session, *language, caveats);
  }
}

void note_disagreements(Session& session, Program& solution, Outcome& outcome) {
  std::vector<Program*> programs = session.helpers.all();
  programs.insert(programs.begin(), &solution);
  for (Program* program : programs) {
    if (!program->warm_audit().has_disagreed()) continue;
    outcome.note(code::kRanCold,
                 fmt::format("{} did not behave the same warm as in a fresh process, so from then "
                             "on it was started afresh for each run",
                             program->name()));
  }
}

void record_compile_error(const Build& build, Outcome& outcome) {
  outcome.verdict = Verdict::kCE;
  const bool has_cause = !build.diagnostics.empty() && build.diagnostics[0].kind == Diagnostic::Kind::kCause;
  outcome.reason = has_cause ? build.diagnostics[0].message : "it does not compile";
  outcome.compiler_log = build.log;
  if (!is_folder(outcome.solution))
    outcome.compiler_log =
        replace_all(build.log, build.sources.main, fs::path(outcome.solution).filename().native());
}

}  // namespace

Outcome judge_failure(const Problem& problem, const fs::path& solution, std::string_view cause) {
  Outcome outcome = Outcome::of(problem, solution);
  outcome.blame_judge(cause);
  return outcome;
}

Caveats standing_caveats(const Session& session) {
  const Problem& problem = session.problem;
  Caveats caveats = problem.caveats;
  const Limits& limits = problem.limits;
  note_time_limit(limits, caveats);
  note_other_runtime_of_limit(session, caveats);
  const RunLimits needed = RunLimits::of(limits.time, limits.memory, limits.output);
  for (std::string& shortfall : InheritedLimits::of_this_process().shortfalls(needed))
    caveats.add(caveat::kInheritedLimit, std::move(shortfall));
  note_protections(session, caveats);
  return caveats;
}

Outcome assess(Session& session, const fs::path& solution,
               const std::function<void(const Build&, Outcome&)>& examine) {
  const Problem& problem = session.problem;
  Outcome outcome = Outcome::of(problem, solution);
  try {
    session.settings.progress("building " + solution.filename().string(), std::nullopt);
    const Build build = session.toolchain.build(session.build_request(solution));
    outcome.language = build.language->title;
    outcome.compiler = build.compiler;
    outcome.is_editable = build.language->grammar != syntax::Grammar::kNone;
    outcome.diagnostics = build.diagnostics;
    note_other_runtime(session, *build.language, outcome.caveats);
    if (build.program) {
      examine(build, outcome);
      if (problem.has_guessed_format() && !outcome.caveats.has(caveat::kGuessedFormat))
        note_guess(problem, outcome.caveats);
      if (problem.has_guessed_format()) outcome.reach = "only within a guess: " + summarise(*problem.format);
      note_disagreements(session, *build.program, outcome);
    } else {
      record_compile_error(build, outcome);
    }
    std::stable_sort(outcome.diagnostics.begin(), outcome.diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.kind < b.kind; });
    for (Diagnostic& diagnostic : outcome.diagnostics)
      diagnostic.source = build.sources.line(diagnostic.line.value_or(0));
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    outcome.tests.clear();
    outcome.blame_judge(error.what());
  }
  outcome.protections = session.workspace.protections();
  outcome.missing_protections = find_missing_protections(session);
  outcome.caveats.add_all(standing_caveats(session));
  outcome.settle_claims(problem);
  return outcome;
}

}  // namespace prejudge
