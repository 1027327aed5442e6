#include "grader/workflow/judge.h"

#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/workflow/explain/findings.h"
#include "grader/workflow/investigate.h"
#include "grader/workflow/last_failure.h"
#include "grader/workflow/untimed.h"

namespace prejudge {
namespace {

/// The CPU time that the dense remainder of one sweep may take.
constexpr Duration kDenseBudget = 2s;

class SuiteRun {
 public:
  SuiteRun(Session& session, Suite& suite, const Build& build, unsigned jobs)
      : session_(session), suite_(suite), build_(build), jobs_(jobs), results_(suite.tests().size()) {}

  /// Returns the first failure in the suite's order.
  std::optional<Failure> run(Outcome& outcome) {
    const std::vector<Suite::Test>& tests = suite_.tests();
    size_t end = tests.size();
    if (session_.settings.keep_going) {
      run_where([&](size_t i) { return !tests[i].is_sweep; });
      // A solution that is too slow would take hours over a sweep, one case at a time.
      const auto too_slow = std::find_if(results_.begin(), results_.end(), [](const auto& result) {
        return result && result->verdict == Verdict::kTLE;
      });
      const auto limit = static_cast<size_t>(too_slow - results_.begin());
      run_where([&](size_t i) { return tests[i].is_sweep && i < limit; });
      if (std::any_of(results_.begin(), results_.end(), [](const auto& result) { return !result; }))
        outcome.note("the sweeps after the first time-out were not run");
    } else if (const std::optional<uint64_t> stopped = run_where([](size_t) { return true; })) {
      end = *stopped + 1;
    }
    outcome.tests.reserve(outcome.tests.size() + end);
    for (size_t i = 0; i < end; ++i) {
      if (std::optional<TestOutcome>& result = results_[i]) outcome.tests.push_back(std::move(*result));
    }
    return std::move(first_failure_);
  }

 private:
  std::optional<uint64_t> run_where(const std::function<bool(size_t)>& wanted) {
    return run_in_order(results_.size(), jobs_, [&](uint64_t index) {
      if (!wanted(index)) return Next::kContinue;
      const Suite::Test& test = suite_.tests()[index];
      session_.settings.progress("test " + test.name,
                                 static_cast<double>(index) / static_cast<double>(results_.size()));
      TestOutcome tally{.name = test.name, .is_sweep = test.is_sweep};
      std::optional<Failure> failure = run_test(index, tally);
      const std::lock_guard lock(mutex_);
      results_[index] = std::move(tally);
      if (!failure) return Next::kContinue;
      if (index < first_failed_) {
        first_failed_ = index;
        first_failure_ = std::move(failure);
      }
      return session_.settings.keep_going ? Next::kContinue : Next::kStop;
    });
  }

  std::optional<Failure> run_test(size_t index, TestOutcome& tally) {
    const Suite::Test& test = suite_.tests()[index];
    Duration spent{};
    Duration last{};
    for (size_t part = 0; part < test.parts(); ++part) {
      if (part > 0 && !is_affordable(*test.planned, part, spent, last, tally)) {
        tally.cut_short = true;
        break;
      }
      last = {};
      for (const Challenge& challenge : suite_.challenges(index, part)) {
        TestOutcome runs;
        const auto started = Clock::now();
        std::optional<Failure> failure =
            test.is_sweep
                ? judge_untimed(session_.referee, *build_.program, challenge, runs,
                                part > 0
                                    ? std::optional(started + 2 * session_.problem.limits.time + kDenseBudget)
                                    : std::nullopt)
                : judge_timed(session_.referee, *build_.program, challenge, runs);
        tally.merge(runs);
        if (failure) return failure;
        last += runs.total_cpu;
        tally.cut_short = tally.cut_short || runs.cases + runs.unchecked < challenge.cases;
      }
      if (part > 0) spent += last;
    }
    return std::nullopt;
  }

  /// Predicts a part's CPU time from the part before it.
  static bool is_affordable(const PlannedTest& test, size_t part, Duration spent, Duration last,
                            const TestOutcome& tally) {
    const auto predicted =
        last * static_cast<int64_t>(test.part_size(part)) / static_cast<int64_t>(test.part_size(part - 1));
    return tally.unchecked == 0 && !tally.cut_short && spent + predicted <= kDenseBudget;
  }

  Session& session_;
  Suite& suite_;
  const Build& build_;
  unsigned jobs_;
  std::mutex mutex_;
  std::vector<std::optional<TestOutcome>> results_;
  size_t first_failed_ = SIZE_MAX;
  std::optional<Failure> first_failure_;
};

void add_remarks(const Session& session, Outcome& outcome) {
  Strings cut_short;
  Strings unchecked;
  const TestOutcome* slowest = nullptr;
  for (const TestOutcome& test : outcome.tests) {
    if (test.cut_short && test.unchecked == 0) cut_short.push_back(test.name);
    if (test.unchecked > 0) unchecked.push_back(test.name);
    if (!test.is_sweep && (slowest == nullptr || test.cpu > slowest->cpu)) slowest = &test;
  }
  if (!cut_short.empty()) {
    outcome.note(
        fmt::format("the solution is slow, so these sweeps were cut short after their fixed core: {}",
                    join(cut_short, ", ")));
  }
  if (!unchecked.empty()) {
    const size_t count = unchecked.size();
    unchecked.resize(std::min<size_t>(count, 8));
    outcome.note(fmt::format(
        "the answer went unchecked on {} ({}{}), which ran against the limits only: {}",
        counted(count, "test"), join(unchecked, ", "), count > unchecked.size() ? ", ..." : "",
        session.problem.has_reference() ? "the reference is too slow there" : "the spec names no reference"));
  }
  if (outcome.verdict == Verdict::kAC && slowest != nullptr && slowest->cpu > outcome.limits.time / 2) {
    outcome.diagnostics.push_back(
        {Diagnostic::Kind::kWarning,
         fmt::format("test {} used more than half of the time limit ({} of {}); a slower judge may say TLE",
                     slowest->name, format_duration(slowest->cpu), format_duration(outcome.limits.time))});
  }
}

void examine(Session& session, Suite& suite, const Build& build, unsigned jobs, Outcome& outcome) {
  outcome.planned_tests = suite.tests().size();
  std::optional<Failure> failure;
  if (const std::optional<Challenge> saved = recall_failure(session, outcome.solution)) {
    ++outcome.planned_tests;
    failure = judge_timed(session.referee, *build.program, *saved,
                          outcome.tests.emplace_back(TestOutcome{.name = "last-failure"}));
  }
  if (!failure || session.settings.keep_going) {
    std::optional<Failure> in_suite = SuiteRun(session, suite, build, jobs).run(outcome);
    if (!failure) failure = std::move(in_suite);
  }
  bool any_checked = false;
  for (const TestOutcome& test : outcome.tests) {
    outcome.cases += test.cases;
    any_checked = any_checked || test.cases > 0 || (test.unchecked == 0 && !session.problem.files.empty());
    if (test.verdict != Verdict::kAC && outcome.failed_test.empty()) outcome.failed_test = test.name;
  }
  if (failure) {
    investigate(session, build, std::move(*failure), jobs, outcome);
  } else if (!any_checked && !session.problem.has_reference()) {
    throw UsageError(
        "no answer could be checked: the problem has neither a reference nor a test with an answer");
  } else if (!any_checked) {
    throw JudgeError("no answer could be checked: the reference is too slow on every test");
  } else if (session.settings.sanitize) {
    sanitize_suite(session, suite, build, jobs, outcome);
  }
  add_remarks(session, outcome);
}

}  // namespace

Outcome judge_solution(Session& session, Suite& suite, const fs::path& solution, unsigned jobs) {
  return session.assess(
      solution, [&](const Build& build, Outcome& outcome) { examine(session, suite, build, jobs, outcome); });
}

Outcome judge_solution(Session& session, const fs::path& solution) {
  Suite suite(session, false);
  std::optional<Background> preparing;
  if (session.settings.jobs > 1) preparing.emplace([&] { suite.prepare(); });
  return session.assess(solution, [&](const Build& build, Outcome& outcome) {
    if (!session.problem.reference) preparing.reset();
    examine(session, suite, build, session.settings.jobs, outcome);
  });
}

}  // namespace prejudge
