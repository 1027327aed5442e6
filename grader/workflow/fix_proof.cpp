#include "grader/workflow/fix_proof.h"

#include "common/error.h"
#include "common/parallel.h"
#include "grader/explain/sanitizers.h"
#include "grader/judge/distinct_cases.h"
#include "grader/workflow/search.h"

namespace prejudge {

using syntax::SourceEdit;

FixProver::FixProver(Session& session, Session& searching, const FailedSolution& failed,
                     FaultLocator& locator, unsigned jobs)
    : session_(session),
      searching_(searching),
      stressing_(session.problem.can_make_inputs() ? session.problem : searching.problem, session),
      failed_(failed),
      locator_(locator),
      jobs_(jobs),
      suite_(session, Suite::Use::kRepeatedly, Start::kWarm) {
  stressing_.settings.jobs = jobs;
}

bool FixProver::has_fresh_inputs() const {
  return stressing_.problem.can_make_inputs();
}

/// An edit is likelier to fit by accident if it is contrived, if few inputs fail, or if another has done so.
FixProver::Rigour FixProver::rigour_for(const SourceEdit& edit) const {
  constexpr double kMostExpensiveNatural = 2.5;
  constexpr size_t kFewFailing = 10;
  const bool is_doubtful =
      edit.cost > kMostExpensiveNatural || locator_.runs().failing.size() < kFewFailing || proofs_ > 0;
  return is_doubtful ? Rigour{2400, 1500ms, 2s} : Rigour{320, 400ms, 1s};
}

Proof FixProver::prove(const SourceEdit& edit) {
  const Rigour rigour = rigour_for(edit);
  ++proofs_;
  Proof proof{.fix = {.changes = syntax::changed_lines(locator_.outline().tokens.source(), edit),
                      .is_weak = !has_fresh_inputs()}};
  session_.settings.progress(fmt::format("proving an edit of line {}", proof.fix.changes[0].line),
                             std::nullopt);
  const Build edited = locator_.mutants().build_alone(edit, Flavor::kPlain);
  if (!edited.program) return proof;
  proof.failure = try_nearby(*edited.program, rigour, proof.fix);
  if (!proof.failure) proof.failure = try_known_failures(*edited.program);
  if (!proof.failure) proof.failure = try_suite(edited, proof.fix);
  if (!proof.failure) proof.failure = try_stress(edited, rigour, proof.fix);
  proof.holds = !proof.failure && !adds_undefined_behaviour(edit);
  return proof;
}

/// An edit that mends only a part of a fault fails near where the source did, and stress seldom goes there.
std::optional<Failure> FixProver::try_nearby(Program& edited, const Rigour& rigour, Fix& fix) {
  if (nearby_inputs_ < rigour.nearby_inputs) {
    locator_.observe_more(rigour.nearby_inputs, rigour.nearby_time);
    nearby_inputs_ = rigour.nearby_inputs;
  }
  const std::vector<ObservedRun>& failing = locator_.runs().failing;
  const std::vector<ObservedRun>& passing = locator_.runs().passing;
  const Limits& limits = session_.problem.limits;
  std::vector<std::optional<Failure>> failures(failing.size() + passing.size());
  const std::optional<uint64_t> first = run_in_order(failures.size(), jobs_, [&](uint64_t i) {
    const TestCase& test_case = (i < failing.size() ? failing[i] : passing[i - failing.size()]).test_case;
    if (searching_.scout.referee.probe(edited, test_case, limits).verdict == Verdict::kAC)
      return Next::kContinue;
    Judgement judgement = session_.referee.judge_once(edited, test_case, limits);
    searching_.referee.discard_if_unsteady(test_case, judgement);
    if (judgement.verdict == Verdict::kAC) return Next::kContinue;
    failures[i] = Failure{test_case, std::move(judgement)};
    return Next::kStop;
  });
  fix.failing_inputs = failing.size();
  return first ? failures[*first] : std::nullopt;
}

std::optional<Failure> FixProver::try_known_failures(Program& edited) {
  for (const TestCase* failing : {&failed_.smallest.test_case, &failed_.original.test_case}) {
    Judgement judgement = session_.referee.judge_once(edited, *failing, session_.problem.limits);
    // Cases that were run together for speed need not keep the limits together.
    const bool is_excused = failing->cases > 1 && exceeded_limit(judgement);
    if (judgement.verdict != Verdict::kAC && !is_excused) return Failure{*failing, std::move(judgement)};
  }
  return std::nullopt;
}

std::optional<Failure> FixProver::try_suite(const Build& edited, Fix& fix) {
  Outcome outcome;
  std::optional<Failure> failure =
      run_suite(session_, suite_, edited, jobs_, TimeOut::kRepeatAtOnce, outcome);
  for (const TestOutcome& test : outcome.tests) {
    fix.tests += test.was_checked ? 1 : 0;
    fix.unchecked_tests += test.was_run && !test.was_checked ? 1 : 0;
  }
  return failure;
}

std::optional<Failure> FixProver::try_stress(const Build& edited, const Rigour& rigour, Fix& fix) {
  constexpr uint64_t kSeedsApart = 1'000'003;
  if (!has_fresh_inputs()) return std::nullopt;
  stressing_.settings.seed += kSeedsApart;
  const SearchBudget budget{.time = rigour.stress_time, .needs_first_answer = false};
  SearchResult stress = search_for_failure(stressing_, edited, budget, TimeOut::kRepeatAtOnce);
  fix.stress_cases = stress.tally.cases;
  DistinctCases nearby(stressing_.problem);
  for (const std::vector<ObservedRun>* kind : {&locator_.runs().failing, &locator_.runs().passing}) {
    for (const ObservedRun& observed : *kind) nearby.add(observed.test_case.input);
  }
  fix.is_weak = std::max(nearby.count(), stress.distinct_cases) < DistinctCases::kMany;
  return std::move(stress.failure);
}

/// An edit may read past an array, and be right by luck.
bool FixProver::adds_undefined_behaviour(const SourceEdit& edit) {
  constexpr size_t kInputsOfEachKind = 8;
  if (failed_.build.language->sanitize_flags.empty()) return false;
  const Build sanitized = locator_.mutants().build_alone(edit, Flavor::kSanitized);
  if (!sanitized.program) return false;
  for (const std::vector<ObservedRun>* kind : {&locator_.runs().failing, &locator_.runs().passing}) {
    for (const ObservedRun& observed : std::span(*kind).first(std::min(kind->size(), kInputsOfEachKind))) {
      const std::optional<Diagnostic> finding =
          find_with_sanitizers(session_, *sanitized.program, sanitized, observed.test_case);
      if (finding) return !had_finding(*finding, observed.test_case);
    }
  }
  return false;
}

/// Whether the source has that fault without the edit too.
bool FixProver::had_finding(const Diagnostic& finding, const TestCase& test_case) {
  const std::shared_ptr<Program> own = build_with_sanitizers(session_, failed_.build, failed_.path);
  const std::optional<Diagnostic> before =
      own ? find_with_sanitizers(session_, *own, failed_.build, test_case) : std::nullopt;
  return before && before->code == finding.code && before->line == finding.line;
}

}  // namespace prejudge
