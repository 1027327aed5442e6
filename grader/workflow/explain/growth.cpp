#include "grader/workflow/explain/growth.h"

#include <cmath>

#include "common/text.h"
#include "common/units.h"
#include "testgen/input.h"
#include "testgen/shrink/table.h"

namespace prejudge {
namespace {

struct Measure {
  /// As in "n = 1000".
  std::string label;
  /// The greatest of its sizes or, in a flat format, of its values.
  std::string name;
  double size = 0;
};

Measure measure(const Format& format, const Case& values) {
  const Table table(format, values);
  Strings parts;
  Measure result;
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    if (variable.repeated || !(format.is_flat || variable.is_size || variable.is_string())) continue;
    const int64_t value = variable.is_string() ? static_cast<int64_t>(table[i][0].size()) : table[i][0][0];
    const std::string name = variable.is_string() ? "|" + variable.name + "|" : variable.name;
    parts.push_back(fmt::format("{} = {}", name, format_scaled(value, variable.decimals)));
    if (static_cast<double>(value) >= result.size) result = {"", name, static_cast<double>(value)};
  }
  result.label = join(parts, ", ");
  return result;
}

}  // namespace

void measure_growth(Session& session, Program& solution, Outcome& outcome) {
  if (!session.problem.format || session.problem.interactor) return;
  const Format& format = *session.problem.format;
  Limits limits = session.problem.limits;
  limits.time = std::min<Duration>(limits.time, 1s);
  std::vector<std::pair<Measure, Duration>> finished;
  // Values go up tenfold, and sizes as 10, 30, 100, 300.
  for (uint64_t cap = 10; cap < uint64_t{1} << 60; cap = format.is_flat ? cap * 10
                                                         : cap % 3 == 0 ? cap / 3 * 10
                                                                        : cap * 3) {
    Random random(session.settings.seed);
    Case values;
    const Style style{.kind = CaseKind::kMax,
                      .variant = format.is_flat ? uint64_t{0} : uint64_t{Shape::kUniform},
                      .size_cap = cap,
                      .magnitude_cap = format.is_flat ? cap - 1 : kUnbounded};
    std::optional<Input> input =
        Generator(format).generate(style, random, values) ? make_input(format, {&values, 1}) : std::nullopt;
    if (!input) break;
    Measure size = measure(format, values);
    if (!outcome.growth.empty() && outcome.growth.back().input == size.label) break;
    const Judgement judgement =
        session.referee.judge_once(solution, {Content(std::move(input->text))}, limits);
    outcome.growth.push_back({size.label, judgement.run.cpu, judgement.verdict == Verdict::kTLE});
    if (judgement.verdict != Verdict::kAC) break;
    finished.emplace_back(std::move(size), judgement.run.cpu);
  }
  if (outcome.growth.size() > 6) outcome.growth.erase(outcome.growth.begin(), outcome.growth.end() - 6);
  if (finished.size() < 3) return;
  // The slope between the last size that finished and one well below it, with start-up taken off.
  const auto& [large, large_cpu] = finished.back();
  const auto below =
      std::find_if(finished.rbegin(), finished.rend(),
                   [&, top = large.size](const auto& point) { return point.first.size <= top / 3; });
  const Duration startup = std::min(finished[0].second, finished[1].second);
  if (below == finished.rend() || below->second - startup < std::max<Duration>(1ms, startup / 2) ||
      large_cpu <= below->second)
    return;
  const double power = std::log(in_seconds(large_cpu - startup) / in_seconds(below->second - startup)) /
                       std::log(large.size / below->first.size);
  outcome.diagnostics.push_back(
      {Diagnostic::Kind::kCause, fmt::format("the time of one case grows like {}^{:.1f}: {} at {}",
                                             large.name, power, format_duration(large_cpu), large.label)});
}

}  // namespace prejudge
