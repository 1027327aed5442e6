#include "common/hash.h"
#include "grader/judge/input_programs.h"
#include "testgen/text/validate.h"

namespace prejudge {

void DistinctCases::add(const Content& input) {
  if (count() >= kMany) return;
  const bool is_read = format_ != nullptr && input.size() <= kMiB;
  const std::optional<std::vector<Case>> cases = is_read ? read_cases(*format_, input) : std::nullopt;
  if (cases) {
    cases_.insert(cases->begin(), cases->end());
  } else {
    wholes_.insert(digest_of(input));
  }
}

}  // namespace prejudge
