#include "grader/workflow/search.h"

#include <unordered_set>

#include "common/files.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/judge/distinct_cases.h"
#include "grader/workflow/judge_in_search.h"
#include "grader/workflow/timeout_gate.h"
#include "grader/workflow/written_numbers.h"
#include "testgen/suite/stress_inputs.h"

namespace prejudge {
namespace {

constexpr Duration kReferenceTimeout = 1s;
/// To pick the legal cases out of an input that the filter refuses.
constexpr uint64_t kFilterRunsInSearch = 8;
/// Beyond this, further inputs are not told apart, so that memory stays bounded.
constexpr size_t kMostCounted = 100'000;
/// A search says little if it saw fewer cases than this, or kept repeating fewer inputs than that.
constexpr uint64_t kFewCases = 10;
constexpr uint64_t kFewInputs = 1000;

class Search {
 public:
  Search(Session& session, const Build& build, const SearchBudget& budget, TimeOut time_out)
      : session_(session), build_(build), budget_(budget), time_out_(time_out) {
    if (session.problem.format && !session.problem.generator)
      inputs_.emplace(*session.problem.format, session.problem.groups, session.settings.seed,
                      numbers_in_sources(session, &build));
  }

  SearchResult run() {
    // Outside the budget: this builds the reference, and shows that it works at all.
    const std::optional<TestCase> first = make(0, first_timeout());
    if (first && !first->answer && session_.problem.has_reference() && budget_.needs_first_answer)
      throw JudgeError("the reference runs out of time or memory on the first and smallest input");
    // The search makes that input again.
    discarded_ = 0;
    invalid_ = 0;
    started_ = Clock::now();
    if (budget_.time) deadline_ = started_ + *budget_.time;
    const std::optional<uint64_t> failed =
        run_in_order(budget_.runs, session_.settings.jobs, [this](uint64_t index) {
          TimeoutGate::Place place(gate_, index);
          return step(index, place);
        });
    tally_.discarded = discarded_;
    tally_.verdict = failure_ ? failure_->judgement.verdict : Verdict::kAC;
    const StressOutcome figures{.seed = session_.settings.seed,
                                .runs = failed ? *failed + 1 : runs_,
                                .elapsed = std::chrono::duration_cast<Duration>(Clock::now() - started_),
                                .distinct_inputs = seen_.size(),
                                .warm_runs = build_.program->warm_audit().warm_runs(),
                                .can_replay = failure_ && is_repeatable(failed_run_)};
    Caveats caveats;
    note_what_was_left_out(caveats);
    if (!failure_) warn_of_few_inputs(caveats);
    return {tally_, figures, std::move(failure_), std::move(caveats), distinct_cases_.count()};
  }

 private:
  Duration first_timeout() const {
    const bool waits_long = budget_.needs_first_answer && !session_.problem.may_make_illegal_inputs;
    return waits_long ? helper_limits(session_.problem.limits).cpu : kReferenceTimeout;
  }

  uint64_t generator_seed(uint64_t index) const { return (session_.settings.seed + index) % INT32_MAX; }

  /// Whether the generator prints the same for one seed, and not for all. One that is seeded by the clock
  /// repeats itself for a second.
  bool is_repeatable(uint64_t index) {
    constexpr uint64_t kTries = 3;
    if (inputs_) return session_.problem.repeated_inputs.empty();
    const auto printed = [&](uint64_t run) {
      return Hash().add(session_.referee.inputs.run_generator(generator_seed(run))).hex();
    };
    bool varies = false;
    try {
      for (uint64_t i = 1; i <= kTries; ++i) {
        varies = varies || printed(index + i) != failed_input_;
        if (printed(index) != failed_input_) return false;
      }
    } catch (const JudgeError&) {
      return false;
    }
    return varies;
  }

  void note_what_was_left_out(Caveats& caveats) const {
    session_.note_skipped_validators(caveats);
    const char* larger = too_heavy_ != kUnbounded ? "; larger ones were left out" : "";
    if (unanswered_ > 0) {
      const char* why = session_.problem.has_reference() ? "the reference was too slow for"
                                                         : "the checker gave no decision on";
      caveats.add(caveat::kUncheckedAnswers, fmt::format("{} {}, whose answers went unchecked{}", why,
                                                         counted(unanswered_, "input"), larger));
    } else if (too_heavy_ != kUnbounded) {
      caveats.add(caveat::kTestsNotRun, fmt::format("the reference was too slow for an input{}", larger));
    }
    if (invalid_ > 0)
      caveats.add(
          caveat::kInputsDiscarded,
          fmt::format("the validator refused {} that the spec's 'input' allows", counted(invalid_, "input")));
  }

  void warn_of_few_inputs(Caveats& caveats) const {
    const bool repeats_itself = seen_.size() < kFewInputs && 4 * seen_.size() <= runs_;
    if (distinct_cases_.count() >= kFewCases && !repeats_itself) return;
    const bool counts_cases = distinct_cases_.count() < std::min<uint64_t>(kFewCases, seen_.size());
    const uint64_t count = counts_cases ? distinct_cases_.count() : seen_.size();
    caveats.add(caveat::kFewDistinctInputs,
                fmt::format("only {} {} checked, in {}",
                            counted(count, counts_cases ? "distinct case" : "distinct input"),
                            count == 1 ? "was" : "were", counted(runs_, "run")));
  }

  std::optional<TestCase> make(uint64_t index, Duration timeout) {
    Referee& referee = session_.scout.referee;
    if (!inputs_) {
      std::optional<TestCase> test_case = referee.generate(generator_seed(index), timeout);
      if (!test_case) ++discarded_;
      return test_case;
    }
    if (const Strings& repeated = session_.problem.repeated_inputs; index < repeated.size())
      return referee.answers.attach(Content(repeated[index]), 1, timeout);
    if (inputs_->weight(index) >= too_heavy_) return std::nullopt;
    std::optional<Input> input = inputs_->make(index);
    Effort effort;
    if (input) input = referee.filter.keep_legal_cases(std::move(*input), kFilterRunsInSearch, effort);
    discarded_ += effort.discarded;
    if (!input) return std::nullopt;
    const Content text(std::move(input->text));
    if (session_.problem.may_make_illegal_inputs) return answer_guessed(index, text, input->cases);
    if (referee.inputs.run_validators(text)) {
      ++discarded_;
      ++invalid_;
      return std::nullopt;
    }
    return referee.answers.attach(text, input->cases, timeout);
  }

  /// An input that the reference cannot finish may be illegal, so the solution is not held to it.
  std::optional<TestCase> answer_guessed(uint64_t index, const Content& text, uint64_t cases) {
    constexpr uint64_t kTooLightToBeSlow = 4;
    TestCase test_case = session_.scout.referee.answers.attach(text, cases, kReferenceTimeout);
    if (test_case.answer) return test_case;
    ++discarded_;
    const uint64_t weight = inputs_->weight(index);
    const std::lock_guard lock(mutex_);
    if (weight > kTooLightToBeSlow) too_heavy_ = std::min(too_heavy_.load(), weight);
    return std::nullopt;
  }

  Next step(uint64_t index, TimeoutGate::Place& place) {
    if (index > 0 && deadline_ && Clock::now() >= *deadline_) return Next::kNoMore;
    const std::optional<TestCase> test_case = make(index, index == 0 ? first_timeout() : kReferenceTimeout);
    if (!test_case) return Next::kContinue;
    const auto run_in_turn = [&](const TestCase& piece, const Limits& limits) {
      return place.judge_once(session_.scout.referee, *build_.program, piece, limits);
    };
    TestOutcome runs;
    std::optional<Failure> failure =
        judge_in_search(session_, *build_.program, *test_case, runs,
                        {.deadline = deadline_, .first_run = run_in_turn, .time_out = time_out_});
    if (failure && !inputs_ && !session_.scout.confirms_generated(test_case->input, generator_seed(index)))
      return step(index, place);

    if (!runs.was_run) return Next::kContinue;  // The budget ran out first.
    if (index == 0 && !failure && !runs.was_checked && !session_.problem.has_reference())
      throw UsageError(
          "stress needs answers, and so does the checker: name a reference in the spec, or pass --against");
    const std::string input = Hash().add(test_case->input).hex();

    const std::lock_guard lock(mutex_);
    tally_.merge(runs);
    ++runs_;
    if (runs.was_checked && seen_.size() < kMostCounted && seen_.insert(hash64(input, 0)).second)
      distinct_cases_.add(test_case->input);
    if (runs.unchecked > 0 && !failure) ++unanswered_;
    if (!test_case->answer && inputs_ && session_.problem.has_reference())
      too_heavy_ = std::min(too_heavy_.load(), inputs_->weight(index));
    const double elapsed = in_seconds(Clock::now() - started_);
    session_.settings.progress(
        fmt::format("seed {}: {}, {} a second", session_.settings.seed, counted(tally_.cases, "case"),
                    with_commas(static_cast<uint64_t>(static_cast<double>(tally_.cases) / elapsed))),
        budget_.time ? elapsed / in_seconds(*budget_.time)
                     : static_cast<double>(runs_) / static_cast<double>(budget_.runs));
    if (!failure) return Next::kContinue;
    place.end_suite();
    if (index < failed_run_) {
      failed_run_ = index;
      failed_input_ = input;
      failure_ = std::move(failure);
    }
    return Next::kStop;
  }

  Session& session_;
  const Build& build_;
  const SearchBudget& budget_;
  TimeOut time_out_;
  TimeoutGate gate_;
  std::optional<StressInputs> inputs_;
  Clock::time_point started_;
  std::optional<Clock::time_point> deadline_;
  std::atomic<uint64_t> too_heavy_ = kUnbounded;
  std::mutex mutex_;
  TestOutcome tally_{.name = kSearchName, .is_sweep = true};
  uint64_t runs_ = 0;
  uint64_t unanswered_ = 0;
  std::atomic<uint64_t> discarded_ = 0;
  /// Of those, by a validator.
  std::atomic<uint64_t> invalid_ = 0;
  /// Hashes of the inputs that were checked.
  std::unordered_set<uint64_t> seen_;
  DistinctCases distinct_cases_{session_.problem};
  std::string failed_input_;
  uint64_t failed_run_ = kUnbounded;
  std::optional<Failure> failure_;
};

}  // namespace

SearchResult search_for_failure(Session& session, const Build& build, const SearchBudget& budget,
                                TimeOut time_out) {
  return Search(session, build, budget, time_out).run();
}

}  // namespace prejudge
