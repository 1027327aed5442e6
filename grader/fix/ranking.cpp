#include "grader/fix/ranking.h"

namespace prejudge {
namespace {

constexpr size_t kMostSuspects = 3;
/// What a line gains, beside an edit that mends everything and is worth about 1.
constexpr double kWorthOfSuspicion = 0.5;
constexpr double kWorthOfCause = 0.5;
constexpr double kWorthOfPrinting = 0.25;
constexpr double kWorthOfFix = 10;
/// A line that every run reaches has 0.71.
constexpr double kSuspicionOfLead = 0.75;
constexpr double kSuspicionThatStandsOut = 0.9;
constexpr size_t kFewestPassing = 10;

struct RankedLine {
  uint64_t number = 0;
  Spectrum spectrum;
  const TriedEdit* best = nullptr;
  bool is_fixed = false;
  bool has_cause = false;
  bool prints_wrongly = false;
  double score = 0;
};

double share(size_t part, size_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<size_t>(whole, 1));
}

/// From 0 to 1. An edit that breaks what passed is far weaker evidence than one that mends only some.
double merit(const TriedEdit& tried) {
  constexpr double kWorthOfCost = 0.04;
  constexpr double kWorthIfItBreaks = 0.6;
  constexpr double kWorthIfPartial = 0.8;
  const Effect& effect = tried.effect;
  const double kept = 1 - share(effect.broken, effect.passing);
  const double harmless = effect.broken == 0 ? 1 : kWorthIfItBreaks * kept * kept;
  const double mended = effect.is_flawless() ? 1 : kWorthIfPartial * share(effect.mended, effect.failing);
  return mended * harmless * (1 - kWorthOfCost * tried.edit->cost);
}

uint64_t line_of(const syntax::Outline& outline, const syntax::SourceEdit& edit) {
  const std::string_view before = std::string_view(outline.tokens.source()).substr(0, edit.splices[0].begin);
  return 1 + static_cast<uint64_t>(std::ranges::count(before, '\n'));
}

std::vector<RankedLine> score_lines(const LineEvidence& evidence) {
  const syntax::Outline& outline = evidence.outline;
  std::map<uint64_t, RankedLine> lines;
  for (size_t index = 0; index < outline.statements.size(); ++index) {
    const Spectrum& spectrum = evidence.spectra[index];
    if (outline.statements[index].parts.empty() || spectrum.failing == 0) continue;
    RankedLine& line = lines[outline.line_of(index)];
    if (line.spectrum.failing == 0 || spectrum.suspicion() > line.spectrum.suspicion())
      line.spectrum = spectrum;
    if (evidence.is_output_at_fault && spectrum.matters && outline.prints(outline.statements[index]))
      line.prints_wrongly = true;
  }
  for (const TriedEdit& tried : evidence.effects) {
    RankedLine& line = lines[line_of(outline, *tried.edit)];
    if (line.spectrum.failing == 0) line.spectrum = evidence.spectra[tried.edit->statement];
    if (line.best == nullptr || merit(tried) > merit(*line.best)) line.best = &tried;
  }
  if (evidence.fix != nullptr) {
    std::vector<syntax::LineChange> changes = syntax::changed_lines(outline.tokens.source(), *evidence.fix);
    // One slip in many places counts where it is first made.
    if (changes.size() > kMostSuspects) changes.resize(1);
    for (const syntax::LineChange& change : changes) lines[change.line].is_fixed = true;
  }
  for (const uint64_t number : evidence.cause_lines) lines[number].has_cause = true;
  std::vector<RankedLine> ranked;
  for (auto& [number, line] : lines) {
    line.number = number;
    line.score = kWorthOfSuspicion * line.spectrum.suspicion();
    if (line.best != nullptr) line.score += merit(*line.best);
    if (line.has_cause) line.score += kWorthOfCause;
    if (line.prints_wrongly) line.score += kWorthOfPrinting;
    if (line.is_fixed) line.score += kWorthOfFix;
    ranked.push_back(line);
  }
  std::ranges::stable_sort(ranked, std::greater(), &RankedLine::score);
  return ranked;
}

bool mends_most(const RankedLine& line) {
  return line.best != nullptr && line.best->effect.broken == 0 &&
         2 * line.best->effect.mended > line.best->effect.failing;
}

bool is_reached_by_failures(const RankedLine& line) {
  return line.spectrum.suspicion() >= kSuspicionThatStandsOut && line.spectrum.all_passing >= kFewestPassing;
}

/// An edit that breaks as large a share as it mends says nothing of its line.
bool has_telling_edit(const RankedLine& line) {
  if (line.best == nullptr) return false;
  const Effect& effect = line.best->effect;
  return share(effect.broken, effect.passing) < share(effect.mended, effect.failing);
}

bool is_lead(const RankedLine& line, const LineEvidence& evidence) {
  const bool is_printer = line.prints_wrongly && evidence.fix == nullptr;
  return has_telling_edit(line) || is_printer || line.has_cause ||
         line.spectrum.suspicion() > kSuspicionOfLead;
}

std::string describe(const RankedLine& line) {
  if (line.is_fixed) return "the fix changes it";
  const Spectrum& spectrum = line.spectrum;
  if (has_telling_edit(line) && (mends_most(line) || !is_reached_by_failures(line))) {
    const Effect& effect = line.best->effect;
    const std::string mends =
        fmt::format("an edit here mends {} of {}", effect.mended, counted(effect.failing, "failing input"));
    if (effect.passing == 0) return mends;
    return fmt::format("{}, and breaks {} of {}", mends, effect.broken,
                       counted(effect.passing, "passing one"));
  }
  if (line.has_cause) return "the cause shows here";
  if (line.prints_wrongly && !is_reached_by_failures(line)) return "it prints a part of the wrong output";
  return fmt::format("{} of {} reach it, and {} of {}", spectrum.failing,
                     counted(spectrum.all_failing, "failing input"), spectrum.passing,
                     counted(spectrum.all_passing, "passing one"));
}

}  // namespace

std::vector<Suspect> rank_suspects(const LineEvidence& evidence, Leads leads) {
  const std::vector<RankedLine> ranked = score_lines(evidence);
  // Where many lines have the same evidence, none stands out.
  const bool few_mend = static_cast<size_t>(std::ranges::count_if(ranked, mends_most)) <= 2 * kMostSuspects;
  const bool few_are_reached =
      static_cast<size_t>(std::ranges::count_if(ranked, is_reached_by_failures)) <= kMostSuspects;
  std::vector<Suspect> suspects;
  for (const RankedLine& line : ranked) {
    const bool stands_out =
        line.is_fixed || (few_mend && mends_most(line)) || (few_are_reached && is_reached_by_failures(line));
    if (suspects.size() < kMostSuspects && (stands_out || (leads == Leads::kAny && is_lead(line, evidence))))
      suspects.push_back({.line = line.number, .reason = describe(line)});
  }
  return suspects;
}

}  // namespace prejudge
