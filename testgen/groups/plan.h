// How groups of cases become tests.
#pragma once

#include "testgen/groups/groups.h"
#include "testgen/text/input.h"

namespace prejudge {

/// An input of several cases is kept to about this many values.
inline constexpr uint64_t kValuesPerInput = 2'000'000;

uint64_t cases_per_input(const Format& format, const TestGroup& group);

/// A test, as the parts in which it is run. A timed test has one. A sweep's first part is its core:
/// its first and last cases and a seeded spread between. The dense rest follows in growing parts.
class PlannedTest {
 public:
  PlannedTest(std::string name, const Format& format, std::shared_ptr<const CaseSource> source,
              uint64_t first, uint64_t count);
  /// A sweep over all of `source`.
  PlannedTest(std::string name, const Format& format, std::shared_ptr<const CaseSource> source,
              uint64_t seed);

  /// For a sweep: the same with only `most` of its cases. They are its first and its last, and a seeded
  /// spread.
  PlannedTest sample(uint64_t most, uint64_t seed) const;

  uint64_t size() const { return count_; }
  const std::string& name() const { return name_; }
  bool is_sweep() const { return is_sweep_; }
  /// The index of its first case among its group's.
  uint64_t first() const { return first_; }
  size_t parts() const { return ends_.size() + 1; }
  /// Part 0 in two, for a slow solution: some of each stretch of the core, and then the others.
  static constexpr size_t kThinCore = SIZE_MAX - 1;
  static constexpr size_t kRestOfCore = SIZE_MAX;
  bool has_thin_core() const { return !core_.empty(); }
  /// The number of indices in a part. Those that hold no legal case are left out when it is made.
  uint64_t part_size(size_t part) const;
  /// Usually one input; more where a count or a sum leaves no room.
  std::vector<Input> make(size_t part) const;
  /// All of its cases, in their natural order.
  std::vector<Input> make_whole() const;

 private:
  std::vector<uint64_t> half_of_core(size_t part) const;
  std::vector<Input> make_range(uint64_t first, uint64_t end, const std::vector<uint64_t>& left_out) const;

  std::string name_;
  const Format* format_;
  std::shared_ptr<const CaseSource> source_;
  uint64_t first_ = 0;
  uint64_t count_ = 0;
  bool is_sweep_ = false;
  std::vector<uint64_t> core_;
  std::vector<uint64_t> ends_;
};

/// For a group whose cases come from the format. The tests refer to both arguments.
std::vector<PlannedTest> plan_tests(const Format& format, const TestGroup& group, uint64_t seed);

/// Another test like one of the group's that a filter refused, or nothing when it is time to give up. Later
/// attempts are smaller.
std::optional<Input> make_substitute(const Format& format, const TestGroup& group, const std::string& name,
                                     uint64_t seed, uint64_t attempt);

/// "name" if there is one, else "name-01", "name-02", ...
std::string numbered_name(const std::string& name, uint64_t index, uint64_t count);

}  // namespace prejudge
