#pragma once

#include "grader/workflow/assess.h"
#include "grader/workflow/closing_inputs.h"
#include "testgen/suite/plan.h"

namespace prejudge {

/// A problem's tests in order. Inputs and answers are made when first asked for, from any thread.
class Suite {
 public:
  struct Test {
    std::string name;
    bool is_sweep = false;
    /// It comes from a file or from a group. Of a group that is neither literal nor external, `planned` makes
    /// it.
    const TestFile* file = nullptr;
    std::unique_ptr<const PlannedTest> planned;
    const TestGroup* group = nullptr;
    uint64_t generator_seed = 0;
    /// An earlier test with the very same files and rules, as a package's groups share through links.
    std::optional<size_t> same_as;

    bool is_secret() const {
      return file != nullptr ? file->is_secret() : group->kind == TestGroup::Kind::kLiteral;
    }
    size_t parts() const { return planned ? planned->parts() : 1; }
  };

  /// kRepeatedly keeps whatever is made for the next solution.
  enum class Use { kOnce, kRepeatedly };
  /// A warm one serves a search, and gives no verdict.
  Suite(Session& session, Use use, Start start = Start::kCold);

  bool is_warm() const { return referee_.start() == Start::kWarm; }
  const std::vector<Test>& tests() const { return tests_; }
  /// None if the filter refused all that was made for it.
  std::vector<TestCase> test_cases(size_t test, size_t part);
  /// The same, and later calls get these very ones, even from a generator that ignores its seed.
  std::vector<TestCase> keep(size_t test, size_t part) { return fetch(test, part, Use::kRepeatedly); }
  /// The inputs that were discarded on the way to one part of a test, once that has been made.
  uint64_t discarded(size_t test, size_t part);
  /// All of a test's cases in their natural order, for writing out.
  std::vector<TestCase> whole(size_t test);

  /// Null for a problem without subtasks or groups. Throws UsageError for a subtask that holds no test.
  const ScoreGroup* scoring();

  /// Solutions for which the same numbers are `written` share them.
  ClosingInputs& closing_inputs(const Values& written);

  /// The tests that no subtask holds, samples aside.
  Strings tests_in_no_subtask();

  /// Makes the cheap tests ahead of their use, until cancelled. Errors are left for that use to meet.
  void prepare();

 private:
  struct Kept {
    std::mutex mutex;
    std::optional<std::vector<TestCase>> test_cases;
  };
  const Format& format_of(const TestGroup& group) const {
    return group.format ? *group.format : session_.problem.format.value();
  }
  void find_shared_files();
  std::vector<TestCase> fetch(size_t test, size_t part, Use use);
  std::vector<TestCase> make(const Test& test, size_t part);
  std::vector<TestCase> answer_all(const Test& test, size_t part, std::vector<Input> inputs);
  std::vector<Input> keep_legal_cases(const Test& test, std::vector<Input> inputs, Effort& effort);
  TestCase::Scaler scaler_of(const Test& test) const;
  TestCase read(const TestFile& file);
  std::vector<TestCase> generate(const Test& test);
  void note_discarded(const Test& test, size_t part, uint64_t count);
  Content spill(const Content& content);

  Session& session_;
  Referee& referee_;
  Use use_;
  std::vector<Test> tests_;
  std::mutex scoring_mutex_;
  std::optional<ScoreGroup> scoring_;

  std::mutex closing_mutex_;
  std::map<Values, ClosingInputs> closing_inputs_;
  std::mutex mutex_;
  std::map<std::pair<size_t, size_t>, Kept> kept_;
  /// By test and part.
  std::map<std::pair<const Test*, size_t>, uint64_t> discarded_;
  TemporaryFolder folder_;
  std::atomic<uint64_t> spilled_ = 0;
};

}  // namespace prejudge
