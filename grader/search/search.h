#pragma once

#include "grader/judge/budget.h"
#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"
#include "grader/suite/suite.h"
#include "testgen/expression/range.h"

namespace prejudge {

/// Of the test that the runs of a search make together.
inline constexpr const char* kSearchName = "stress";

/// The inputs of a search, by index. Any number of threads may use it.
class InputSequence {
 public:
  virtual ~InputSequence() = default;
  /// Nothing where an index holds no input that is to be run.
  virtual std::optional<TestCase> make(uint64_t index) = 0;
  /// Told of each run, by one thread at a time.
  virtual void learn(uint64_t /*index*/, const TestCase& /*test_case*/, const TestRun& /*run*/) {}
};

struct Search {
  Spent spent;
  /// Of the inputs up to the one that failed, whatever the number of jobs.
  TestRun run{{.name = kSearchName, .is_timed = false}};
  uint64_t inputs_run = 0;
  /// Runs that the clock took from one stage of it. They count as spent, so that the later ones keep their
  /// numbers.
  uint64_t passed_over = 0;

  uint64_t tried() const { return spent.runs - passed_over; }
};

/// Asks the oracle about each input in turn, until one fails or the budget is spent.
Search search(const Session& session, Program& solution, InputSequence& inputs, const Budget& budget);

/// Adds a gap if the clock has ended a search whose `budget` was one of runs.
void note_early_end(const Search& search, const Budget& budget, Caveats& caveats);

struct FreshSearch : Search {
  Caveats caveats;
  uint64_t distinct_inputs = 0;
  /// See DistinctCases.
  uint64_t distinct_cases = 0;
  /// For a failure: whether the same seed gives its input again.
  bool can_replay = false;
};

/// Judges fresh inputs, small first. Run i of a seed is the same input whatever the number of jobs.
FreshSearch search_fresh_inputs(const Session& session, const Build& build, uint64_t seed,
                                const Budget& budget);

/// The search of a fixed size that the plan has after the tests. Its runs join the results as one more test.
///
/// A failure costs the subtasks that hold its input, so after a failed test it still runs the inputs of
/// subtasks that have points.
void search_after_tests(const Session& session, Suite& suite, const Build& build, TestResults& results);

/// The whole numbers that a source spells out, in any of the supported languages: 42, 1'000, 1_000, 0x3f,
/// 1e9, and such pairs as 1e9+7, 1<<20 and 10**9.
Values numbers_written_in(std::string_view source);

/// The short string and character literals of a source, without their quotes.
Strings texts_written_in(std::string_view source);

/// A program's sources without their comments. Nothing of an executable, or of what cannot be read.
std::string read_code(const Session& session, const BuildRequest& program);

/// The numbers in the code of the session's reference, and of `solution` unless that is null.
Values numbers_in_sources(const Session& session, const Build* solution);

}  // namespace prejudge
