#include "grader/workflow/verify.h"

#include "common/files.h"
#include "common/parallel.h"
#include "common/pattern.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/workflow/judge.h"

namespace prejudge {
namespace {

using State = Check::State;

void check_inputs(Session& session, Suite& suite, std::vector<Check>& checks) {
  const Problem& problem = session.problem;
  Referee& referee = session.referee;
  size_t validators = problem.validators.size();
  for (const fs::path& path : problem.validators) {
    if (session.toolchain.language_of({.path = path}) != nullptr) continue;
    checks.push_back(
        {State::kSkipped, "validator " + path.filename().string(), "its language is not supported"});
    --validators;
  }
  std::vector<Strings> faults(suite.tests().size());
  run_in_order(faults.size(), session.settings.jobs, [&](uint64_t index) {
    const Suite::Test& test = suite.tests()[index];
    session.settings.progress("checking test " + test.name,
                              static_cast<double>(index) / static_cast<double>(faults.size()));
    try {
      uint64_t cases = 0;
      for (size_t part = 0; part < (problem.reference ? 1 : test.parts()); ++part) {
        for (const Challenge& challenge : suite.challenges(index, part)) {
          cases += challenge.cases;
          const Validation validation =
              referee.validate(challenge.input, test.file != nullptr ? test.file->validator_flags
                                                                     : std::map<std::string, Strings>());
          if (validation.violation) throw UsageError(describe(*validation.violation));
          if (test.file != nullptr && !test.file->answer.empty() &&
              (test.file->is_sample || !problem.reference || referee.answer(challenge.input, 1).answer)) {
            referee.check_reference(challenge, test.name);
          }
        }
      }
      if (cases == 0 && test.planned && test.planned->part_size(0) > 0)
        faults[index].emplace_back("none of its cases keeps the constraints");
    } catch (const std::runtime_error& error) {
      faults[index].emplace_back(error.what());
    }
    return Next::kContinue;
  });
  const size_t before = checks.size();
  for (size_t i = 0; i < faults.size(); ++i) {
    for (const std::string& fault : faults[i])
      checks.push_back({State::kFailed, "test " + suite.tests()[i].name, fault});
  }
  if (checks.size() > before) return;
  const bool validated = problem.format || validators > 0;
  checks.push_back({validated ? State::kPassed : State::kSkipped, "inputs",
                    validated ? counted(faults.size(), "test") + " valid"
                              : "there is no 'input' or validator to check them with"});
  if (problem.interactor) return;
  const bool compared =
      problem.has_reference() && std::any_of(problem.files.begin(), problem.files.end(),
                                             [](const TestFile& file) { return !file.answer.empty(); });
  checks.push_back({compared ? State::kPassed : State::kSkipped, "reference",
                    compared                  ? "agrees with the samples"
                    : problem.has_reference() ? "there is no sample to check it with"
                                              : "there is none"});
}

Duration slowest_timed_test(const Outcome& outcome) {
  Duration slowest{};
  for (const TestOutcome& test : outcome.tests)
    slowest = std::max(slowest, test.is_sweep ? Duration() : test.cpu);
  return slowest;
}

/// Kattis packages mark it on the first line.
bool is_python_2(const fs::path& source) {
  return !is_folder(source) && Pattern("^#!.*python2").find(Content::of_file(source).text(80));
}

class SolutionChecks {
 public:
  SolutionChecks(Session& session, Suite& suite)
      : session_(session), suite_(suite), lenient_(session.problem.limits) {
    lenient_.time = lenient_.time * 3 / 2;
  }

  Check check(const FiledSolution& filed) {
    const std::string subject = filed.path.lexically_relative(session_.problem.folder);
    const std::string wanted = join(filed.verdicts, " or ");
    if (!parse_verdict(filed.verdicts[0]))
      return {State::kFailed, subject, "its folder is not named after a verdict"};
    if (session_.toolchain.language_of({.path = filed.path}) == nullptr)
      return {State::kSkipped, subject, "not a source in a known language"};
    if (is_python_2(filed.path)) return {State::kSkipped, subject, "Python 2 is not supported"};
    Outcome outcome;
    try {
      outcome = judge_solution(session_, suite_, filed.path, 1);
    } catch (const UsageError& error) {
      return {State::kSkipped, subject, error.what()};
    }
    const std::string got(verdict_code(outcome.verdict));
    const std::string where = outcome.failed_test.empty() ? "" : " on " + outcome.failed_test;
    if (!is_among(got, filed.verdicts))
      return {State::kFailed, subject,
              fmt::format("{}{}, not {}{}{}", got, where, wanted, outcome.reason.empty() ? "" : ": ",
                          outcome.reason)};
    const Duration limit = session_.problem.limits.time;
    if (outcome.verdict == Verdict::kAC) {
      const Duration slowest = slowest_timed_test(outcome);
      if (slowest > limit / 2)
        return {State::kFailed, subject,
                fmt::format("AC, but {} is over half of the time limit", format_duration(slowest))};
      return {State::kPassed, subject, "AC in " + format_duration(slowest)};
    }
    if (wanted == "TLE" && !is_clearly_slow(filed.path, outcome)) {
      return {State::kFailed, subject,
              fmt::format("TLE{}, but it would pass that test under 1.5 times the limit", where)};
    }
    return {State::kPassed, subject, got + where};
  }

 private:
  bool is_clearly_slow(const fs::path& path, const Outcome& outcome) {
    const Build build = session_.toolchain.build(session_.build_request(path));
    const auto times_out = [&](const Challenge& challenge) {
      return session_.referee.judge_once(*build.program, challenge, lenient_).verdict == Verdict::kTLE;
    };
    if (times_out(outcome.counterexample.value().challenge)) return true;
    // A later test may be the one that settles it.
    for (size_t test = outcome.tests.size(); test < suite_.tests().size(); ++test) {
      if (suite_.tests()[test].is_sweep) continue;
      const std::vector<Challenge> challenges = suite_.challenges(test, 0);
      if (std::any_of(challenges.begin(), challenges.end(), times_out)) return true;
    }
    return false;
  }

  Session& session_;
  Suite& suite_;
  Limits lenient_;
};

}  // namespace

std::vector<Check> verify_problem(Session& session) {
  session.settings.shrink = session.settings.explain = session.settings.remember_failures = false;
  Suite suite(session, true);
  std::vector<Check> checks;
  check_inputs(session, suite, checks);
  const std::vector<FiledSolution>& solutions = session.problem.solutions;
  if (solutions.empty()) checks.push_back({State::kSkipped, "solutions", "none is filed"});
  const size_t first = checks.size();
  checks.resize(first + solutions.size());
  const Progress progress = std::exchange(session.settings.progress, Settings().progress);
  SolutionChecks checker(session, suite);
  run_in_order(solutions.size(), session.settings.jobs, [&](uint64_t index) {
    progress("judging " + solutions[index].path.filename().string(),
             static_cast<double>(index) / static_cast<double>(solutions.size()));
    checks[first + index] = checker.check(solutions[index]);
    return Next::kContinue;
  });
  return checks;
}

}  // namespace prejudge
