#pragma once

#include "grader/suite/search_memo.h"
#include "testgen/groups/stress_inputs.h"

namespace prejudge {

/// The small inputs of the search that follows a generated suite. Each is made once, so all the solutions
/// that share this get the same ones. Any number of threads may use it.
class SmallInputs {
 public:
  struct Entry {
    TestCase test_case;
    /// The places of the spec's subtasks that hold it: those whose `where` it meets, and those that hold
    /// every test.
    std::vector<size_t> subtasks;
  };

  /// Some inputs draw on the numbers that are `written` in the sources.
  SmallInputs(const Session& session, const Values& written);

  uint64_t size() const { return slots_.size(); }

  /// Null for one that is illegal, or too much for the reference.
  const Entry* get(uint64_t index);

  bool was_reference_too_slow() const { return was_reference_too_slow_; }

 private:
  struct Slot {
    std::mutex mutex;
    bool is_made = false;
    std::optional<Entry> entry;
  };

  /// With neither, the input is illegal.
  struct Answered {
    std::optional<Entry> entry;
    bool is_too_much = false;
    /// If not, it is the answer that is too long for a small input.
    bool is_too_slow = false;
  };

  using Magnitudes = StressInputs::Magnitudes;

  std::optional<Input> make_input_at(uint64_t index, Magnitudes magnitudes = Magnitudes::kAny);
  std::optional<Input> generate(uint64_t seed);
  bool is_accepted(const Input& input);
  Answered answer(uint64_t index, const Input& input, Duration timeout);
  TestCase attach_answer(const Input& input, Duration timeout);
  std::optional<Entry> make(uint64_t index);
  bool has_sizes() const { return !sequences_.empty() && session_.plan.inputs.format->has_sizes(); }
  uint64_t weight_of(uint64_t index, const Input& input) const;

  const Session& session_;
  SearchMemo memo_{session_};
  /// They take turns: one for each subtask that has a `where`, and one for the whole problem. None with a
  /// generator.
  std::vector<StressInputs> sequences_;
  std::vector<Slot> slots_;
  Duration timeout_ = budgets::kReferenceInSearch;
  std::atomic<uint64_t> too_heavy_ = kUnbounded;
  std::atomic<bool> was_reference_too_slow_ = false;
  /// The inputs that the reference could answer only with small values, and the least weight among them.
  std::atomic<uint64_t> setbacks_ = 0;
  std::atomic<uint64_t> lightest_setback_ = kUnbounded;
};

}  // namespace prejudge
