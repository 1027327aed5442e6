#pragma once

#include <unordered_set>

#include "testgen/generate/random.h"
#include "testgen/shrink/case_tree.h"

namespace prejudge {

/// What programs did on one case.
struct Coverage {
  /// Of two unequal whole numbers. `place` tells one comparison in the code from another.
  struct Comparison {
    uint64_t place = 0;
    Value left = 0;
    Value right = 0;
  };

  /// Each stands for a branch, and roughly for how often it was taken.
  std::vector<uint64_t> branches;
  std::vector<Comparison> comparisons;
};

/// Legal cases that follow from what earlier ones did. It keeps those that reach a new branch, and changes
/// them a little. It also changes a case so that the two sides of a comparison may come out equal.
///
/// The same seed and the same lessons give the same cases.
class GuidedCases {
 public:
  GuidedCases(const Format& format, uint64_t seed);

  /// Nothing where a try has led to no legal case.
  std::optional<Case> next();
  void learn(const Case& values, const Coverage& coverage);

 private:
  /// A change of a case that is still to be tried.
  struct Aim {
    std::shared_ptr<const CaseTree> tree;
    std::function<void(CaseTree&)> edit;
  };
  /// A case that is being learnt from.
  struct Lesson {
    std::shared_ptr<const CaseTree> tree;
    /// Each of its whole numbers, with the variable and the place among that variable's values.
    std::map<Value, std::pair<size_t, size_t>> numbers;
  };

  std::optional<Case> draw_fresh();
  bool may_hold(size_t variable, Value value) const;
  void aim_directly(const Lesson& lesson, uint64_t place, Value own, Value target);
  void aim_by_sums(const Lesson& lesson, const Coverage::Comparison& comparison);

  const Format& format_;
  Random random_;
  /// The variables that hold whole numbers.
  std::vector<size_t> integers_;
  std::unordered_set<uint64_t> branches_;
  std::vector<Case> corpus_;
  /// By rank, so that a busy comparison does not keep the others waiting.
  std::multimap<uint64_t, Aim> aims_;
  /// By comparison.
  std::map<uint64_t, std::set<Value>> targets_;
  std::map<uint64_t, uint64_t> sums_tried_;
};

}  // namespace prejudge
