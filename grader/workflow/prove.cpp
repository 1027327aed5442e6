#include "common/escape.h"
#include "common/hash.h"
#include "grader/results/conclude.h"
#include "grader/results/results_folder.h"
#include "grader/setup/fingerprint.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

Checkpoint resume(const Session& session, const Build& build, const ProofScope& scope,
                  ResultsFolder& folder) {
  const std::string source = build.sources.files.empty() ? build.program->key() : build.sources.fingerprint();
  const std::string tools =
      identify_problem_tools(session) + session.toolchain.identify_tools(build.language);
  return folder.resume_proof(Hash().add(fingerprint(session)).add(source).add_all(scope.where).hex(),
                             Hash().add(tools).hex());
}

/// `folder` may be null.
Record prove_from(ResultsFolder* folder, const Session& session, const BuildRequest& solution,
                  const ProofScope& scope) try {
  const Domain domain = find_domain(session.plan, scope);
  const Build build = session.build(solution);
  if (!build.program) return compile_error(session, build);

  const Checkpoint earlier = folder != nullptr ? resume(session, build, scope, *folder) : Checkpoint();
  Duration elapsed{};
  const TestResults results =
      run_proof(session, *build.program, domain, earlier, [&](const Checkpoint& reached) {
        elapsed = reached.elapsed;
        if (folder == nullptr) return;
        folder->manifest().checkpoint = reached;
        folder->save_manifest();
      });
  const bool met_nothing = !results.failure && results.tests[0].cases + results.tests[0].unchecked == 0;
  if (met_nothing && scope.shard.count == 1) throw UsageError("no legal case lies within --where");

  Record record = conclude(session, build, results);
  if (earlier.cases > 0)
    record.diagnostics.push_back(
        Diagnostic::note(code::kResumed, "an earlier run had checked " + counted(earlier.cases, "case")));
  record.settle_proof(scope, elapsed);
  session.status.show_verdict(record);
  if (results.failure) add_explanation(explain_failure(session, build, results), record);
  return record;
} catch (...) {
  Record record = judge_error(session, solution);
  record.settle_proof(scope, {});
  return record;
}

}  // namespace

Record prove(const Session& session, const fs::path& solution, const ProofScope& scope,
             const std::optional<fs::path>& out) {
  if (!out) return prove_from(nullptr, session, session.request_for(solution), scope);
  ResultsFolder folder(*out, Manifest::of(session, "prove", scope.shard));
  Record record = prove_from(&folder, session, session.request_for(solution), scope);
  if (record.verdict != Verdict::kJE && record.verdict != Verdict::kCE) {
    folder.append(record);
    folder.settle({as_utf8(record.solution)});
  }
  return record;
}

}  // namespace prejudge
