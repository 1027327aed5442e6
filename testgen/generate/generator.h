#pragma once

#include "testgen/format/read.h"
#include "testgen/generate/drawer.h"

namespace prejudge {

/// Draws until it has a legal case, and loosens the style where that leads nowhere.
class Generator {
 public:
  explicit Generator(const Format& format)
      : format_(format), drawer_(format), refusals_(format.conditions.size()) {}

  Made generate(const Style& style, Random& random, Case& result, const FamilyMember* member = nullptr);

  /// By condition: how many attempts it has refused.
  const std::vector<uint64_t>& refusals() const { return refusals_; }

 private:
  Made try_again(Style style, Drawer::Result first, Random& random, Case& result, const FamilyMember* member);

  const Format& format_;
  Drawer drawer_;
  std::vector<uint64_t> refusals_;
};

/// Reads a spec's `input`, and makes sure that cases of it can be made. Throws UsageError.
Format read_workable_format(const Yaml& input, const Restriction& restriction = {});

}  // namespace prejudge
