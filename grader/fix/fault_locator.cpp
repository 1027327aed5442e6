#include "grader/fix/fault_locator.h"

#include "common/parallel.h"
#include "grader/fix/trace.h"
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

syntax::Symptom symptom_of(const TestCase& test_case, const RunResult& run) {
  constexpr uint64_t kExcerpt = 4 * kKiB;
  return {test_case.input.text(kExcerpt), test_case.answer.value_or(Content()).text(kExcerpt),
          run.output.text(kExcerpt)};
}

FaultLocator::FaultLocator(const FailedSolution& failed, const Margins& margins)
    : session_(failed.searching()),
      build_(failed.build),
      smallest_(failed.smallest),
      original_(failed.original),
      outline_(build_.sources.files.at(build_.sources.main), build_.language->grammar),
      mutants_(session_, build_, outline_),
      runs_{margins} {
  runs_.failing.push_back(observed_run(session_.plan, margins, smallest_));
}

void FaultLocator::observe(size_t most_inputs, Duration time) {
  session_.status.show("trying inputs near the failing one");
  Background building([this] { mutants_.prepare(); });
  if (session_.jobs == 1) building.finish();
  observe_runs(session_, *build_.program, smallest_, {most_inputs, time}, 0, runs_);
  discard_unsteady_failures();
  building.finish();
  trace_runs(time);
}

/// No edit could mend those. Only a reference in C or C++ is likely to give any, and a few tell whether it
/// does.
void FaultLocator::discard_unsteady_failures() {
  constexpr size_t kAudited = 6;
  const std::optional<fs::path>& reference = session_.plan.reference.program;
  if (!reference || session_.helpers.get(*reference, "the reference").language().fill_flag.empty()) return;
  const ReferenceAudit& audit = session_.helpers.audit_of(*reference);
  std::vector<ObservedRun>& failing = runs_.failing;
  for (size_t i = 1; i < failing.size() && (i <= kAudited || audit.has_wavered());) {
    if (session_.referee.is_answer_steady(failing[i].test_case)) {
      ++i;
    } else {
      failing.erase(failing.begin() + static_cast<ptrdiff_t>(i));
    }
  }
}

void FaultLocator::observe_more(size_t most_inputs, Duration time) {
  observe_runs(session_, *build_.program, smallest_, {most_inputs, time}, ++expeditions_, runs_);
}

void FaultLocator::trace_runs(Duration time) {
  const Limits& limits = session_.plan.limits;
  const bool hangs = exceeded_limit(smallest_.judgement.verdict);
  std::vector<ObservedRun*> wanted;
  for (size_t i = 0; i < std::max(kMostTracedFailing, kMostTracedPassing); ++i) {
    if (i < std::min(runs_.failing.size(), hangs ? 1 : kMostTracedFailing))
      wanted.push_back(&runs_.failing[i]);
    if (i < std::min(runs_.passing.size(), kMostTracedPassing)) wanted.push_back(&runs_.passing[i]);
  }
  spend({wanted.size(), time}, session_.jobs, [&](uint64_t index) {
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
  explanation.add(read);
  if (!trace->was_stopped || explanation.has(code::kTimeGrowsWithSize)) return;
  explanation.add(find_spinning_loop(outline_, *trace));
}

void FaultLocator::add_common_trait(Explanation& explanation, Duration time) const {
  const bool is_erratic =
      explanation.has(code::kNonDeterministic) || explanation.has(code::kUninitialisedRead);
  if (!smallest_.was_shrunk() || runs_.failing[0].cases.size() != 1 || is_erratic) return;
  const Format& format = *session_.plan.inputs.format;
  const std::optional<std::vector<Case>> together = read_cases(format, original_.test_case.input);
  if (!together) return;
  const std::optional<CommonTrait> trait =
      find_common_trait(format, {single_cases(runs_.failing), single_cases(runs_.passing), *together});
  if (!trait) return;
  explanation.add(confirm_trait(session_, *build_.program, *trait, runs_, time));
}

void FaultLocator::add_refutation(const ObservedRun& observed, bool original_passes) {
  (original_passes ? refutations_.passing : refutations_.failing).push_back(observed);
}

ObservedRuns FaultLocator::runs_with_refutations() const {
  ObservedRuns all = runs_;
  all.failing.insert(all.failing.begin() + 1, refutations_.failing.begin(), refutations_.failing.end());
  all.passing.insert(all.passing.begin(), refutations_.passing.begin(), refutations_.passing.end());
  return all;
}

std::vector<SourceEdit> FaultLocator::propose(const ObservedRuns& runs,
                                              const syntax::Symptom& symptom) const {
  const std::vector<Spectrum> spectra = measure_spectra(outline_, runs);
  std::vector<size_t> statements;
  for (size_t index = 0; index < spectra.size(); ++index) {
    if (spectra[index].matters) statements.push_back(index);
  }
  std::vector<SourceEdit> edits = syntax::propose_edits(outline_, statements, symptom);
  std::ranges::stable_sort(edits, {}, [&](const SourceEdit& edit) {
    return edit.cost - kCostForgiven * spectra[edit.statement].suspicion();
  });
  return edits;
}

EditSearch& FaultLocator::plan_search(const Filter& is_wanted, size_t most) {
  edits_ = propose(runs_, symptom_of(smallest_.test_case, smallest_.judgement.run));
  std::erase_if(edits_, std::not_fn(is_wanted));
  if (edits_.size() > most) edits_.resize(most);
  return search_.emplace(mutants_, runs_, edits_, outline_.tokens.is_python(), session_.jobs,
                         session_.status);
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
    explanation.add(Diagnostic::cause(code::kNarrowType, first->widened, line));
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
