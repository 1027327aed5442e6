#include "grader/judge/distinct_cases.h"

#include "common/hash.h"
#include "testgen/text/validate.h"

namespace prejudge {

void DistinctCases::add(const Content& input) {
  if (count() >= kMany) return;
  const bool is_read = problem_.format && input.size() <= kMiB;
  const std::optional<std::vector<Case>> cases = is_read ? read_cases(*problem_.format, input) : std::nullopt;
  if (cases) {
    cases_.insert(cases->begin(), cases->end());
  } else {
    wholes_.insert(Hash().add(input).hex());
  }
}

}  // namespace prejudge
