#include "grader/fix/fault_locator.h"

#include "common/parallel.h"
#include "grader/edits/propose.h"
#include "grader/fix/refute_trait.h"
#include "grader/fix/trace_clues.h"
#include "grader/fix/traits.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

constexpr size_t kMostTracedFailing = 24;
constexpr size_t kMostTracedPassing = 48;
/// Tracing makes Python this many times slower.
constexpr int kTracedTimes = 8;
/// A hang must pass a few of its trace's periods.
constexpr Duration kHangTime = 300ms;
/// So much of an edit's cost is forgiven on a line that only failing runs reach.
constexpr double kCostForgiven = 4;

Duration time_to_trace(const ObservedRun& observed, const Limits& limits) {
  return std::min(kTracedTimes * observed.time, 2 * limits.time);
}

std::vector<Case> single_cases(const std::vector<ObservedRun>& runs) {
  std::vector<Case> cases;
  for (const ObservedRun& observed : runs) {
    if (observed.cases.size() == 1) cases.push_back(observed.cases[0]);
  }
  return cases;
}

}  // namespace

FaultLocator::FaultLocator(Session& session, const FailedSolution& failed, unsigned jobs)
    : session_(session),
      build_(failed.build),
      jobs_(jobs),
      smallest_(failed.smallest),
      original_(failed.original),
      outline_(build_.sources.files.at(build_.sources.main), build_.language->grammar),
      mutants_(session, build_, failed.path, outline_) {
  runs_.failing.push_back(observed_run(session.problem, smallest_));
}

void FaultLocator::observe(size_t most_inputs, Duration time) {
  session_.settings.progress("trying inputs near the failing one", std::nullopt);
  Background building([this] { mutants_.prepare(); });
  if (jobs_ == 1) building.finish();
  observe_runs(session_, *build_.program, smallest_, {Clock::now() + time, most_inputs, jobs_}, runs_);
  discard_unsteady_failures();
  building.finish();
  trace_runs(Clock::now() + time);
}

/// No edit could mend those. Only a reference in C or C++ is likely to give any, and a few tell whether it
/// does.
void FaultLocator::discard_unsteady_failures() {
  constexpr size_t kAudited = 6;
  const std::optional<fs::path>& reference = session_.problem.reference;
  if (!reference || session_.helpers.get(*reference, "the reference").language().fill_flag.empty()) return;
  const ReferenceAudit& audit = session_.helpers.audit_of(*reference);
  std::vector<ObservedRun>& failing = runs_.failing;
  for (size_t i = 1; i < failing.size() && (i <= kAudited || audit.has_wavered());) {
    Judgement judgement{.verdict = Verdict::kWA};
    session_.referee.discard_if_unsteady(failing[i].test_case, judgement);
    if (judgement.is_discarded) {
      failing.erase(failing.begin() + static_cast<ptrdiff_t>(i));
    } else {
      ++i;
    }
  }
}

void FaultLocator::observe_more(size_t most_inputs, Duration time) {
  observe_runs(session_, *build_.program, smallest_,
               {Clock::now() + time, most_inputs, jobs_, ++expeditions_}, runs_);
}

void FaultLocator::trace_runs(Clock::time_point deadline) {
  const Limits& limits = session_.problem.limits;
  const bool hangs = exceeded_limit(smallest_.judgement);
  std::vector<ObservedRun*> wanted;
  for (size_t i = 0; i < std::max(kMostTracedFailing, kMostTracedPassing); ++i) {
    if (i < std::min(runs_.failing.size(), hangs ? 1 : kMostTracedFailing))
      wanted.push_back(&runs_.failing[i]);
    if (i < std::min(runs_.passing.size(), kMostTracedPassing)) wanted.push_back(&runs_.passing[i]);
  }
  run_in_order(wanted.size(), jobs_, [&](uint64_t index) {
    if (index > 0 && Clock::now() > deadline) return Next::kNoMore;
    ObservedRun& observed = *wanted[index];
    const bool is_hang = hangs && index == 0;
    observed.trace =
        mutants_.trace(observed.test_case, is_hang ? kHangTime : time_to_trace(observed, limits));
    // A trace that was cut off lacks the lines that come later.
    if (observed.trace && observed.trace->was_stopped && !is_hang) observed.trace.reset();
    return Next::kContinue;
  });
}

void FaultLocator::add_traced_causes(Explanation& explanation) const {
  const std::optional<Trace>& trace = runs_.failing[0].trace;
  if (!trace) return;
  auto known = std::ranges::find(explanation.diagnostics, code::kUninitialisedRead, &Diagnostic::code);
  const std::optional<Diagnostic> read = find_uninitialised_read(outline_, *trace);
  if (known != explanation.diagnostics.end()) {
    // Filling the memory has shown that there is such a read, and the trace may know where.
    if (read) *known = Diagnostic::cause(read->code, read->message + "; " + known->message, read->line);
    return;
  }
  if (read) explanation.diagnostics.push_back(*read);
  if (!trace->was_stopped || explanation.has(code::kTimeGrowsWithSize)) return;
  if (const std::optional<Diagnostic> loop = find_spinning_loop(outline_, *trace))
    explanation.diagnostics.push_back(*loop);
}

void FaultLocator::add_common_trait(Explanation& explanation, Duration time) const {
  const bool was_shrunk = smallest_.shrinking != Counterexample::Shrinking::kNone;
  const bool is_erratic =
      explanation.has(code::kNonDeterministic) || explanation.has(code::kUninitialisedRead);
  if (!was_shrunk || runs_.failing[0].cases.size() != 1 || is_erratic) return;
  const Format& format = session_.problem.format.value();
  const std::optional<std::vector<Case>> together = read_cases(format, original_.test_case.input);
  if (!together) return;
  const std::optional<CommonTrait> trait =
      find_common_trait(format, {single_cases(runs_.failing), single_cases(runs_.passing), *together});
  if (!trait) return;
  if (const std::optional<Diagnostic> cause =
          confirm_trait(session_, *build_.program, *trait, runs_, jobs_, time))
    explanation.diagnostics.push_back(*cause);
}

EditSearch& FaultLocator::plan_search(const Filter& is_wanted) {
  constexpr uint64_t kExcerpt = 4 * kKiB;
  const std::vector<Spectrum> spectra = measure_spectra(outline_, runs_);
  std::vector<size_t> statements;
  for (size_t index = 0; index < spectra.size(); ++index) {
    if (spectra[index].matters) statements.push_back(index);
  }
  const TestCase& test_case = smallest_.test_case;
  const syntax::Symptom symptom{test_case.input.text(kExcerpt),
                                test_case.answer.value_or(Content()).text(kExcerpt),
                                smallest_.judgement.run.output.text(kExcerpt)};
  edits_ = syntax::propose_edits(outline_, statements, symptom);
  std::erase_if(edits_, std::not_fn(is_wanted));
  std::ranges::stable_sort(edits_, {}, [&](const SourceEdit& edit) {
    return edit.cost - kCostForgiven * spectra[edit.statement].suspicion();
  });
  return search_.emplace(mutants_, runs_, edits_, outline_.tokens.is_python(), jobs_,
                         session_.settings.progress);
}

void FaultLocator::add_narrow_type(Explanation& explanation) const {
  if (!search_) return;
  const SourceEdit* first = nullptr;
  for (const auto& [edit, effect] : search_->effects()) {
    if (!edit->widened.empty() && effect.is_flawless() && (first == nullptr || edit < first)) first = edit;
  }
  if (first == nullptr) return;
  const uint64_t line = outline_.line_of(first->statement);
  const auto says_so = [&](const Diagnostic& each) {
    return each.code == code::kValueDoesNotFit && each.line;
  };
  if (std::ranges::none_of(explanation.diagnostics, says_so))
    explanation.diagnostics.push_back(Diagnostic::cause(code::kNarrowType, first->widened, line));
}

std::vector<Suspect> FaultLocator::suspects(const SourceEdit* fix, const Explanation& explanation,
                                            Leads leads) const {
  const std::vector<Spectrum> spectra = measure_spectra(outline_, runs_);
  LineEvidence evidence{
      .outline = outline_, .spectra = spectra, .fix = fix, .cause_lines = explanation.lines_with_causes()};
  evidence.is_output_at_fault = smallest_.judgement.verdict == Verdict::kPE ||
                                (smallest_.judgement.verdict == Verdict::kWA && runs_.passing.empty());
  if (search_) evidence.effects = search_->effects();
  std::vector<Suspect> found = rank_suspects(evidence, leads);
  for (Suspect& suspect : found) suspect.source = build_.sources.line(suspect.line);
  return found;
}

}  // namespace prejudge
