#include "grader/workflow/verify_solutions.h"

#include "common/files.h"
#include "common/parallel.h"
#include "common/pattern.h"
#include "common/units.h"
#include "grader/workflow/judge.h"
#include "grader/workflow/time_limit.h"

namespace prejudge {
namespace {

using State = Check::State;
using Mismatch = std::optional<std::string>;

/// Kattis packages mark it on the first line, and older ones not at all.
bool is_python_2(const fs::path& source, const Outcome& outcome) {
  if (is_folder(source) || !is_among(source.extension().native(), {".py", ".py2"})) return false;
  const std::string text = Content::of_file(source).text(kMiB);
  if (Pattern("^#!.*python2").find(text.substr(0, text.find('\n')))) return true;
  const bool has_died = outcome.verdict == Verdict::kCE || outcome.verdict == Verdict::kRE;
  return has_died && Pattern("\\b(raw_input|xrange)\\b|(^|:)[ \t]*print +[^ (=]").find(text);
}

struct SolutionReport {
  Check check;
  /// What judging it left unchecked.
  Caveats gaps;
};

bool is_within(const std::string& scope, const std::string& name) {
  return scope.empty() || matches_glob(scope, name);
}

std::string code_of(Verdict verdict) {
  return std::string(verdict_code(verdict));
}

/// As in "WA on small-3, 30 points".
std::string summarise(const Outcome& outcome, const Problem& problem) {
  std::string text = code_of(outcome.verdict);
  if (!outcome.failed_test.empty()) text += " on " + outcome.failed_test;
  if (problem.is_scored() && outcome.grade.score)
    text += fmt::format(", {} points", format_points(*outcome.grade.score));
  return text;
}

/// What a package would call it: there, a valid output with few points is accepted.
Verdict verdict_of_whole(const Outcome& outcome, const Problem& problem) {
  if (problem.site != Site::kKattis || outcome.tests.empty()) return outcome.verdict;
  if (outcome.grade.package_verdict != Verdict::kAC) return outcome.grade.package_verdict;
  for (const TestOutcome& test : outcome.tests) {
    if (test.mark().package_verdict() != Verdict::kAC) return test.verdict;
  }
  return Verdict::kAC;
}

Mismatch hold_tests_to(const Expectation& expectation, const Outcome& outcome) {
  bool has_required = expectation.required.empty();
  bool has_message = expectation.message.empty();
  for (const TestOutcome& test : outcome.tests) {
    if (!is_within(expectation.scope, test.name)) continue;
    const std::string got = code_of(test.mark().package_verdict());
    if (!expectation.permitted.empty() && !is_among(got, expectation.permitted))
      return fmt::format("{} gives {}, and only {} may", test.name, got, join(expectation.permitted, " or "));
    has_required = has_required || is_among(got, expectation.required);
    has_message = has_message || contains(test.feedback, expectation.message);
  }
  const std::string tests = expectation.scope.empty() ? "no test" : "no test of " + expectation.scope;
  if (!has_required) return fmt::format("{} gives {}", tests, join(expectation.required, " or "));
  if (!has_message) return fmt::format("{} makes the checker say '{}'", tests, expectation.message);
  return std::nullopt;
}

Mismatch hold_score_to(const Expectation& expectation, const Grade& grade) {
  if (!expectation.score) return std::nullopt;
  std::map<std::string, double> scores;
  if (expectation.scope.empty() && grade.score) scores["it"] = *grade.score;
  for (const auto& [name, score] : grade.group_scores) {
    // The groups within one that is matched are not meant.
    const bool is_meant = matches_glob(expectation.scope, name) &&
                          !matches_glob(expectation.scope, fs::path(name).parent_path());
    if (!expectation.scope.empty() && is_meant) scores[name] = score;
  }
  if (scores.empty())
    return fmt::format("{} has no score", expectation.scope.empty() ? "it" : expectation.scope);
  // A score is stated as the reports show it.
  constexpr double kRounding = 0.005;
  const Expectation::Scores& wanted = *expectation.score;
  for (const auto& [name, score] : scores) {
    if (score >= wanted.least - kRounding && score <= wanted.most + kRounding) continue;
    const std::string range = wanted.least == wanted.most ? "" : " to " + format_points(wanted.most);
    return fmt::format("{} scores {}, not {}{}", name, format_points(score), format_points(wanted.least),
                       range);
  }
  return std::nullopt;
}

class SolutionChecks {
 public:
  SolutionChecks(Session& session, Suite& suite)
      : session_(session), suite_(suite), problem_(session.problem) {}

  SolutionReport check(const FiledSolution& filed) {
    const std::string subject = filed.path.lexically_relative(problem_.folder);
    if (filed.verdicts.empty() && filed.expectations.empty() && !filed.is_partial)
      return {{State::kSkipped, subject, "it is in no folder that names a verdict"}};
    if (!filed.verdicts.empty() && !parse_verdict(filed.verdicts[0]))
      return {{State::kFailed, subject, "its folder is not named after a verdict or a score"}};
    Outcome outcome;
    try {
      if (session_.toolchain.language_of(session_.build_request(filed.path)) == nullptr)
        return {{State::kSkipped, subject, "not a source in a known language"}};
      if (!is_python_2(filed.path, outcome)) outcome = judge_solution(session_, suite_, filed.path, 1);
      if (is_python_2(filed.path, outcome)) return {{State::kSkipped, subject, "Python 2 is not supported"}};
    } catch (const UsageError& error) {
      return {{State::kSkipped, subject, error.what()}};
    }
    const Mismatch fault = find_fault(filed, outcome);
    const std::string time =
        outcome.verdict == Verdict::kAC ? " in " + format_duration(slowest_timed_test(outcome)) : "";
    SolutionReport report{{fault ? State::kFailed : State::kPassed, subject,
                           summarise(outcome, problem_) + fault.value_or(time)}};
    for (const Caveat& each : outcome.caveats.all()) {
      if (each.leaves_gap() && outcome.verdict == Verdict::kAC) report.gaps.add(each.code, each.message);
    }
    return report;
  }

 private:
  /// It goes on from the summary.
  Mismatch find_fault(const FiledSolution& filed, const Outcome& outcome) {
    const std::string reason = outcome.reason.empty() ? "" : ": " + outcome.reason;
    const std::string got = code_of(verdict_of_whole(outcome, problem_));
    if (!filed.verdicts.empty() && !is_among(got, filed.verdicts))
      return fmt::format(", not {}{}", join(filed.verdicts, " or "), reason);
    if (outcome.tests.empty()) return filed.verdicts.empty() ? Mismatch(reason) : std::nullopt;
    const Grade& grade = outcome.grade;
    if (filed.is_partial && grade.package_verdict != Verdict::kAC)
      return ", and the package does not accept that in part";
    if (filed.is_partial && grade.max_score && !grade.falls_short()) return ", which is no partial score";
    for (const Expectation& expectation : filed.expectations) {
      Mismatch fault = hold_tests_to(expectation, outcome);
      if (!fault) fault = hold_score_to(expectation, grade);
      if (fault) return ", but " + *fault;
    }
    return hold_to_margins(filed, outcome);
  }

  Mismatch hold_to_margins(const FiledSolution& filed, const Outcome& outcome) {
    std::vector<Expectation> bounds = filed.expectations;
    if (bounds.empty())
      bounds.push_back(
          {.is_lower_bound = filed.is_accepted(), .is_upper_bound = filed.verdicts == Strings{"TLE"}});
    const TimeMargins& margins = problem_.margins;
    // An inferred limit was made to leave the first margin.
    const bool is_inferred = problem_.limits.time_origin == Limits::TimeOrigin::kInferred;
    for (const Expectation& bound : bounds) {
      const Duration slowest = slowest_timed_test(outcome, bound.scope);
      if (bound.is_lower_bound && !is_inferred &&
          in_seconds(slowest) * margins.accepted > in_seconds(problem_.limits.time))
        return fmt::format(", but {} is over {} of the time limit", format_duration(slowest),
                           margins.accepted == 2 ? "half" : fmt::format("1/{}", margins.accepted));
      if (bound.is_upper_bound && !is_clearly_slow(filed.path, outcome, bound.scope))
        return fmt::format(", but it would pass that test under {} times the limit", margins.too_slow);
    }
    return std::nullopt;
  }

  bool is_clearly_slow(const fs::path& path, const Outcome& outcome, const std::string& scope) {
    Limits lenient = problem_.limits;
    lenient.time = from_seconds(in_seconds(lenient.time) * problem_.margins.too_slow);
    const Build build = session_.toolchain.build(session_.build_request(path));
    const auto times_out = [&](const TestCase& test_case) {
      return session_.referee.judge_once(*build.program, test_case, lenient).verdict == Verdict::kTLE;
    };
    if (is_within(scope, outcome.failed_test) && times_out(outcome.counterexample.value().test_case))
      return true;
    // Another test may be the one that settles it.
    std::set<std::string> settled{outcome.failed_test};
    for (const TestOutcome& test : outcome.tests) {
      if (test.verdict != Verdict::kTLE) settled.insert(test.name);
    }
    for (size_t index = 0; index < suite_.tests().size(); ++index) {
      const Suite::Test& test = suite_.tests()[index];
      if (test.is_sweep || settled.contains(test.name) || !is_within(scope, test.name)) continue;
      if (std::ranges::any_of(suite_.test_cases(index, 0), times_out)) return true;
    }
    return false;
  }

  Session& session_;
  Suite& suite_;
  const Problem& problem_;
};

bool needs_every_test(const Problem& problem) {
  const bool counts_tests = !problem.is_scored() && !problem.generates_tests();
  return std::ranges::any_of(problem.solutions, [&](const FiledSolution& filed) {
    return std::ranges::any_of(filed.expectations, [&](const Expectation& each) {
      return each.concerns_tests() || (each.score && counts_tests);
    });
  });
}

}  // namespace

void check_solutions(Session& session, Suite& suite, Verification& result) {
  const std::vector<FiledSolution>& solutions = session.problem.solutions;
  if (solutions.empty()) return result.checks.push_back({State::kNotNeeded, "solutions", "none is filed"});
  session.settings.keep_going = needs_every_test(session.problem);
  std::vector<SolutionReport> reports(solutions.size());
  const Progress progress = std::exchange(session.settings.progress, Settings().progress);
  SolutionChecks checker(session, suite);
  run_in_order(solutions.size(), session.settings.jobs, [&](uint64_t index) {
    progress("judging " + solutions[index].path.filename().string(),
             static_cast<double>(index) / static_cast<double>(solutions.size()));
    reports[index] = checker.check(solutions[index]);
    return Next::kContinue;
  });
  bool any_judged = false;
  for (const SolutionReport& report : reports) {
    result.checks.push_back(report.check);
    result.caveats.add_all(report.gaps);
    any_judged = any_judged || report.check.state != State::kSkipped;
  }
  if (!any_judged) result.checks.push_back({State::kFailed, "solutions", "none of them could be judged"});
}

}  // namespace prejudge
