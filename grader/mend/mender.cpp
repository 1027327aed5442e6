#include "grader/mend/mender.h"

#include "common/parallel.h"
#include "grader/edits/propose.h"
#include "grader/mend/refute_trait.h"
#include "grader/mend/trace_clues.h"
#include "grader/mend/traits.h"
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

Duration time_to_trace(const Specimen& specimen, const Limits& limits) {
  return std::min(kTracedTimes * specimen.time, 2 * limits.time);
}

std::vector<Case> single_cases(const std::vector<Specimen>& specimens) {
  std::vector<Case> cases;
  for (const Specimen& specimen : specimens) {
    if (specimen.cases.size() == 1) cases.push_back(specimen.cases[0]);
  }
  return cases;
}

}  // namespace

Mender::Mender(Session& session, const FailedSolution& failed, unsigned jobs)
    : session_(session),
      build_(failed.build),
      jobs_(jobs),
      smallest_(failed.smallest),
      original_(failed.original),
      outline_(build_.sources.files.at(build_.sources.main), build_.language->grammar),
      drafts_(session, build_, failed.path, outline_) {
  specimens_.failing.push_back(specimen_of(session.problem, smallest_));
}

void Mender::observe(size_t most_inputs, Duration time) {
  session_.settings.progress("trying inputs near the failing one", std::nullopt);
  Background building([this] { drafts_.prepare(); });
  if (jobs_ == 1) building.finish();
  gather_specimens(session_, *build_.program, smallest_, {Clock::now() + time, most_inputs, jobs_},
                   specimens_);
  discard_unsteady_failures();
  building.finish();
  trace_specimens(Clock::now() + time);
}

/// No edit could mend those. Only a reference in C or C++ is likely to give any, and a few tell whether it
/// does.
void Mender::discard_unsteady_failures() {
  constexpr size_t kAudited = 6;
  const std::optional<fs::path>& reference = session_.problem.reference;
  if (!reference || session_.helpers.get(*reference, "the reference").language().fill_flag.empty()) return;
  const ReferenceAudit& audit = session_.helpers.audit_of(*reference);
  std::vector<Specimen>& failing = specimens_.failing;
  for (size_t i = 1; i < failing.size() && (i <= kAudited || audit.has_wavered());) {
    Judgement judgement{.verdict = Verdict::kWA};
    session_.referee.discard_if_unsteady(failing[i].challenge, judgement);
    if (judgement.is_discarded) {
      failing.erase(failing.begin() + static_cast<ptrdiff_t>(i));
    } else {
      ++i;
    }
  }
}

void Mender::observe_more(size_t most_inputs, Duration time) {
  gather_specimens(session_, *build_.program, smallest_,
                   {Clock::now() + time, most_inputs, jobs_, ++expeditions_}, specimens_);
}

void Mender::trace_specimens(Clock::time_point deadline) {
  const Limits& limits = session_.problem.limits;
  const bool hangs = may_be_cumulative(smallest_.judgement);
  std::vector<Specimen*> wanted;
  for (size_t i = 0; i < std::max(kMostTracedFailing, kMostTracedPassing); ++i) {
    if (i < std::min(specimens_.failing.size(), hangs ? 1 : kMostTracedFailing))
      wanted.push_back(&specimens_.failing[i]);
    if (i < std::min(specimens_.passing.size(), kMostTracedPassing)) wanted.push_back(&specimens_.passing[i]);
  }
  run_in_order(wanted.size(), jobs_, [&](uint64_t index) {
    if (index > 0 && Clock::now() > deadline) return Next::kNoMore;
    Specimen& specimen = *wanted[index];
    const bool is_hang = hangs && index == 0;
    specimen.trace = drafts_.trace(specimen.challenge, is_hang ? kHangTime : time_to_trace(specimen, limits));
    // A trace that was cut off lacks the lines that come later.
    if (specimen.trace && specimen.trace->was_stopped && !is_hang) specimen.trace.reset();
    return Next::kContinue;
  });
}

void Mender::add_traced_causes(Explanation& explanation) const {
  const std::optional<Trace>& trace = specimens_.failing[0].trace;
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

void Mender::add_common_trait(Explanation& explanation, Duration time) const {
  const bool was_shrunk = smallest_.shrinking != Counterexample::Shrinking::kNone;
  const bool is_erratic =
      explanation.has(code::kNonDeterministic) || explanation.has(code::kUninitialisedRead);
  if (!was_shrunk || specimens_.failing[0].cases.size() != 1 || is_erratic) return;
  const Format& format = session_.problem.format.value();
  const std::optional<std::vector<Case>> together = read_cases(format, original_.challenge.input);
  if (!together) return;
  const std::optional<CommonTrait> trait = find_common_trait(
      format, {single_cases(specimens_.failing), single_cases(specimens_.passing), *together});
  if (!trait) return;
  if (const std::optional<Diagnostic> cause =
          confirm_trait(session_, *build_.program, *trait, specimens_, jobs_, time))
    explanation.diagnostics.push_back(*cause);
}

EditSearch& Mender::plan_search(const Filter& is_wanted) {
  constexpr uint64_t kExcerpt = 4 * kKiB;
  const std::vector<Spectrum> spectra = measure_spectra(outline_, specimens_);
  std::vector<size_t> statements;
  for (size_t index = 0; index < spectra.size(); ++index) {
    if (spectra[index].matters) statements.push_back(index);
  }
  const Challenge& challenge = smallest_.challenge;
  const syntax::Symptom symptom{challenge.input.text(kExcerpt),
                                challenge.answer.value_or(Content()).text(kExcerpt),
                                smallest_.judgement.run.output.text(kExcerpt)};
  edits_ = syntax::propose_edits(outline_, statements, symptom);
  std::erase_if(edits_, std::not_fn(is_wanted));
  std::ranges::stable_sort(edits_, {}, [&](const SourceEdit& edit) {
    return edit.cost - kCostForgiven * spectra[edit.statement].suspicion();
  });
  return search_.emplace(drafts_, specimens_, edits_, outline_.tokens.is_python(), jobs_,
                         session_.settings.progress);
}

void Mender::add_narrow_type(Explanation& explanation) const {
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

std::vector<Suspect> Mender::suspects(const SourceEdit* fix, const Explanation& explanation,
                                      Leads leads) const {
  const std::vector<Spectrum> spectra = measure_spectra(outline_, specimens_);
  LineEvidence evidence{
      .outline = outline_, .spectra = spectra, .fix = fix, .cause_lines = explanation.lines_with_causes()};
  evidence.is_output_at_fault = smallest_.judgement.verdict == Verdict::kPE ||
                                (smallest_.judgement.verdict == Verdict::kWA && specimens_.passing.empty());
  if (search_) evidence.effects = search_->effects();
  std::vector<Suspect> found = rank_suspects(evidence, leads);
  for (Suspect& suspect : found) suspect.source = build_.sources.line(suspect.line);
  return found;
}

}  // namespace prejudge
