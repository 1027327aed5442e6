#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Verify : public Scratch {
 protected:
  /// A package that verifies. Its inputs are the numbers below 5.
  Verify() {
    package("time_limit: 1");
    add_test("k/data/secret/1", "3\n", "6\n");
    write("k/input_validators/small.c",
          "#include <stdio.h>\nint main() { return getchar() < '5' ? 42 : 43; }");
    write("k/submissions/accepted/a.c", kDoubler);
  }
  void package(const std::string& limits) const {
    write("k/problem.yaml", "problem_format_version: 2025-09\nname: Double\nlimits: {" + limits + "}\n");
  }
  Finished verify() const { return run({"grader", "verify", "k"}); }
  void expect_failure(const std::string& says) const {
    const Finished verified = verify();
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(verified.unwrapped(), AllOf(HasSubstr(says), Not(HasSubstr("Verified"))));
  }
};
using TimedVerify = Verify;

TEST_F(TimedVerify, ANewProblemVerifiesAndEachKindOfFaultIsNoticed) {
  ASSERT_EQ(run({"grader", "new", "my problem"}).status, 0);
  EXPECT_EQ(run({"grader", "new", "my problem"}).status, 2);
  EXPECT_THAT(run({"grader", "verify", "my problem"}).out, HasSubstr("Verified"));
  write("double/right.c", kDoubler);
  doubling_problem(
      "limits: {time: 400ms}\nreference: right.c\ntests: []\ninput: {lines: [n], vars: {n: {min: 1, max: "
      "9}}}\n");
  for (const auto& [files, says] : std::vector<std::pair<std::map<std::string, std::string>, std::string>>{
           {{{"samples/2.in", "0\n"}, {"samples/2.ans", "0\n"}}, "below its minimum"},
           {{{"samples/2.in", "1\n"}, {"samples/2.ans", "3\n"}}, "disagrees"},
           {{{"solutions/wa/a.c", kDoubler}}, "AC, not WA"},
           {{{"solutions/ac/a.c", busy_for(250)}}, "over half"},
           {{{"solutions/tle/a.c", busy_for(450)}}, "1.5 times"}}) {
    for (const auto& [name, text] : files) write("double/" + name, text);
    const Finished verified = run({"grader", "verify", "double"});
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(verified.unwrapped(), HasSubstr(says));
    for (const auto& file : files) fs::remove(path("double/" + file.first));
  }
}

TEST_F(Verify, WhateverIsPassedOverIsListedAndIsNotVerified) {
  write("k/submissions/accepted/README.md", "no program");
  EXPECT_THAT(verify().out, HasSubstr("Verified"));
  for (const char* file :
       {"submissions/mixed/b.c", "submissions/loose.c", "submissions/accepted/b.hs",
        "submissions/submissions.yaml", "input_validators/format.ctd", "data/extra/1.in", "data/1.in"}) {
    write(std::string("k/") + file, kDoubler);
    const Finished verified = verify();
    EXPECT_EQ(verified.status, 0) << verified;
    EXPECT_THAT(verified.unwrapped(), Not(HasSubstr("Verified"))) << file;
    EXPECT_EQ(grader({"verify", "k"}).caveats().size(), 1U) << file;
    fs::remove(path(std::string("k/") + file));
  }
}

TEST_F(Verify, ThatNoSubmissionCouldBeJudgedIsAFailure) {
  fs::rename(path("k/submissions/accepted/a.c"), path("k/submissions/accepted/a.hs"));
  expect_failure("none of them could be judged");
  add_test("plain/1", "3\n", "6\n");
  EXPECT_EQ(run({"grader", "verify", "plain"}).status, 1);
}

TEST_F(Verify, AnInputIsNotCalledValidByValidatorsThatWereNotRun) {
  write("k/input_validators/format.ctd", "INT(1, 4) NEWLINE");
  const Strings validate{"testgen", "k", "--validate", "k/data/secret/1.in", "--format", "json"};
  EXPECT_THAT(run(validate).caveats(), ElementsAre("validator-skipped"));
  fs::remove(path("k/input_validators/small.c"));
  EXPECT_EQ(run(validate).status, 2);
}

TEST_F(Verify, InAPackageOnly42MeansValid) {
  write("k/input_validators/lazy.c", "int main() { return 0; }");
  expect_failure("only 42 means valid");
}

TEST_F(Verify, RunsThePackagesTestsOfItsOwnValidators) {
  write("k/data/invalid_input/large.in", "7\n");
  for (const auto& [folder, output] : {std::pair{"invalid_output", "7\n"}, {"valid_output", " 6"}}) {
    add_test(fmt::format("k/data/{}/1", folder), "3\n", "6\n");
    write(fmt::format("k/data/{}/1.out", folder), output);
  }
  EXPECT_THAT(verify().out, AllOf(HasSubstr("data/valid_output/1"), HasSubstr("Verified")));
  write("k/data/invalid_input/large.in", "4\n");
  write("k/data/invalid_output/1.out", "6\n");
  write("k/data/valid_output/1.out", "7\n");
  expect_failure("3 checks failed");
}

TEST_F(TimedVerify, HoldsAPackageToItsOwnMultipliers) {
  write("k/submissions/accepted/slow.c", busy_for(300));
  write("k/submissions/time_limit_exceeded/slower.c", busy_for(650));
  package("time_limit: 0.5, time_multipliers: {ac_to_time_limit: 1.1, time_limit_to_tle: 1.1}");
  EXPECT_THAT(verify().out, HasSubstr("Verified"));
  package("time_limit: 0.5");
  expect_failure("2 checks failed");
}

TEST_F(TimedVerify, AnAssumedLimitCondemnsNothingThatTheAcceptedSubmissionsAllow) {
  package("time_multipliers: {ac_to_time_limit: 10}");
  write("k/submissions/accepted/slow.c", busy_for(250));
  const Finished judged = grader({"judge", "k", write("b.c", busy_for(2100))});
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_EQ(judged.json()["limits"]["time_ms"], 3000);
  EXPECT_THAT(judged.caveats(), ElementsAre("assumed-time-limit"));
  EXPECT_THAT(grader({"judge", "k", "k/submissions/accepted/a.c", "--time-limit", "1s"}).caveats(),
              IsEmpty());
}

TEST_F(TimedVerify, AnOutputValidatorGetsTheTimeThatThePackageStates) {
  write("k/output_validators/README.md", "no program");
  write("k/output_validators/check.c",
        "#include <time.h>\nint main() { while (clock() < 300000) {} return 42; }");
  EXPECT_EQ(grader({"judge", "k", "k/submissions/accepted/a.c"}).verdict(), "AC");
  package("time_limit: 1, validation_time: 0.1, code: 1");
  const Finished judged = grader({"judge", "k", "k/submissions/accepted/a.c"});
  EXPECT_EQ(judged.verdict(), "JE");
  EXPECT_THAT(judged.caveats(), ElementsAre("ignored-setting"));
}

}  // namespace
}  // namespace prejudge::testing
