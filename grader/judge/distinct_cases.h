#pragma once

#include "grader/judge/answers.h"

namespace prejudge {

/// Counts the different cases in some inputs. Nine words make many inputs, and say no more than nine tests.
class DistinctCases {
 public:
  /// It stops counting there.
  static constexpr uint64_t kMany = 50;

  explicit DistinctCases(const Problem& problem) : problem_(problem) {}

  void add(const Content& input);
  uint64_t count() const { return cases_.size() + wholes_.size(); }

 private:
  const Problem& problem_;
  std::set<Case> cases_;
  /// Hashes of the inputs that are not read as cases.
  std::set<std::string> wholes_;
};

}  // namespace prejudge
