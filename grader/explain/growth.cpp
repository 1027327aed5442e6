#include <cmath>

#include "grader/explain/clues.h"
#include "testgen/generate/generator.h"
#include "testgen/shrink/case_tree.h"
#include "testgen/shrink/fresh.h"
#include "testgen/text/input.h"

namespace prejudge {
namespace {

/// A run that takes this long is mostly the work on its case.
constexpr Duration kClearTime = 30ms;
constexpr int kClearTimesStartup = 3;

struct Measure {
  /// As in "n = 1000".
  std::string label;
  /// The greatest of its sizes or, where it has none, of its values.
  double size = 0;
  /// The names of all of those.
  Strings names;
};

bool is_free(const Format& format, size_t variable) {
  return std::ranges::any_of(free_counts(format),
                             [&](const FreeCount& free) { return free.variable == variable; });
}

Measure measure(const Format& format, const Case& values) {
  const CaseTree tree = CaseTree::of(format, values);
  const bool has_sizes = format.has_sizes();
  Strings parts;
  Measure result;
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    const bool has_free_length = variable.role.is_array && !variable.role.is_in_rows && is_free(format, i);
    const bool is_measure = variable.role.appears_once() && (!has_sizes || variable.adds_length());
    const CaseTree::Cell* cell = tree.find(i);
    if (cell == nullptr || (!is_measure && !has_free_length)) continue;
    const bool is_length = variable.type.is_string() || has_free_length;
    const Value value = is_length ? cell->values.size() : cell->values[0];
    const std::string name = is_length ? "|" + variable.name + "|" : variable.name;
    parts.push_back(
        fmt::format("{} = {}", name, format_scaled(value, is_length ? 0 : variable.type.decimals)));
    result.names.push_back(name);
    result.size = std::max(result.size, static_cast<double>(value));
  }
  for (const CaseTree::Rows& rows : tree.repeats) {
    if (!rows.repeat->count.is_free) continue;
    parts.push_back(fmt::format("rows = {}", rows.rows.size()));
    result.names.emplace_back("rows");
    result.size = std::max(result.size, static_cast<double>(rows.rows.size()));
  }
  result.label = join(parts, ", ");
  return result;
}

struct Timing {
  Measure size;
  Duration cpu;
};

/// No single run of a measurement takes longer.
Limits brief_limits(const Session& session) {
  return session.plan.limits.within(1s);
}

Judgement time_input(const Session& session, Program& solution, Input input) {
  return session.referee.judge_once(solution, {.input = Content(std::move(input.text)), .limits_only = true},
                                    brief_limits(session));
}

/// Values go up tenfold, and sizes as 10, 30, 100, 300.
uint64_t next_cap(const Format& format, uint64_t cap) {
  if (!format.has_sizes()) return 10 * cap;
  return cap % 3 == 0 ? cap / 3 * 10 : 3 * cap;
}

/// The power of the size that the time follows over the last two steps, if both are measurable and they
/// agree.
std::optional<double> find_power(const std::vector<Timing>& finished) {
  constexpr double kLeastStep = 1.5;
  constexpr double kAgreement = 0.5;
  if (finished.size() < 4) return std::nullopt;
  const Duration startup = std::min(finished[0].cpu, finished[1].cpu);
  const Duration noise = std::max<Duration>(300us, startup / 4);
  std::vector<const Timing*> falling;
  for (auto timing = finished.rbegin(); timing != finished.rend() && falling.size() < 3; ++timing) {
    if (falling.empty() || timing->size.size * kLeastStep <= falling.back()->size.size)
      falling.push_back(&*timing);
  }
  const auto is_measurable = [&](const Timing* timing) { return timing->cpu - startup >= noise; };
  if (falling.size() < 3 || !std::ranges::all_of(falling, is_measurable)) return std::nullopt;
  const auto power = [&](const Timing* large, const Timing* small) {
    return std::log(in_seconds(large->cpu - startup) / in_seconds(small->cpu - startup)) /
           std::log(large->size.size / small->size.size);
  };
  const double last = power(falling[0], falling[1]);
  return last > 0 && std::abs(last - power(falling[1], falling[2])) <= kAgreement ? std::optional(last)
                                                                                  : std::nullopt;
}

/// Whether `cases` of that size would take much of the limit.
bool explains_time_out(const Session& session, const Timing& timing, uint64_t cases) {
  return timing.cpu * static_cast<int64_t>(cases) >= session.plan.limits.time / 2;
}

std::optional<Case> case_under_cap(const Session& session, const TestCase& slow, uint64_t cap) {
  if (slow.scaled_down && slow.cases == 1) return slow.scaled_down(cap);
  const Format& format = *session.plan.inputs.format;
  Random random(session.plan.seed);
  Case values;
  Style style{.kind = CaseKind::kMax, .variant = Shape::kUniform, .size_cap = cap};
  if (!format.has_sizes()) style = {.kind = CaseKind::kMax, .magnitude_cap = cap - 1};
  return Generator(format).generate(style, random, values) ? std::optional(values) : std::nullopt;
}

/// Returns the runs that finished. It stops once they show the cause.
std::vector<Timing> time_growing_sizes(const Session& session, Program& solution, const TestCase& slow,
                                       std::vector<GrowthPoint>& points) {
  const Format& format = *session.plan.inputs.format;
  std::vector<Timing> finished;
  for (uint64_t cap = 10; cap < uint64_t{1} << 60; cap = next_cap(format, cap)) {
    const std::optional<Case> values = case_under_cap(session, slow, cap);
    if (!values) break;
    std::optional<Input> input = make_input(format, {&*values, 1});
    Measure size = measure(format, *values);
    if (!input || (!points.empty() && points.back().input == size.label)) break;
    if (session.referee.maker.inputs.run_filter(Content(input->text))) continue;
    const Judgement judgement = time_input(session, solution, std::move(*input));
    points.push_back({size.label, judgement.run.cpu, judgement.verdict == Verdict::kTLE});
    if (judgement.verdict != Verdict::kAC) break;
    finished.push_back({std::move(size), judgement.run.cpu});
    const bool is_clear = judgement.run.cpu > kClearTime + kClearTimesStartup * finished[0].cpu;
    if (is_clear && explains_time_out(session, finished.back(), slow.cases) && find_power(finished)) break;
  }
  return finished;
}

}  // namespace

bool measure_growth_with_cases(const Session& session, Program& solution, uint64_t cases,
                               Explanation& explanation) {
  constexpr uint64_t kManyCases = 10;
  constexpr Duration kAboveNoise = 50ms;
  if (!session.plan.inputs.format || session.plan.spec.interactor || cases < kManyCases) return false;
  const Format& format = *session.plan.inputs.format;
  const std::vector<Case> smallest = smallest_cases(format, 8);
  // The very smallest may read as the terminator.
  const auto usable = std::ranges::find_if(smallest, [&](const Case& values) {
    return make_input(format, {&values, 1}).value_or(Input()).cases > 0;
  });
  if (usable == smallest.end()) return false;
  std::vector<GrowthPoint> points;
  for (uint64_t count = 1;; count = std::min(10 * count, cases)) {
    std::optional<Input> input = make_input(format, std::vector<Case>(count, *usable));
    if (!input || session.referee.maker.inputs.run_filter(Content(input->text))) return false;
    const Judgement judgement = time_input(session, solution, std::move(*input));
    points.push_back({fmt::format("{} of the smallest size", counted(count, "case")), judgement.run.cpu,
                      judgement.verdict == Verdict::kTLE});
    const Duration added = judgement.run.cpu - points[0].cpu;
    if (added > points[0].cpu + kAboveNoise) {
      if (added * static_cast<int64_t>(cases) / static_cast<int64_t>(count) < session.plan.limits.time / 2)
        return false;
      break;
    }
    if (judgement.verdict != Verdict::kAC || count == cases) return false;
  }
  explanation.add(Diagnostic::cause(
      code::kTimeGrowsWithCases,
      fmt::format("the time grows with the number of cases, however small they are: this input holds {}",
                  with_commas(cases))));
  explanation.growth = std::move(points);
  return true;
}

void measure_growth_with_size(const Session& session, Program& solution, const TestCase& slow,
                              Explanation& explanation) {
  constexpr ptrdiff_t kMostShown = 6;
  if (!session.plan.inputs.format || session.plan.spec.interactor) return;
  std::vector<GrowthPoint>& points = explanation.growth;
  const std::vector<Timing> finished = time_growing_sizes(session, solution, slow, points);
  if (std::ssize(points) > kMostShown) points.erase(points.begin(), points.end() - kMostShown);
  if (finished.empty()) return;
  const auto& [size, cpu] = finished.back();
  if (!points.back().stopped && !explains_time_out(session, finished.back(), slow.cases)) {
    points.clear();
    return explanation.note(code::kSlowShape,
                            fmt::format("the size alone does not make it slow: another case with {} takes "
                                        "{}. Look at what is special about this input",
                                        size.label, format_duration(cpu)));
  }
  const std::optional<double> power = find_power(finished);
  if (!power) return;
  // A time that leaps at the last step does not grow by that power.
  const double step = session.plan.inputs.format->has_sizes() ? 10.0 / 3 : 10;
  const bool foresees_stop =
      in_seconds(cpu) * std::pow(step, *power) >= in_seconds(brief_limits(session).time) / 2;
  if (!foresees_stop && !explains_time_out(session, finished.back(), slow.cases)) return;
  const std::string growth = size.names.size() == 1 ? fmt::format("{}^{:.1f}", size.names[0], *power)
                                                    : fmt::format("x^{:.1f}, where x is the greatest of {}",
                                                                  *power, join(size.names, ", "));
  explanation.add(Diagnostic::cause(
      code::kTimeGrowsWithSize,
      fmt::format("the time of one case grows like {}: {} at {}", growth, format_duration(cpu), size.label)));
}

}  // namespace prejudge
