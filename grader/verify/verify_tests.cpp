#include "common/files.h"
#include "common/parallel.h"
#include "grader/verify/checks.h"

namespace prejudge {
namespace {

using State = Check::State;

struct TestReport {
  std::string fault;
  bool agreed_with_reference = false;
  bool reference_was_too_slow = false;
};

void check_answer(const Session& session, const TestFile& file, const TestCase& test_case,
                  TestReport& report) {
  const JudgePlan& plan = session.plan;
  if (file.answer.empty() || !plan.reference || plan.spec.interactor) return;
  report.reference_was_too_slow =
      !file.is_sample && !session.referee.maker.answers.attach(test_case.input, 1).answer;
  if (report.reference_was_too_slow) return;
  session.referee.check_reference(test_case, file.name);
  report.agreed_with_reference = true;
}

TestReport check_test(const Session& session, Suite& suite, size_t index) {
  const Suite::Test& test = suite.tests()[index];
  const std::map<std::string, Strings> no_flags;
  TestReport report;
  uint64_t cases = 0;
  try {
    for (size_t part = 0; part < (session.plan.reference.program ? 1 : test.parts()); ++part) {
      for (const TestCase& test_case : suite.test_cases(index, part)) {
        cases += test_case.cases;
        const Validation validation = session.referee.maker.inputs.validate(
            test_case.input, test.file != nullptr ? test.file->validator_flags : no_flags);
        if (validation.violation) return {.fault = describe(*validation.violation)};
        if (test.file != nullptr) check_answer(session, *test.file, test_case, report);
      }
    }
  } catch (const std::runtime_error& error) {
    return {.fault = error.what()};
  }
  if (cases == 0 && test.planned && test.planned->part_size(0) > 0)
    report.fault = "none of its cases keeps the constraints";
  return report;
}

void sum_up_reference(const JudgePlan& plan, const Suite& suite, const std::vector<TestReport>& reports,
                      std::vector<Check>& checks) {
  if (plan.spec.interactor) return;
  if (!plan.reference) return checks.push_back({State::kNotNeeded, "reference", "there is none"});
  Strings unanswered;
  bool agreed = false;
  for (size_t i = 0; i < reports.size(); ++i) {
    agreed = agreed || reports[i].agreed_with_reference;
    if (reports[i].reference_was_too_slow) unanswered.push_back(suite.tests()[i].name);
  }
  if (agreed) checks.push_back({State::kPassed, "reference", "agrees with the samples"});
  if (!unanswered.empty()) {
    checks.push_back(
        {State::kSkipped, "reference", "it is too slow to check the answers of " + listed(unanswered)});
  } else if (!agreed) {
    checks.push_back({State::kSkipped, "reference", "there is no sample to check it with"});
  }
}

Check check_invalid_input(const Session& session, const TestFile& test) {
  const std::string subject = "data/" + test.name;
  if (session.referee.maker.inputs.validate(Content::of_file(test.input), test.validator_flags).violation)
    return {State::kPassed, subject, "refused, as it must be"};
  if (!session.referee.maker.inputs.skipped_validators().empty())
    return {State::kSkipped, subject, "only a validator that was not run could refuse it"};
  return {State::kFailed, subject, "no input validator refuses it"};
}

Check check_output(const Session& session, const ValidatorTest& given) {
  const TestFile& test = given.test;
  const std::string subject = "data/" + test.name;
  if (session.plan.spec.interactor)
    return {State::kSkipped, subject, "an interactive problem has no output to check"};
  if (test.answer == given.output || !is_present(given.output))
    return {State::kFailed, subject, "it needs a .in, a .ans and a .out file"};
  const TestCase test_case = TestCase::of(test);
  if (const auto violation =
          session.referee.maker.inputs.validate(test_case.input, test.validator_flags).violation)
    return {State::kFailed, subject, "its input is not valid: " + describe(*violation)};
  const bool accepted = session.referee.compare(test_case, Content::of_file(given.output)).value().result ==
                        Comparison::Result::kAccepted;
  const bool is_right = accepted == (given.kind == ValidatorTest::Kind::kValidOutput);
  return {is_right ? State::kPassed : State::kFailed, subject,
          fmt::format("{}, {}", accepted ? "accepted" : "rejected",
                      is_right ? "as it must be" : "and must not be")};
}

}  // namespace

void check_tests(const Session& session, Suite& suite, std::vector<Check>& checks) {
  for (const std::string& name : session.referee.maker.inputs.skipped_validators())
    checks.push_back({State::kSkipped, "validator " + name, "its language is not supported"});
  std::vector<TestReport> reports(suite.tests().size());
  run_in_order(reports.size(), session.jobs, [&](uint64_t index) {
    session.status.show("checking test " + suite.tests()[index].name, index, reports.size());
    reports[index] = check_test(session, suite, index);
    return Next::kContinue;
  });
  for (size_t i = 0; i < reports.size(); ++i) {
    if (!reports[i].fault.empty())
      checks.push_back({State::kFailed, "test " + suite.tests()[i].name, reports[i].fault});
  }
  if (count_checks(checks, State::kFailed) > 0) return;
  if (session.plan.inputs.format || session.referee.maker.inputs.has_working_validator()) {
    checks.push_back({State::kPassed, "inputs", counted(reports.size(), "test") + " valid"});
  } else {
    checks.push_back({State::kSkipped, "inputs", "there is no 'input' or validator to check them with"});
  }
  sum_up_reference(session.plan, suite, reports, checks);
}

void check_validators(const Session& session, std::vector<Check>& checks) {
  for (const ValidatorTest& given : session.plan.spec.validator_tests) {
    try {
      checks.push_back(given.kind == ValidatorTest::Kind::kInvalidInput
                           ? check_invalid_input(session, given.test)
                           : check_output(session, given));
    } catch (const std::runtime_error& error) {
      checks.push_back({State::kFailed, "data/" + given.test.name, error.what()});
    }
  }
}

}  // namespace prejudge
