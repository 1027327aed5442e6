#include "grader/mend/ranking.h"

#include "common/text.h"

namespace prejudge {
namespace {

constexpr size_t kMostSuspects = 3;

struct RankedLine {
  uint64_t number = 0;
  Spectrum spectrum;
  const TriedEdit* best = nullptr;
  bool is_fixed = false;
  bool has_cause = false;
  double score = 0;
};

double share(size_t part, size_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<size_t>(whole, 1));
}

/// From 0 to 1. An edit that breaks what passed is far weaker evidence than one that mends only some.
double merit(const TriedEdit& tried) {
  constexpr double kWorthOfCost = 0.04;
  const Effect& effect = tried.effect;
  const double kept = 1 - share(effect.broken, effect.passing);
  const double harmless = effect.broken == 0 ? 1 : 0.6 * kept * kept;
  const double mended = effect.is_flawless() ? 1 : 0.8 * share(effect.mended, effect.failing);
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
  }
  for (const TriedEdit& tried : evidence.effects) {
    RankedLine& line = lines[line_of(outline, *tried.edit)];
    if (line.spectrum.failing == 0) line.spectrum = evidence.spectra[tried.edit->statement];
    if (line.best == nullptr || merit(tried) > merit(*line.best)) line.best = &tried;
    line.is_fixed = line.is_fixed || tried.edit == evidence.fix;
  }
  for (const uint64_t number : evidence.cause_lines) lines[number].has_cause = true;
  std::vector<RankedLine> ranked;
  for (auto& [number, line] : lines) {
    line.number = number;
    line.score = (line.best != nullptr ? merit(*line.best) : 0) + 0.5 * line.spectrum.suspicion() +
                 (line.has_cause ? 0.5 : 0) + (line.is_fixed ? 10 : 0);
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
  return line.spectrum.suspicion() >= 0.9 && line.spectrum.all_passing >= 10;
}

std::string describe(const RankedLine& line) {
  if (line.is_fixed) return "the fix changes it";
  const Spectrum& spectrum = line.spectrum;
  if (line.best != nullptr && (mends_most(line) || !is_reached_by_failures(line))) {
    const Effect& effect = line.best->effect;
    const std::string mends =
        fmt::format("an edit here mends {} of {}", effect.mended, counted(effect.failing, "failing input"));
    if (effect.passing == 0) return mends;
    return fmt::format("{}, and breaks {} of {}", mends, effect.broken,
                       counted(effect.passing, "passing one"));
  }
  if (line.has_cause) return "the cause shows here";
  return fmt::format("{} of {} reach it, and {} of {}", spectrum.failing,
                     counted(spectrum.all_failing, "failing input"), spectrum.passing,
                     counted(spectrum.all_passing, "passing one"));
}

}  // namespace

std::vector<Suspect> rank_suspects(const LineEvidence& evidence, Leads leads) {
  const std::vector<RankedLine> ranked = score_lines(evidence);
  if (const char* dump = getenv("PJ_DUMP")) {
    FILE* out = fopen(dump, "w");
    for (size_t i = 0; i < evidence.spectra.size(); ++i) {
      const Spectrum& s = evidence.spectra[i];
      const auto& st = evidence.outline.statements[i];
      if (s.matters)
        fmt::print(out, "S {} {} {} {} {} {} {}\n", evidence.outline.line_of(i), int(st.kind),
                   st.parts.size(), s.failing, s.all_failing, s.passing, s.all_passing);
    }
    for (const TriedEdit& t : evidence.effects)
      fmt::print(out, "E {} {} {} {} {} {} {}\n", line_of(evidence.outline, *t.edit), t.edit->cost,
                 t.effect.mended, t.effect.failing, t.effect.broken, t.effect.passing,
                 int(t.edit == evidence.fix));
    for (auto l : evidence.cause_lines) fmt::print(out, "C {}\n", l);
    fclose(out);
  }
  // Where many lines have the same evidence, none stands out.
  const bool few_mend = static_cast<size_t>(std::ranges::count_if(ranked, mends_most)) <= 2 * kMostSuspects;
  const bool few_are_reached =
      static_cast<size_t>(std::ranges::count_if(ranked, is_reached_by_failures)) <= kMostSuspects;
  std::vector<Suspect> suspects;
  for (const RankedLine& line : ranked) {
    const bool stands_out =
        line.is_fixed || (few_mend && mends_most(line)) || (few_are_reached && is_reached_by_failures(line));
    const bool is_lead = line.has_cause || line.best != nullptr || line.spectrum.suspicion() > 0.75;
    if (suspects.size() < kMostSuspects && (stands_out || (leads == Leads::kAny && is_lead)))
      suspects.push_back({.line = line.number, .reason = describe(line)});
  }
  return suspects;
}

}  // namespace prejudge
