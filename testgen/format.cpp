#include "testgen/format.h"

namespace prejudge {

bool is_simpler(const Case& a, const Case& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  const auto [x, y] = std::mismatch(a.begin(), a.end(), b.begin());
  return x != a.end() && simplicity_rank(*x) < simplicity_rank(*y);
}

Range Format::vertices(const Line& line, Environment values) const {
  const Range from = variables[line.first].range(values);
  const Variable& to = variables[line.first + 1];
  values[line.first] = from.low;
  const int64_t low = std::min(from.low, to.min.evaluate(values));
  values[line.first] = from.high;
  return {low, std::max(from.high, to.max.evaluate(values))};
}

CaseSource CaseSource::of(std::vector<Case> cases) {
  auto shared = std::make_shared<const std::vector<Case>>(std::move(cases));
  return {shared->size(), [shared](uint64_t index, Case& result) {
            result = (*shared)[index];
            return true;
          }};
}

}  // namespace prejudge
