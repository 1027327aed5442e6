#include "common/files.h"
#include "common/parallel.h"
#include "common/pattern.h"
#include "grader/results/conclude.h"
#include "grader/search/search.h"
#include "grader/setup/time_limit.h"
#include "grader/suite/run_tests.h"
#include "grader/verify/checks.h"

namespace prejudge {
namespace {

using State = Check::State;
using Mismatch = std::optional<std::string>;

/// Kattis packages mark it on the first line, and older ones not at all.
bool is_python_2(const fs::path& source, Verdict verdict) {
  if (is_folder(source) || !is_among(source.extension().native(), {".py", ".py2"})) return false;
  const std::string text = Content::of_file(source).text(kMiB);
  if (Pattern("^#!.*python2").find(text.substr(0, text.find('\n')))) return true;
  const bool has_died = verdict == Verdict::kCE || verdict == Verdict::kRE;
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
std::string summarise(const Record& record, const JudgePlan& plan) {
  std::string text = code_of(record.verdict);
  if (!record.failed_test.empty()) text += " on " + record.failed_test;
  if (plan.spec.is_scored() && record.grade.score)
    text += fmt::format(", {} points", format_points(*record.grade.score));
  return text;
}

/// What a package would call it: there, a valid output with few points is accepted.
Verdict verdict_of_whole(const Record& record, const JudgePlan& plan) {
  if (!plan.spec.is_kattis_package || record.tests.empty()) return record.verdict;
  if (record.grade.package_verdict != Verdict::kAC) return record.grade.package_verdict;
  for (const TestOutcome& test : record.tests) {
    if (test.mark().package_verdict() != Verdict::kAC) return test.verdict;
  }
  return Verdict::kAC;
}

Mismatch hold_tests_to(const Expectation& expectation, const Record& record) {
  bool has_required = expectation.required.empty();
  bool has_message = expectation.message.empty();
  for (const TestOutcome& test : record.tests) {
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

/// For one filed solution.
class SolutionCheck {
 public:
  SolutionCheck(const Session& session, Suite& suite)
      : session_(session), suite_(suite), plan_(session.plan) {}

  SolutionReport run(const FiledSolution& filed) {
    const std::string subject = filed.path.lexically_relative(plan_.spec.folder);
    if (filed.verdicts.empty() && filed.expectations.empty() && !filed.is_partial)
      return {{State::kSkipped, subject, "it is in no folder that names a verdict"}};
    if (!filed.verdicts.empty() && !parse_verdict(filed.verdicts[0]))
      return {{State::kFailed, subject, "its folder is not named after a verdict or a score"}};
    Record record;
    try {
      const BuildRequest request = session_.request_for(filed.path);
      if (session_.toolchain.language_of(request) == nullptr)
        return {{State::kSkipped, subject, "not a source in a known language"}};
      if (!is_python_2(filed.path, record.verdict)) record = judge(request);
      if (is_python_2(filed.path, record.verdict))
        return {{State::kSkipped, subject, "Python 2 is not supported"}};
    } catch (const UsageError& error) {
      return {{State::kSkipped, subject, error.what()}};
    }
    const Mismatch fault = find_fault(filed, record);
    const std::string time =
        record.verdict == Verdict::kAC ? " in " + format_duration(slowest_timed_test(record.tests)) : "";
    SolutionReport report{
        {fault ? State::kFailed : State::kPassed, subject, summarise(record, plan_) + fault.value_or(time)}};
    for (const Caveat& each : record.caveats.all()) {
      if (each.leaves_gap() && record.verdict == Verdict::kAC) report.gaps.add(each.code, each.message);
    }
    return report;
  }

 private:
  Record judge(const BuildRequest& request) try {
    const Build build = session_.build(request);
    if (!build.program) return compile_error(session_, build);
    TestResults results = run_tests(session_, suite_, *build.program);
    search_after_tests(session_, suite_, build, results);
    failure_ = results.failure;
    return conclude(session_, build, results);
  } catch (...) {
    return judge_error(session_, request);
  }

  /// It goes on from the summary.
  Mismatch find_fault(const FiledSolution& filed, const Record& record) {
    const std::string reason = record.reason.empty() ? "" : ": " + record.reason;
    const std::string got = code_of(verdict_of_whole(record, plan_));
    if (!filed.verdicts.empty() && !is_among(got, filed.verdicts))
      return fmt::format(", not {}{}", join(filed.verdicts, " or "), reason);
    if (record.tests.empty()) return filed.verdicts.empty() ? Mismatch(reason) : std::nullopt;
    const Grade& grade = record.grade;
    if (filed.is_partial && grade.package_verdict != Verdict::kAC)
      return ", and the package does not accept that in part";
    if (filed.is_partial && grade.max_score && !grade.falls_short()) return ", which is no partial score";
    for (const Expectation& expectation : filed.expectations) {
      Mismatch fault = hold_tests_to(expectation, record);
      if (!fault) fault = hold_score_to(expectation, grade);
      if (fault) return ", but " + *fault;
    }
    return hold_to_margins(filed, record);
  }

  Mismatch hold_to_margins(const FiledSolution& filed, const Record& record) {
    std::vector<Expectation> bounds = filed.expectations;
    if (bounds.empty())
      bounds.push_back(
          {.is_lower_bound = filed.is_accepted(), .is_upper_bound = filed.verdicts == Strings{"TLE"}});
    const TimeMargins& margins = plan_.spec.margins;
    // An inferred limit was made to leave the first margin.
    const bool is_inferred = plan_.limits.time_origin == Limits::TimeOrigin::kInferred;
    for (const Expectation& bound : bounds) {
      const Duration slowest = slowest_timed_test(record.tests, bound.scope);
      if (bound.is_lower_bound && !is_inferred &&
          in_seconds(slowest) * margins.accepted > in_seconds(plan_.limits.time))
        return fmt::format(", but {} is over {} of the time limit", format_duration(slowest),
                           margins.accepted == 2 ? "half" : fmt::format("1/{}", margins.accepted));
      if (bound.is_upper_bound && !is_clearly_slow(filed.path, record, bound.scope))
        return fmt::format(", but it would pass that test under {} times the limit", margins.too_slow);
    }
    return std::nullopt;
  }

  bool is_clearly_slow(const fs::path& path, const Record& record, const std::string& scope) {
    Limits lenient = plan_.limits;
    lenient.time = from_seconds(in_seconds(lenient.time) * plan_.spec.margins.too_slow);
    const Build build = session_.toolchain.build(session_.request_for(path));
    const auto times_out = [&](const TestCase& test_case) {
      return session_.referee.judge_once(*build.program, test_case, lenient).verdict == Verdict::kTLE;
    };
    if (failure_ && is_within(scope, record.failed_test) && times_out(failure_->test_case)) return true;
    // Another test may be the one that settles it.
    std::set<std::string> settled{record.failed_test};
    for (const TestOutcome& test : record.tests) {
      if (test.verdict != Verdict::kTLE) settled.insert(test.name);
    }
    for (size_t index = 0; index < suite_.tests().size(); ++index) {
      const Suite::Test& test = suite_.tests()[index];
      if (test.is_sweep || settled.contains(test.name) || !is_within(scope, test.name)) continue;
      if (std::ranges::any_of(suite_.test_cases(index, 0), times_out)) return true;
    }
    return false;
  }

  const Session& session_;
  Suite& suite_;
  const JudgePlan& plan_;
  std::optional<Failure> failure_;
};

}  // namespace

void check_solutions(const Session& session, Suite& suite, Verification& result) {
  const std::vector<FiledSolution>& solutions = session.plan.spec.solutions;
  if (solutions.empty()) return result.checks.push_back({State::kNotNeeded, "solutions", "none is filed"});
  std::vector<SolutionReport> reports(solutions.size());
  const Session each = session.on_one_core();
  run_in_order(solutions.size(), session.jobs, [&](uint64_t index) {
    session.status.show("judging " + solutions[index].path.filename().string(), index, solutions.size());
    reports[index] = SolutionCheck(each, suite).run(solutions[index]);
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
