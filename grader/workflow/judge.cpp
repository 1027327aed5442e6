#include "grader/workflow/judge.h"

#include "common/hash.h"
#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/explain/sanitizers.h"
#include "grader/workflow/closing_search.h"
#include "grader/workflow/investigate.h"
#include "grader/workflow/last_failure.h"
#include "grader/workflow/search.h"
#include "grader/workflow/second_looks.h"
#include "grader/workflow/suite_run.h"
#include "grader/workflow/time_limit.h"

namespace prejudge {
namespace {

void remark_on_time(Outcome& outcome) {
  const TestOutcome* slowest = nullptr;
  for (const TestOutcome& test : outcome.tests) {
    if (!test.is_sweep && (slowest == nullptr || test.cpu > slowest->cpu)) slowest = &test;
  }
  const Limits& limits = outcome.limits;
  const bool is_near =
      outcome.verdict == Verdict::kAC && slowest != nullptr && slowest->cpu > limits.time / 2;
  if (is_near) {
    outcome.diagnostics.push_back(Diagnostic::warning(
        code::kNearTimeLimit,
        fmt::format("test {} used more than half of the time limit ({} of {}); a slower judge may say TLE",
                    slowest->name, format_duration(slowest->cpu), format_duration(limits.time))));
  }
  if (limits.time_origin == Limits::TimeOrigin::kDefault &&
      (is_near || outcome.apparent_verdict() == Verdict::kTLE)) {
    outcome.caveats.add(
        caveat::kAssumedTimeLimit,
        fmt::format("the problem states no time limit: {} is assumed unless --time-limit is given",
                    format_duration(limits.time)));
  }
}

void note_tests_not_judged(const Session& session, Suite& suite, Outcome& outcome) {
  const Problem& problem = session.problem;
  note_tests_in_no_subtask(suite, outcome.caveats);
  note_tests_left_out(problem, outcome.caveats);
  Strings empty;
  for (const TestOutcome& test : outcome.tests) {
    if (!test.was_run) empty.push_back(test.name);
  }
  if (!empty.empty())
    outcome.caveats.add(caveat::kEmptyTest,
                        "these tests hold no legal case, and so ran nothing: " + listed(empty));
  if (std::any_of(problem.files.begin(), problem.files.end(),
                  [](const TestFile& file) { return file.answer.empty(); }))
    session.note_skipped_validators(outcome.caveats);
}

/// Throws unless a solution that failed no test has really passed one.
void require_checked_answers(const Problem& problem, const std::vector<TestOutcome>& tests) {
  const auto is_checked_file = [&](const TestOutcome& test) {
    return test.was_checked && std::ranges::count(problem.files, test.name, &TestFile::name) > 0;
  };
  bool any_checked = std::ranges::any_of(tests, is_checked_file);
  for (const TestOutcome& test : tests) {
    const auto file =
        test.was_checked ? problem.files.end() : std::ranges::find(problem.files, test.name, &TestFile::name);
    if (file != problem.files.end() && !problem.has_reference()) {
      throw UsageError(
          fmt::format("{} has no answer, and the checker gives no decision without one: put a .out or .ans "
                      "file beside it, or name a reference",
                      file->input));
    }
    any_checked = any_checked || test.cases > 0;
  }
  if (any_checked) return;
  if (std::ranges::any_of(tests, [](const TestOutcome& test) { return test.unsteady > 0; }))
    throw JudgeError(
        "no answer could be checked: the reference does not repeat its answers. It may read uninitialised "
        "memory, or draw random numbers");
  if (std::none_of(tests.begin(), tests.end(), [](const TestOutcome& test) { return test.unchecked > 0; }))
    throw UsageError("no answer could be checked: no test holds a case");
  if (problem.has_reference())
    throw JudgeError("no answer could be checked: the reference is too slow on every test");
  throw UsageError(
      "no answer could be checked: the problem has neither a reference nor a test with an answer");
}

/// Adds its runs to the outcome as one more test.
std::optional<Failure> search_briefly(Session& session, const Build& build, TimeOut time_out,
                                      Outcome& outcome) {
  const SearchBudget budget{.time = 3s, .runs = 1000, .needs_first_answer = false};
  SearchResult result = search_for_failure(session, build, budget, time_out);
  outcome.tests.push_back(result.tally);
  outcome.caveats.add_all(result.caveats);
  return std::move(result.failure);
}

std::vector<Mark> marks_of(const std::vector<TestOutcome>& tests) {
  std::vector<Mark> marks;
  marks.reserve(tests.size());
  for (const TestOutcome& test : tests) marks.push_back(test.mark());
  return marks;
}

/// Returns the failure that the verdict is to be of: that of the tests, unless the search finds an earlier
/// one.
std::optional<Failure> add_search(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                  TimeOut time_out, std::optional<Failure> of_tests, Outcome& outcome) {
  const Problem& problem = session.problem;
  std::optional<Failure> found;
  if (problem.searches_after_suite()) {
    found = search_after_suite(session, suite, build, jobs, time_out, outcome);
  } else if (problem.has_improvised_search && !of_tests) {
    found = search_briefly(session, build, time_out, outcome);
  }
  const std::vector<SubtaskGrade>& subtasks = outcome.grade.subtasks;
  const auto first_failed =
      std::ranges::find_if(subtasks, [](const SubtaskGrade& each) { return each.verdict != Verdict::kAC; });
  const bool comes_first = first_failed != subtasks.end() && first_failed->failed_test == kSearchName;
  if (!found || (of_tests && !comes_first)) return of_tests;
  outcome.failed_test = kSearchName;
  return found;
}

/// Returns the failure that the verdict is to be of. `replayed` is the run on the input that failed last
/// time.
std::optional<Failure> add_replay(const Problem& problem, Failure replayed, std::optional<Failure> of_tests,
                                  Outcome& outcome) {
  const bool failed_again = replayed.judgement.verdict != Verdict::kAC;
  if (failed_again && of_tests) {
    // What happens to be in the cache changes neither the suite's verdict, nor how sure that is.
    const bool is_alike = of_tests->judgement.verdict == replayed.judgement.verdict;
    if (!is_alike || problem.is_scored() || problem.has_guessed_format()) return of_tests;
    replayed.judgement.awaits_repeat = false;  // Two time-outs confirm each other.
    if (Hash().add(replayed.test_case.input).hex() == Hash().add(of_tests->test_case.input).hex())
      replayed.test_case.scaled_down = of_tests->test_case.scaled_down;
  }
  ++outcome.planned_tests;
  TestOutcome& test = *outcome.tests.insert(outcome.tests.begin(), {.name = "last-failure"});
  test.add(replayed.test_case, replayed.judgement);
  if (!failed_again) return of_tests;
  outcome.failed_test = test.name;
  return replayed;
}

/// Up to this many tests beside a solution are taken for its statement's samples.
bool has_only_samples(const Problem& problem) {
  constexpr size_t kMostPrinted = 12;
  if (problem.generates_tests()) return false;
  const bool are_few_beside =
      problem.is_around_solution && !problem.is_package && problem.files.size() <= kMostPrinted;
  return are_few_beside || std::ranges::none_of(problem.files, &TestFile::is_secret);
}

/// False if a time-out that was left for later did not hold. The outcome is then of no use.
bool try_examining(Session& session, Suite& suite, const Build& build, unsigned jobs, TimeOut time_out,
                   Outcome& outcome) {
  const Problem& problem = session.problem;
  const bool has_search = problem.searches_after_suite() || problem.has_improvised_search;
  outcome.planned_tests = suite.tests().size() + (has_search ? 1 : 0);
  std::optional<Failure> replayed = replay_last_failure(session, outcome.solution, *build.program, time_out);
  const bool failed_again = replayed && replayed->judgement.verdict != Verdict::kAC;

  std::optional<Failure> failure = problem.is_scored()
                                       ? run_subtasks(session, suite, build, jobs, outcome)
                                       : run_suite(session, suite, build, jobs, time_out, outcome);
  const auto first_failed = std::ranges::find_if(
      outcome.tests, [](const TestOutcome& test) { return test.verdict != Verdict::kAC; });
  if (first_failed != outcome.tests.end()) outcome.failed_test = first_failed->name;
  // A score must not depend on what is in the cache.
  if (!failed_again || problem.is_scored())
    failure = add_search(session, suite, build, jobs, time_out, std::move(failure), outcome);
  if (!failure && !failed_again) require_checked_answers(problem, outcome.tests);
  if (!problem.is_scored()) outcome.grade = grade_plainly(problem, marks_of(outcome.tests));
  if (replayed) failure = add_replay(problem, std::move(*replayed), std::move(failure), outcome);
  for (const TestOutcome& test : outcome.tests) outcome.cases += test.cases;
  note_tests_not_judged(session, suite, outcome);

  if (failure) {
    if (!investigate(session, build, std::move(*failure), jobs, outcome)) return false;
  } else if (outcome.grade.falls_short()) {
    outcome.verdict = Verdict::kWA;
    outcome.reason = "every output is valid, and the checker gives less than the full score for them";
    outcome.diagnostics.push_back(Diagnostic::cause(code::kPartialPoints, outcome.reason));
  } else {
    if (has_only_samples(problem)) outcome.reach = "only the samples";
    look_again_at_accepted(session, suite, build, jobs, outcome);
  }
  remark_on_time(outcome);
  return true;
}

void examine(Session& session, Suite& suite, const Build& build, unsigned jobs, Outcome& outcome) {
  examine_until_certain(session, outcome, [&](TimeOut time_out) {
    return try_examining(session, suite, build, jobs, time_out, outcome);
  });
}

/// A limit that is only assumed decides nothing that the package's own way of setting one would not.
Outcome with_time_limit_checked(Session& session, Outcome outcome, unsigned jobs) {
  const Limits& limits = session.problem.limits;
  if (!rests_on_assumed_time(session.problem, outcome)) return outcome;
  throw_if_cancelled();
  const std::optional<Problem> timed = with_inferred_time_limit(session);
  if (!timed || timed->limits.time == limits.time) return outcome;
  if (!has_time_out(outcome) && slowest_timed_test(outcome) <= timed->limits.time) return outcome;
  Session with_limit(*timed, session);
  Suite suite(with_limit, Suite::Use::kOnce);
  return judge_solution(with_limit, suite, outcome.solution, jobs);
}

Outcome concluded(Session& session, Outcome outcome, unsigned jobs) {
  if (outcome.verdict == Verdict::kCE) outcome.grade = grade_of_nothing(session.problem, Verdict::kCE);
  if (outcome.verdict == Verdict::kJE)
    outcome.grade = {.max_score = grade_of_nothing(session.problem, Verdict::kJE).max_score};
  if (session.settings.is_graded && outcome.grade.rests_on_unchecked_test()) outcome.grade.score.reset();
  return with_time_limit_checked(session, std::move(outcome), jobs);
}

}  // namespace

void note_tests_left_out(const Problem& problem, Caveats& caveats) {
  constexpr size_t kMostNamed = 20;
  if (problem.left_out.empty()) return;
  caveats.add(caveat::kTestsLeftOut,
              "these look like tests, and were left out: " + listed(problem.left_out, kMostNamed));
}

void note_tests_in_no_subtask(Suite& suite, Caveats& caveats) {
  const Strings names = suite.tests_in_no_subtask();
  if (!names.empty())
    caveats.add(caveat::kTestInNoSubtask,
                "these tests are in no subtask, so failing them costs no points: " + listed(names));
}

Outcome judge_solution(Session& session, Suite& suite, const fs::path& solution, unsigned jobs) {
  Outcome outcome = assess(session, solution, [&](const Build& build, Outcome& result) {
    examine(session, suite, build, jobs, result);
  });
  return concluded(session, std::move(outcome), jobs);
}

Outcome judge_solution(Session& session, const fs::path& solution) {
  const unsigned jobs = session.settings.jobs;
  Suite suite(session, Suite::Use::kOnce);
  std::optional<Background> preparing;
  if (jobs > 1) preparing.emplace([&] { suite.prepare(); });
  Outcome outcome = assess(session, solution, [&](const Build& build, Outcome& result) {
    if (!session.problem.reference) preparing.reset();
    examine(session, suite, build, jobs, result);
  });
  return concluded(session, std::move(outcome), jobs);
}

}  // namespace prejudge
