#pragma once

#include "common/base.h"

namespace prejudge {

/// Tells names apart by a number, as in "Name (2)". Letter case makes no difference between two.
class UniqueNames {
 public:
  /// `wanted` if it is free, and else `stem` with the next number.
  std::string take(const std::string& wanted, const std::string& stem);

 private:
  std::set<std::string> taken_;
  /// By stem.
  std::map<std::string, uint64_t> copies_;
};

}  // namespace prejudge
