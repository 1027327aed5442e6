#include "grader/workflow/closing_search.h"

#include "common/parallel.h"
#include "common/units.h"
#include "grader/judge/distinct_cases.h"
#include "grader/workflow/judge_in_search.h"
#include "grader/workflow/search.h"
#include "grader/workflow/timeout_gate.h"
#include "grader/workflow/written_numbers.h"

namespace prejudge {
namespace {

/// A net for a language that starts slowly. Where a grade depends on it, it is far wider.
constexpr Duration kLongestSearch = 10s;
constexpr Duration kLongestGradedSearch = 300s;

class ClosingSearch {
 public:
  ClosingSearch(Session& session, Suite& suite, const Build& build, TimeOut time_out, Outcome& outcome)
      : session_(session),
        suite_(suite),
        build_(build),
        time_out_(time_out),
        outcome_(outcome),
        has_failed_(std::ranges::any_of(
            outcome.tests, [](const TestOutcome& test) { return test.verdict != Verdict::kAC; })) {}

  std::optional<Failure> run(unsigned jobs) {
    if (!is_anything_at_stake()) return std::nullopt;
    session_.settings.progress("trying small inputs", std::nullopt);
    inputs_ =
        &suite_.closing_inputs(numbers_in_sources(session_, session_.settings.is_graded ? nullptr : &build_));
    deadline_ = Clock::now() + longest();
    for (uint64_t next = 0; next < inputs_->size() && is_anything_at_stake();) {
      std::optional<Finding> finding = find_from(next, jobs);
      if (!finding) break;
      next = finding->index + 1;
      charge(std::move(*finding));
    }
    conclude();
    return std::move(failure_);
  }

 private:
  struct Finding {
    uint64_t index;
    Failure failure;
  };

  Duration longest() const { return session_.settings.is_graded ? kLongestGradedSearch : kLongestSearch; }

  bool has_points(size_t subtask) const {
    return session_.problem.subtasks[subtask].globs.empty() && outcome_.grade.subtasks[subtask].score > 0;
  }

  bool is_anything_at_stake() const {
    for (size_t i = 0; i < session_.problem.subtasks.size(); ++i) {
      if (has_points(i)) return true;
    }
    return !has_failed_;
  }

  /// Nothing if it is not to be run.
  std::optional<TestCase> test_case_at(uint64_t index) {
    const ClosingInputs::Entry* entry = inputs_->get(index);
    if (entry == nullptr) return std::nullopt;
    if (has_failed_ && std::ranges::none_of(entry->subtasks, [&](size_t each) { return has_points(each); }))
      return std::nullopt;
    TestCase test_case = entry->test_case;
    // A checker's points are out of those of the first subtask that holds a test.
    if (!entry->subtasks.empty())
      test_case.checker = std::get<ScoreGroup>(suite_.scoring()->parts[entry->subtasks[0]].kind).checker;
    return test_case;
  }

  std::optional<Finding> find_from(uint64_t first, unsigned jobs) {
    TimeoutGate turns;
    std::vector<TestOutcome> runs(inputs_->size() - first);
    std::vector<std::optional<Failure>> failures(runs.size());
    const std::optional<uint64_t> failed = run_in_order(runs.size(), jobs, [&](uint64_t offset) {
      TimeoutGate::Place place(turns, offset);
      if (Clock::now() > deadline_) {
        is_cut_short_ = true;
        return Next::kNoMore;
      }
      failures[offset] = judge(first + offset, place, runs[offset]);
      if (!failures[offset]) return Next::kContinue;
      place.end_suite();
      return Next::kStop;
    });
    // What other cores had finished beyond the failure must not show.
    for (const TestOutcome& each : std::span(runs).first(failed ? *failed + 1 : runs.size())) {
      if (each.was_run) tally_.merge(each);
      if (each.was_run) ++inputs_run_;
    }
    return failed ? std::optional(Finding{first + *failed, std::move(failures[*failed].value())})
                  : std::nullopt;
  }

  std::optional<Failure> judge(uint64_t index, TimeoutGate::Place& place, TestOutcome& runs) {
    const std::optional<TestCase> test_case = test_case_at(index);
    if (!test_case) return std::nullopt;
    const auto run_in_turn = [&](const TestCase& piece, const Limits& limits) {
      return place.judge_once(session_.scout.referee, *build_.program, piece, limits);
    };
    std::optional<Failure> failure = judge_in_search(session_, *build_.program, *test_case, runs,
                                                     {.first_run = run_in_turn, .time_out = time_out_});
    if (!failure || !session_.problem.generator) return failure;
    if (session_.scout.confirms_generated(test_case->input, inputs_->generator_seed(index))) return failure;
    runs = {};
    return std::nullopt;
  }

  void charge(Finding finding) {
    const Judgement& judgement = finding.failure.judgement;
    size_t first_charged = SIZE_MAX;
    for (const size_t subtask : inputs_->get(finding.index)->subtasks) {
      if (outcome_.grade.subtasks[subtask].verdict == Verdict::kAC)
        first_charged = std::min(first_charged, subtask);
      outcome_.grade.add_to_subtask(subtask, {tally_.name, judgement.verdict, judgement.award});
    }
    has_failed_ = true;
    if (failure_ && first_charged >= subtask_of_failure_) return;
    subtask_of_failure_ = first_charged;
    failure_ = std::move(finding.failure);
  }

  /// Where the guess cannot take over from such a generator, as in a batch.
  void note_repeating_generator() {
    constexpr uint64_t kFewCases = 3;
    DistinctCases distinct(session_.problem);
    for (uint64_t index = 0; index < inputs_->size(); ++index) {
      if (const ClosingInputs::Entry* entry = inputs_->get(index)) distinct.add(entry->test_case.input);
    }
    if (inputs_run_ <= 4 * kFewCases || distinct.count() > kFewCases) return;
    outcome_.caveats.add(
        caveat::kFewDistinctInputs,
        "the generator prints the same few inputs whatever its seed: seed it with its argument");
  }

  void conclude() {
    if (session_.problem.generator && !has_failed_ && !is_cut_short_) note_repeating_generator();
    if (is_cut_short_ && !failure_) {
      outcome_.caveats.add(
          caveat::kSearchCutShort,
          fmt::format(
              "the search after the tests was stopped after {}, with {} of its {} tried; stress goes further",
              format_duration(longest()), inputs_run_, counted(inputs_->size(), "input")));
    }
    if (!failure_ && inputs_->was_reference_too_slow())
      tally_.lightened = "without inputs that are too much for the reference";
    tally_.verdict = failure_ ? failure_->judgement.verdict : Verdict::kAC;
    if (failure_) tally_.award = failure_->judgement.award;
    if (tally_.was_run) outcome_.tests.push_back(tally_);
  }

  Session& session_;
  Suite& suite_;
  const Build& build_;
  TimeOut time_out_;
  Outcome& outcome_;
  bool has_failed_;
  ClosingInputs* inputs_ = nullptr;
  Clock::time_point deadline_;
  std::atomic<bool> is_cut_short_ = false;
  TestOutcome tally_{.name = kSearchName, .is_sweep = true};
  uint64_t inputs_run_ = 0;
  std::optional<Failure> failure_;
  size_t subtask_of_failure_ = SIZE_MAX;
};

}  // namespace

std::optional<Failure> search_after_suite(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                          TimeOut time_out, Outcome& outcome) {
  const Problem& problem = session.problem;
  const auto is_unchecked = [](const TestOutcome& test) { return test.unchecked > 0; };
  // The suite has shown that the checker needs an answer.
  if (!problem.has_reference() && std::ranges::any_of(outcome.tests, is_unchecked)) return std::nullopt;
  return ClosingSearch(session, suite, build, time_out, outcome).run(jobs);
}

}  // namespace prejudge
