#include <unordered_set>

#include "common/hash.h"
#include "grader/judge/input_programs.h"
#include "grader/search/guided_inputs.h"
#include "grader/search/search.h"
#include "testgen/groups/stress_inputs.h"

namespace prejudge {
namespace {

/// To pick the legal cases out of an input that the filter refuses.
constexpr uint64_t kFilterRunsInSearch = 8;
/// Beyond this, further inputs are not told apart, so that memory stays bounded.
constexpr size_t kMostCounted = 100'000;
/// A search says little if it saw fewer cases than this, or kept repeating fewer inputs than that.
constexpr uint64_t kFewCases = 10;
constexpr uint64_t kFewInputs = 1000;

/// From the generator or the format. It leaves out inputs as large as one that the reference could not
/// answer.
class FreshInputs : public InputSequence {
 public:
  FreshInputs(const Session& session, const Build& build, uint64_t seed, const Budget& budget)
      : session_(session), plan_(session.plan), maker_(session.oracle.maker()), seed_(seed), budget_(budget) {
    if (!plan_.inputs.generator)
      from_format_.emplace(*plan_.inputs.format, plan_.groups, seed, numbers_in_sources(session, &build));
    if (GuidedInputs::suit(plan_)) guided_.emplace(session, build, seed);
    // Outside the budget: this builds the reference, and shows that it works at all.
    first_ = make_within(0, first_timeout());
    if (first_ && !first_->answer && plan_.reference && plan_.purpose == Purpose::kStress)
      throw JudgeError("the reference runs out of time or memory on the first and smallest input");
    started_ = Clock::now();
  }

  std::optional<TestCase> make(uint64_t index) override {
    if (index == 0) return first_;
    if (std::optional<TestCase> guided = make_guided(index)) return guided;
    return make_within(index, budgets::kReferenceInSearch);
  }

  void learn(uint64_t index, const TestCase& test_case, const TestRun& run) override {
    if (index == 0 && !run.failure && !run.tally.was_checked && !plan_.reference &&
        !plan_.inputs.has_stated_bounds() && plan_.checker.program)
      throw UsageError(
          "stress needs answers, and so does the checker: name a reference in the spec, or pass --against");
    const bool is_counted =
        (run.tally.was_checked || plan_.tests_limits_only()) && seen_.size() < kMostCounted;
    if (is_counted && seen_.insert(hash64(digest_of(test_case.input), 0)).second)
      distinct_cases_.add(test_case.input);
    if (run.tally.unchecked > 0 && !run.failure) ++unanswered_;
    if (!test_case.answer && from_format_ && plan_.reference) leave_out_from(from_format_->weight(index));
    if (run.failure && index < failed_index_) {
      failed_index_ = index;
      failed_input_ = digest_of(test_case.input);
    }
    cases_ += run.tally.cases + run.tally.unchecked;
    show_progress(index);
  }

  FreshSearch sum_up(Search search) const {
    FreshSearch result{std::move(search), {}, seen_.size(), distinct_cases_.count()};
    result.run.tally.discarded = discarded_;
    note_what_was_left_out(result.caveats);
    if (!result.run.failure) warn_of_few_inputs(result.inputs_run, result.caveats);
    result.can_replay =
        result.run.failure && plan_.purpose == Purpose::kStress && is_repeatable(failed_index_);
    return result;
  }

 private:
  Duration first_timeout() const {
    const bool waits_long = plan_.purpose == Purpose::kStress && !plan_.inputs.is_guessed();
    return waits_long ? longest_reference_wait(plan_.limits) : budgets::kReferenceInSearch;
  }

  /// A comparison may ask for a number that is too much for a brute force, so the wait is brief.
  std::optional<TestCase> make_guided(uint64_t index) {
    constexpr uint64_t kMostTimeOuts = 12;
    if (!guided_ || guided_time_outs_ >= kMostTimeOuts) return std::nullopt;
    const std::optional<Input> input = guided_->make(index);
    std::optional<TestCase> test_case =
        input ? maker_.prepare(*input, budgets::kReferenceOnGuidedInput) : std::nullopt;
    if (!test_case || !test_case->is_too_much_for_reference) return test_case;
    ++guided_time_outs_;
    return std::nullopt;
  }

  std::optional<TestCase> make_within(uint64_t index, Duration timeout) {
    if (!from_format_) {
      std::optional<TestCase> test_case = maker_.generate(generator_seed(seed_, index), timeout);
      if (!test_case) ++discarded_;
      return test_case;
    }
    if (index < plan_.inputs.generator_outputs.size()) {
      TestCase printed = maker_.answers.attach(Content(plan_.inputs.generator_outputs[index]), 1, timeout);
      printed.is_given = true;
      return printed;
    }
    if (from_format_->weight(index) >= too_heavy_) return std::nullopt;
    std::optional<Input> input = from_format_->make(index);
    Effort effort;
    if (input) input = maker_.filter.keep_legal_cases(std::move(*input), kFilterRunsInSearch, effort);
    discarded_ += effort.discarded;
    if (!input) return std::nullopt;

    const Content text(std::move(input->text));
    if (plan_.inputs.is_guessed()) return answer_guessed(index, text, input->cases);
    if (!maker_.inputs.run_validators(text)) return maker_.answers.attach(text, input->cases, timeout);
    ++discarded_;
    ++invalid_;
    return std::nullopt;
  }

  /// An input that the reference cannot finish may be illegal, so the solution is not held to it.
  std::optional<TestCase> answer_guessed(uint64_t index, const Content& text, uint64_t cases) {
    constexpr uint64_t kTooLightToBeSlow = 4;
    TestCase test_case = maker_.answers.attach(text, cases, budgets::kReferenceInSearch);
    if (test_case.answer || !plan_.reference) return test_case;
    ++discarded_;
    if (const uint64_t weight = from_format_->weight(index); weight > kTooLightToBeSlow)
      leave_out_from(weight);
    return std::nullopt;
  }

  void leave_out_from(uint64_t weight) {
    const std::lock_guard lock(mutex_);
    too_heavy_ = std::min(too_heavy_.load(), weight);
  }

  void show_progress(uint64_t index) const {
    const double elapsed = in_seconds(Clock::now() - started_);
    const auto rate = static_cast<uint64_t>(static_cast<double>(cases_) / elapsed);
    const double of_time = budget_.time ? elapsed / in_seconds(*budget_.time) : 0;
    const double of_runs = static_cast<double>(index) / static_cast<double>(budget_.runs);
    session_.status.show_progress(
        fmt::format("seed {}: {}, {} a second", seed_, counted(cases_, "case"), with_commas(rate)),
        std::max(of_time, of_runs));
  }

  /// Whether the generator prints the same for one seed, and not for all. One that is seeded by the clock
  /// repeats itself for a second.
  bool is_repeatable(uint64_t index) const {
    constexpr uint64_t kTries = 3;
    if (from_format_) return plan_.inputs.generator_outputs.empty();
    const auto printed = [&](uint64_t run) {
      return digest_of(session_.referee.maker.inputs.run_generator(generator_seed(seed_, run)));
    };
    try {
      bool varies = false;
      for (uint64_t i = 1; i <= kTries; ++i) {
        varies = varies || printed(index + i) != failed_input_;
        if (printed(index) != failed_input_) return false;
      }
      return varies;
    } catch (const JudgeError&) {
      return false;
    }
  }

  void note_what_was_left_out(Caveats& caveats) const {
    maker_.inputs.note_skipped_validators(caveats);
    const char* larger = too_heavy_ != kUnbounded ? "; larger ones were left out" : "";
    if (plan_.tests_limits_only()) {
      caveats.add(
          caveat::kUncheckedAnswers,
          "no answer to a generated input was checked, only limits and crashes: there is no reference");
    } else if (unanswered_ > 0) {
      const char* why =
          plan_.reference ? "the reference was too slow for" : "the checker gave no decision on";
      caveats.add(caveat::kUncheckedAnswers, "{} {}, whose answers went unchecked{}", why,
                  counted(unanswered_, "input"), larger);
    } else if (too_heavy_ != kUnbounded) {
      caveats.add(caveat::kTestsNotRun, "the reference was too slow for an input{}", larger);
    }
    if (invalid_ == 0) return;
    caveats.add(caveat::kInputsDiscarded, "the validator refused {} that the spec's 'input' allows",
                counted(invalid_, "input"));
  }

  void warn_of_few_inputs(uint64_t runs, Caveats& caveats) const {
    const bool repeats_itself = seen_.size() < kFewInputs && 4 * seen_.size() <= runs;
    if (distinct_cases_.count() >= kFewCases && !repeats_itself) return;
    const bool counts_cases = distinct_cases_.count() < std::min<uint64_t>(kFewCases, seen_.size());
    const uint64_t count = counts_cases ? distinct_cases_.count() : seen_.size();
    caveats.add(caveat::kFewDistinctInputs, "only {} {} checked, in {}",
                counted(count, counts_cases ? "distinct case" : "distinct input"),
                count == 1 ? "was" : "were", counted(runs, "run"));
  }

  const Session& session_;
  const JudgePlan& plan_;
  TestMaker& maker_;
  uint64_t seed_;
  const Budget& budget_;
  std::optional<StressInputs> from_format_;
  std::optional<GuidedInputs> guided_;
  std::optional<TestCase> first_;
  Clock::time_point started_;

  std::mutex mutex_;
  std::atomic<uint64_t> too_heavy_ = kUnbounded;
  std::atomic<uint64_t> guided_time_outs_ = 0;
  std::atomic<uint64_t> discarded_ = 0;
  /// Of those, by a validator.
  std::atomic<uint64_t> invalid_ = 0;

  uint64_t failed_index_ = kUnbounded;
  std::string failed_input_;
  uint64_t cases_ = 0;
  uint64_t unanswered_ = 0;
  /// Hashes of the inputs that were checked.
  std::unordered_set<uint64_t> seen_;
  DistinctCases distinct_cases_{plan_.inputs.format.get()};
};

}  // namespace

FreshSearch search_fresh_inputs(const Session& session, const Build& build, uint64_t seed,
                                const Budget& budget) {
  FreshInputs inputs(session, build, seed, budget);
  return inputs.sum_up(search(session, *build.program, inputs, budget));
}

}  // namespace prejudge
