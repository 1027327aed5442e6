#include "common/unicode.h"

namespace prejudge {

std::string UniqueNames::take(const std::string& wanted, const std::string& stem) {
  std::string name = wanted;
  while (!taken_.insert(folded(name)).second)
    name = fmt::format("{} ({})", stem, 1 + ++copies_[folded(stem)]);
  return name;
}

}  // namespace prejudge
