#include "grader/workflow/fix.h"

#include "common/error.h"
#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/explain/sanitizers.h"
#include "grader/workflow/apply_fix.h"
#include "grader/workflow/search.h"
#include "grader/workflow/suite_run.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

constexpr size_t kInputs = 320;
constexpr Duration kTimeToObserve = 700ms;
constexpr Duration kStressTime = 1500ms;
/// Many edits pass a few fixed tests by accident, so there only the more natural ones are tried.
constexpr double kDearestOnFixedTests = 4;
/// An edit that makes the answers right leaves a slow solution slow, and each such proof takes the time
/// limit.
constexpr int kMostProofsStoppedByLimits = 2;

bool can_make_inputs(const Problem& problem) {
  return problem.can_judge_any_input() && (problem.format || problem.generator);
}

class FixSearch {
 public:
  FixSearch(Session& session, Session& searching, const FailedSolution& failed, unsigned jobs,
            Explanation& explanation)
      : session_(session),
        stressing_(can_make_inputs(session.problem) ? session.problem : searching.problem, session),
        failed_(failed),
        jobs_(jobs),
        explanation_(explanation),
        mender_(searching, failed, jobs),
        suite_(session, Suite::Use::kRepeatedly) {
    stressing_.settings.jobs = jobs;
  }

  void run() {
    const Duration budget = session_.settings.fix_budget;
    const auto deadline = Clock::now() + budget;
    run_until(deadline, [&] { mender_.observe(kInputs, std::min(kTimeToObserve, budget / 8)); });
    mender_.add_causes(explanation_);
    EditSearch& search = mender_.plan_search([&](const SourceEdit& edit) {
      return can_make_inputs(stressing_.problem) || edit.cost <= kDearestOnFixedTests;
    });
    try {
      search_and_prove(search, deadline);
    } catch (const Cancelled&) {
      name_lines();
      throw;
    }
    name_lines();
    if (proved_ == nullptr) return explanation_.note(code::kNoFix, why_no_fix(search));
    if (!can_make_inputs(stressing_.problem)) warn_of_weak_evidence(search);
    if (session_.settings.applies_fix) apply_fix(session_, failed_.build, failed_.path, explanation_);
  }

 private:
  void name_lines() {
    mender_.add_narrow_type(explanation_);
    explanation_.suspects = mender_.suspects(proved_, explanation_, Leads::kAny);
  }

  /// A proof that has begun is finished.
  void search_and_prove(EditSearch& search, Clock::time_point deadline) {
    while (Clock::now() < deadline && stopped_proofs_ < kMostProofsStoppedByLimits) {
      const SourceEdit* edit = nullptr;
      if (!run_until(deadline, [&] { edit = search.next_candidate(); })) edit = search.take_candidate();
      if (edit == nullptr) return;
      if (prove(*edit, search)) {
        proved_ = edit;
        return;
      }
    }
  }

  bool prove(const SourceEdit& edit, EditSearch& search) {
    const Specimens& specimens = mender_.specimens();
    Fix fix{.changes = syntax::changed_lines(mender_.outline().tokens.source(), edit),
            .failing_inputs = specimens.failing.size()};
    session_.settings.progress(fmt::format("proving an edit of line {}", fix.changes[0].line), std::nullopt);
    const Build edited = mender_.drafts().build_alone(edit, Flavor::kPlain);
    if (!edited.program) return false;
    if (const std::optional<Failure> failure = find_failure(edited, fix)) {
      learn_from(*failure, fix, search);
      return false;
    }
    if (adds_undefined_behaviour(edit)) return false;
    explanation_.fix = std::move(fix);
    return true;
  }

  std::optional<Failure> find_failure(const Build& edited, Fix& fix) {
    for (const Challenge* failing : {&failed_.smallest.challenge, &failed_.original.challenge}) {
      // Cases that were run together for speed need not keep the limits together.
      Judgement judgement = session_.referee.judge_once(*edited.program, *failing, session_.problem.limits);
      const bool is_excused = failing->cases > 1 && may_be_cumulative(judgement);
      if (judgement.verdict != Verdict::kAC && !is_excused) return Failure{*failing, std::move(judgement)};
    }
    Outcome outcome;
    if (auto failure = run_suite(session_, suite_, edited, jobs_, TimeOut::kRepeatAtOnce, outcome))
      return failure;
    for (const TestOutcome& test : outcome.tests) {
      fix.tests += test.was_checked ? 1 : 0;
      fix.unchecked_tests += test.was_run && !test.was_checked ? 1 : 0;
    }
    if (!can_make_inputs(stressing_.problem)) return std::nullopt;
    constexpr uint64_t kSeedsApart = 1'000'003;
    stressing_.settings.seed += kSeedsApart;
    const SearchBudget budget{.time = kStressTime, .needs_first_answer = false};
    SearchResult stress = search_for_failure(stressing_, edited, budget, TimeOut::kRepeatAtOnce);
    fix.stress_cases = stress.tally.cases;
    return std::move(stress.failure);
  }

  void learn_from(const Failure& failure, const Fix& refuted, EditSearch& search) {
    const Problem& problem = session_.problem;
    const Judgement own =
        session_.referee.judge_once(*failed_.build.program, failure.challenge, problem.limits);
    if (may_be_cumulative(failure.judgement) && may_be_cumulative(own)) {
      ++stopped_proofs_;
      near_miss_ = fmt::format(
          "; an edit of line {} mends the small inputs, but a large one gets {} with or without it",
          refuted.changes[0].line, verdict_code(failure.judgement.verdict));
      return;
    }
    Specimen specimen = specimen_of(problem, {failure.challenge, own});
    specimen.time = std::max(specimen.time, specimen_of(problem, failure).time);
    search.refute(std::move(specimen), own.verdict == Verdict::kAC);
  }

  /// An edit may read past an array, and be right by luck.
  bool adds_undefined_behaviour(const SourceEdit& edit) {
    constexpr size_t kInputsOfEachKind = 8;
    if (failed_.build.language->sanitize_flags.empty()) return false;
    const Build sanitized = mender_.drafts().build_alone(edit, Flavor::kSanitized);
    if (!sanitized.program) return false;
    for (const std::vector<Specimen>* kind : {&mender_.specimens().failing, &mender_.specimens().passing}) {
      for (const Specimen& specimen : std::span(*kind).first(std::min(kind->size(), kInputsOfEachKind))) {
        const std::optional<Diagnostic> finding =
            find_with_sanitizers(session_, *sanitized.program, sanitized, specimen.challenge);
        if (finding) return !had_finding(*finding, specimen.challenge);
      }
    }
    return false;
  }

  /// Whether the source has that fault as it is, on a line that no cause blames for the failure.
  bool had_finding(const Diagnostic& finding, const Challenge& challenge) {
    const std::shared_ptr<Program> own = build_with_sanitizers(session_, failed_.build, failed_.path);
    const std::optional<Diagnostic> before =
        own ? find_with_sanitizers(session_, *own, failed_.build, challenge) : std::nullopt;
    return before && before->code == finding.code && before->line == finding.line;
  }

  std::string why_no_fix(const EditSearch& search) const {
    if (search.is_exhausted() || !near_miss_.empty())
      return fmt::format("no fix was found among {}{}", counted(search.tried(), "small edit"), near_miss_);
    return fmt::format("no fix was found within {}, in which {} of {} were tried; --for gives it longer",
                       format_duration(session_.settings.fix_budget), with_commas(search.tried()),
                       counted(search.total(), "small edit"));
  }

  void warn_of_weak_evidence(const EditSearch& search) {
    const auto flawless = static_cast<uint64_t>(std::ranges::count_if(
        search.effects(), [](const TriedEdit& tried) { return tried.effect.is_flawless(); }));
    const std::string rivals =
        flawless > 1 ? fmt::format(", as did {}", counted(flawless - 1, "other edit")) : "";
    explanation_.diagnostics.push_back(Diagnostic::warning(
        code::kWeakFix,
        fmt::format(
            "the evidence for this fix is weak: it passed just {}{}. It may fit them by accident; a brute "
            "force would let it be tried on fresh inputs",
            counted(explanation_.fix->tests, "fixed test"), rivals)));
  }

  Session& session_;
  Session stressing_;
  const FailedSolution& failed_;
  unsigned jobs_;
  Explanation& explanation_;
  Mender mender_;
  Suite suite_;
  const SourceEdit* proved_ = nullptr;
  int stopped_proofs_ = 0;
  std::string near_miss_;
};

}  // namespace

void look_for_fix(Session& session, Session& searching, const FailedSolution& failed, unsigned jobs,
                  Explanation& explanation) {
  const auto decline = [&](const std::string& why) {
    explanation.note(code::kNoFix, "no fix was looked for: " + why);
  };
  const Verdict verdict = failed.smallest.judgement.verdict;
  if (failed.build.language->grammar == syntax::Grammar::kNone)
    return decline("fix edits C, C++, Python and Java");
  if (verdict == Verdict::kRF) return decline("the solution does what a judge forbids");
  if (may_be_cumulative(failed.smallest.judgement) && !failed.hangs())
    return decline("only large inputs pass a limit, and that takes more than a small edit");
  try {
    FixSearch(session, searching, failed, jobs, explanation).run();
  } catch (const syntax::Unreadable& error) {
    decline(error.what());
  }
}

}  // namespace prejudge
