#include "common/parallel.h"
#include "common/pattern.h"
#include "grader/edits/guards.h"
#include "grader/fix/further_edits.h"

namespace prejudge {
namespace {

using syntax::GuardSite;
using syntax::SourceEdit;

constexpr size_t kFewestFailingCases = 3;
constexpr size_t kMostSites = 16;
constexpr size_t kMostNotedFailing = 12;
constexpr size_t kMostNotedPassing = 24;
/// Noting values makes a run this many times slower.
constexpr int kNotedTimes = 4;

/// One case that fails in the company of various others is still one.
size_t count_failing_cases(const ObservedRuns& runs) {
  const auto count =
      std::ranges::count_if(runs.failing, [](const ObservedRun& run) { return run.cases.size() <= 1; });
  return static_cast<size_t>(count);
}

/// Those that every failing run reaches: the most suspicious first, and then the nearest to the output.
std::vector<size_t> likely_statements(const syntax::Outline& outline, const ObservedRuns& runs) {
  const std::vector<Spectrum> spectra = measure_spectra(outline, runs);
  std::vector<size_t> statements;
  for (size_t index = spectra.size(); index-- > 0;) {
    if (spectra[index].failing > 0 && spectra[index].failing == spectra[index].all_failing)
      statements.push_back(index);
  }
  std::ranges::stable_sort(statements, std::greater(),
                           [&](size_t index) { return spectra[index].suspicion(); });
  return statements;
}

std::string common_answer(const std::vector<ObservedRun>& failing) {
  static const Pattern plain_word("^(-?[0-9]{1,2}|[A-Za-z]{1,20})$");
  std::set<std::string> answers;
  for (const ObservedRun& run : failing) {
    if (run.cases.size() <= 1) answers.emplace(trim(run.test_case.answer.value_or(Content()).text(kKiB)));
  }
  const bool is_one_word =
      answers.size() == 1 && !contains(*answers.begin(), "\n") && plain_word.find(*answers.begin());
  return is_one_word ? *answers.begin() : "";
}

std::vector<syntax::Visits> note_values(Mutants& mutants, const GuardSite& site, const Mutant& probed,
                                        const std::vector<ObservedRun>& runs, size_t most) {
  std::vector<syntax::Visits> noted;
  for (const ObservedRun& run : std::span(runs).first(std::min(runs.size(), most))) {
    const Hint hint = mutants.run(*probed.program, probed.arguments, run.test_case, kNotedTimes * run.time);
    noted.push_back(syntax::read_visits(site, hint.run.stderr_text));
  }
  return noted;
}

}  // namespace

EditPlan plan_guards(FaultLocator& locator, unsigned jobs) {
  Mutants& mutants = locator.mutants();
  const syntax::Outline& outline = locator.outline();
  EditPlan plan{.runs = locator.runs_with_refutations()};
  const ObservedRuns& runs = locator.runs();
  if (count_failing_cases(runs) < kFewestFailingCases || runs.passing.empty()) return plan;

  std::vector<GuardSite> sites = syntax::find_guard_sites(outline, likely_statements(outline, runs));
  std::erase_if(sites, [&](const GuardSite& site) { return !mutants.shares_build(site.probe); });
  if (sites.size() > kMostSites) sites.resize(kMostSites);
  if (sites.empty()) return plan;
  const std::vector<Mutant> probed =
      mutants.build(mapped(sites, [](const GuardSite& site) { return &site.probe; }));

  const std::string answer = common_answer(runs.failing);
  std::vector<std::vector<SourceEdit>> by_site(sites.size());
  run_in_order(sites.size(), jobs, [&](uint64_t i) {
    if (!probed[i].program) return Next::kContinue;
    const syntax::NotedRuns noted{note_values(mutants, sites[i], probed[i], runs.failing, kMostNotedFailing),
                                  note_values(mutants, sites[i], probed[i], runs.passing, kMostNotedPassing)};
    by_site[i] = syntax::propose_guards(outline, sites[i], noted, answer);
    return Next::kContinue;
  });
  for (const std::vector<SourceEdit>& edits : by_site) extend(plan.edits, edits);
  std::erase_if(plan.edits, [&](const SourceEdit& edit) { return !mutants.shares_build(edit); });
  std::ranges::stable_sort(plan.edits, {}, &SourceEdit::cost);
  return plan;
}

}  // namespace prejudge
