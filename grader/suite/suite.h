#pragma once

#include "common/parallel.h"
#include "grader/judge/session.h"
#include "grader/judge/test_maker.h"
#include "grader/suite/small_inputs.h"
#include "testgen/groups/plan.h"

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
    /// Whether `planned` is only a sample of a sweep.
    bool is_sampled = false;
    /// An earlier test with the very same files and rules, as a package's groups share through links.
    std::optional<size_t> same_as;

    bool is_given() const { return file != nullptr || group->kind == TestGroup::Kind::kLiteral; }
    bool is_secret() const { return file != nullptr ? file->is_secret() : is_given(); }
    size_t parts() const { return planned ? planned->parts() : 1; }
  };

  /// kRepeatedly keeps whatever is made for the next solution.
  enum class Use { kOnce, kRepeatedly };
  /// A warm one serves a search, and gives no verdict.
  Suite(const Session& session, Use use, Start start = Start::kCold);

  bool is_warm() const { return start_ == Start::kWarm; }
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
  SmallInputs& small_inputs(const Values& written);

  /// Names the tests that no subtask holds, samples aside.
  void note_tests_in_no_subtask(Caveats& caveats);

  /// Makes the cheap tests on a spare core, while the solution compiles. Errors are left for their use to
  /// meet.
  void start_preparing();
  /// Ends that, unless it is building the reference.
  void stop_preparing();

 private:
  struct Kept {
    std::mutex mutex;
    std::optional<std::vector<TestCase>> test_cases;
  };
  const Format& format_of(const TestGroup& group) const {
    return group.format ? *group.format : *session_.plan.inputs.format;
  }
  void find_shared_files();
  void sample_sweeps();
  void prepare();
  std::vector<TestCase> fetch(size_t test, size_t part, Use use);
  std::vector<TestCase> make(const Test& test, size_t part);
  std::vector<TestCase> answer_all(const Test& test, size_t part, std::vector<Input> inputs);
  std::optional<TestCase> answer_generated(const TestGroup& group, const Content& input, uint64_t cases);
  std::vector<Input> keep_legal_cases(const Test& test, std::vector<Input> inputs, Effort& effort);
  TestCase::Scaler scaler_of(const Test& test) const;
  TestCase read(const TestFile& file);
  std::vector<TestCase> generate(const Test& test);
  void note_discarded(const Test& test, size_t part, uint64_t count);
  Content spill(const Content& content);

  const Session session_;
  Use use_;
  Start start_;
  TestMaker& maker_;
  std::vector<Test> tests_;
  std::mutex scoring_mutex_;
  std::optional<ScoreGroup> scoring_;

  std::mutex small_inputs_mutex_;
  std::map<Values, SmallInputs> small_inputs_;
  std::mutex mutex_;
  std::map<std::pair<size_t, size_t>, Kept> kept_;
  /// By test and part.
  std::map<std::pair<const Test*, size_t>, uint64_t> discarded_;
  TemporaryFolder folder_;
  std::atomic<uint64_t> spilled_ = 0;
  std::optional<Background> preparing_;
};

/// The tree that a spec's subtasks make of the suite. Throws UsageError where one of them holds no test.
ScoreGroup sort_into_subtasks(const Session& session, Suite& suite);

/// Pairs a generated input with its answer. Where the reference itself cannot pass so many cases at once, it
/// keeps as many as it can, and says so in the test case's `lightened`. What counts against the reference is
/// too much output and, with kTimeAndOutput, too much time.
enum class Burden { kOutput, kTimeAndOutput };
TestCase reduce_case_count(const JudgePlan& plan, TestMaker& maker, const Content& input, uint64_t cases,
                           Burden burden);

}  // namespace prejudge
