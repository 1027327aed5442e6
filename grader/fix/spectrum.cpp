#include <cmath>

#include "grader/fix/ranking.h"

namespace prejudge {
namespace {

using syntax::Outline;
using syntax::Statement;

/// By statement: the functions around it, and the declarations outside functions that it names.
std::vector<std::vector<size_t>> find_dependencies(const Outline& outline) {
  std::vector<std::vector<size_t>> dependencies(outline.statements.size());
  for (size_t index = 0; index < dependencies.size(); ++index) {
    const Statement& statement = outline.statements[index];
    if (const std::optional<size_t> function = outline.enclosing(index, Statement::Kind::kFunction))
      dependencies[index].push_back(*function);
    for (size_t i = statement.head.begin; i < statement.head.end; ++i) {
      if (!outline.tokens.is_name(i)) continue;
      for (const size_t place : outline.variables_named(outline.tokens.word(i))) {
        const size_t declaration = outline.variables[place].statement;
        if (!outline.statements[declaration].is_traced &&
            outline.statements[declaration].kind == Statement::Kind::kDeclaration)
          dependencies[index].push_back(declaration);
      }
    }
  }
  return dependencies;
}

std::set<size_t> reached_by(const Trace& trace, const std::vector<std::vector<size_t>>& dependencies) {
  std::set<size_t> reached;
  std::vector<size_t> waiting = trace.order;
  while (!waiting.empty()) {
    const size_t statement = waiting.back();
    waiting.pop_back();
    if (reached.insert(statement).second)
      waiting.insert(waiting.end(), dependencies[statement].begin(), dependencies[statement].end());
  }
  return reached;
}

double share_of_runs(size_t part, size_t whole) {
  return whole == 0 ? 1 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

double Spectrum::suspicion() const {
  const double of_failing = share_of_runs(failing, all_failing);
  return of_failing == 0 ? 0 : of_failing / std::sqrt(of_failing + share_of_runs(passing, all_passing));
}

std::vector<Spectrum> measure_spectra(const Outline& outline, const ObservedRuns& runs) {
  const std::vector<std::vector<size_t>> dependencies = find_dependencies(outline);
  std::vector<Spectrum> spectra(outline.statements.size());
  const auto count = [&](const std::vector<ObservedRun>& kind, size_t Spectrum::*reaching,
                         size_t Spectrum::*all) {
    for (const ObservedRun& run : kind) {
      if (!run.trace) continue;
      for (Spectrum& spectrum : spectra) ++(spectrum.*all);
      for (const size_t statement : reached_by(*run.trace, dependencies)) ++(spectra[statement].*reaching);
    }
  };
  count(runs.failing, &Spectrum::failing, &Spectrum::all_failing);
  count(runs.passing, &Spectrum::passing, &Spectrum::all_passing);
  const std::optional<Trace>& first = runs.failing[0].trace;
  const std::set<size_t> reached = first ? reached_by(*first, dependencies) : std::set<size_t>();
  for (size_t index = 0; index < spectra.size(); ++index) {
    // A statement that did not run may have the wrong indent, or an `elif` that should be an `if`.
    const std::optional<size_t>& parent = outline.statements[index].parent;
    const bool is_passed_over = outline.statements[index].kind == Statement::Kind::kBranch &&
                                (outline.tokens.is(outline.statements[index].head.begin, {"elif"}) ||
                                 outline.tokens.is(outline.statements[index].head.begin - 1, {"else"})) &&
                                (!parent || reached.contains(*parent));
    spectra[index].matters = !first || reached.contains(index) || is_passed_over;
  }
  return spectra;
}

}  // namespace prejudge
