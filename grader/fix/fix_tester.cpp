#include "grader/fix/fix_tester.h"

#include "common/parallel.h"
#include "grader/explain/sanitizers.h"
#include "grader/judge/input_programs.h"
#include "grader/search/search.h"

namespace prejudge {

using syntax::SourceEdit;

FixTester::FixTester(const FailedSolution& failed, FaultLocator& locator)
    : session_(failed.judging),
      stressing_(session_.plan.can_make_inputs() ? session_ : failed.searching()),
      failed_(failed),
      locator_(locator),
      suite_(session_, Suite::Use::kRepeatedly, Start::kWarm) {}

bool FixTester::has_fresh_inputs() const {
  return stressing_.plan.can_make_inputs();
}

/// An edit is likelier to fit by accident if it is contrived, if few inputs fail, or if another has done so.
FixTester::Rigour FixTester::rigour_for(const SourceEdit& edit) const {
  constexpr double kMostExpensiveNatural = 2.5;
  constexpr size_t kFewFailing = 10;
  const bool is_doubtful =
      edit.cost > kMostExpensiveNatural || locator_.runs().failing.size() < kFewFailing || trials_ > 0;
  return is_doubtful ? kSceptical : kUsual;
}

FixTrial FixTester::test(const SourceEdit& edit) {
  const Rigour rigour = rigour_for(edit);
  ++trials_;
  FixTrial trial{.fix = {.changes = syntax::changed_lines(locator_.outline().tokens.source(), edit),
                         .is_weak = !has_fresh_inputs()}};
  session_.status.show(fmt::format("testing an edit of line {}", trial.fix.changes[0].line));
  Build sanitized;
  Background building([&] {
    if (!failed_.build.language->sanitize_flags.empty())
      sanitized = locator_.mutants().build_alone(edit, Flavor::kSanitized);
  });
  if (session_.jobs == 1) building.finish();
  const Build edited = locator_.mutants().build_alone(edit, Flavor::kPlain);
  if (!edited.program) return trial;
  trial.failure = try_nearby(*edited.program, rigour, trial.fix);
  if (!trial.failure) trial.failure = try_known_failures(*edited.program);
  if (trial.failure) return trial;
  building.finish();  // The suite's tests are timed.
  trial.failure = try_suite(edited, trial.fix);
  if (!trial.failure) trial.failure = try_stress(edited, rigour, trial.fix);
  trial.holds = !trial.failure && !adds_undefined_behaviour(sanitized);
  return trial;
}

/// An edit that mends only a part of a fault fails near where the source did, and stress seldom goes there.
std::optional<Failure> FixTester::try_nearby(Program& edited, const Rigour& rigour, Fix& fix) {
  if (nearby_inputs_ < rigour.nearby.runs) {
    locator_.observe_more(rigour.nearby.runs, rigour.nearby.time.value());
    nearby_inputs_ = rigour.nearby.runs;
  }
  const std::vector<ObservedRun>& failing = locator_.runs().failing;
  const std::vector<ObservedRun>& passing = locator_.runs().passing;
  std::vector<std::optional<Failure>> failures(failing.size() + passing.size());
  const std::optional<uint64_t> first = run_in_order(failures.size(), session_.jobs, [&](uint64_t i) {
    const TestCase& test_case = (i < failing.size() ? failing[i] : passing[i - failing.size()]).test_case;
    failures[i] = failed_.searching().oracle.judge(edited, test_case).failure;
    return failures[i] ? Next::kStop : Next::kContinue;
  });
  fix.failing_inputs = failing.size();
  return first ? failures[*first] : std::nullopt;
}

std::optional<Failure> FixTester::try_known_failures(Program& edited) {
  for (const TestCase* failing : {&failed_.smallest.test_case, &failed_.original.test_case}) {
    Judgement judgement = session_.referee.judge_once(edited, *failing, session_.plan.limits);
    // Cases that were run together for speed need not keep the limits together.
    const bool is_excused = failing->cases > 1 && exceeded_limit(judgement.verdict);
    if (judgement.verdict != Verdict::kAC && !is_excused) return Failure{*failing, std::move(judgement)};
  }
  return std::nullopt;
}

std::optional<Failure> FixTester::try_suite(const Build& edited, Fix& fix) {
  TestResults results = run_in_suite_order(session_, suite_, *edited.program, Until::kFirstFailure);
  for (const TestOutcome& test : results.tests) {
    fix.tests += test.was_checked ? 1 : 0;
    fix.unchecked_tests += test.was_run && !test.was_checked ? 1 : 0;
  }
  return std::move(results.failure);
}

std::optional<Failure> FixTester::try_stress(const Build& edited, const Rigour& rigour, Fix& fix) {
  constexpr uint64_t kSeedsApart = 1'000'003;
  if (!has_fresh_inputs()) return std::nullopt;
  const uint64_t seed = session_.plan.seed + kSeedsApart * static_cast<uint64_t>(trials_);
  FreshSearch stress = search_fresh_inputs(stressing_, edited, seed, rigour.stress);
  fix.stress_cases = stress.run.tally.cases;
  DistinctCases nearby(stressing_.plan.inputs.format.get());
  for (const std::vector<ObservedRun>* kind : {&locator_.runs().failing, &locator_.runs().passing}) {
    for (const ObservedRun& observed : *kind) nearby.add(observed.test_case.input);
  }
  fix.is_weak = std::max(nearby.count(), stress.distinct_cases) < DistinctCases::kMany;
  return std::move(stress.run.failure);
}

/// An edit may read past an array, and be right by luck.
bool FixTester::adds_undefined_behaviour(const Build& sanitized) {
  constexpr size_t kInputsOfEachKind = 8;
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
bool FixTester::had_finding(const Diagnostic& finding, const TestCase& test_case) {
  const std::shared_ptr<Program> own = build_with_sanitizers(session_, failed_.build);
  const std::optional<Diagnostic> before =
      own ? find_with_sanitizers(session_, *own, failed_.build, test_case) : std::nullopt;
  return before && before->code == finding.code && before->line == finding.line;
}

}  // namespace prejudge
