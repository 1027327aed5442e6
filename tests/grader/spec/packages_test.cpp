// Tests that users already have.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Packages : public Scratch {
 protected:
  static Strings test_names(const Finished& judged) {
    Strings names;
    const nlohmann::json report = judged.json();
    for (const auto& test : report["tests"]) names.push_back(test["name"]);
    return names;
  }
  const std::string doubler_ = write("a.c", kDoubler);
};

TEST_F(Packages, APlainFolderIsJudgedInNaturalOrderHoweverItsFilesWereSaved) {
  add_test("t/sample-10",
           "\xEF\xBB\xBF"
           "1\r\n",
           "\xEF\xBB\xBF"
           "2\r\n");
  write("t/sample-2.IN", "4");
  write("t/sample-2.OUT", "8");
  write("t/a.fail.in", "5\n");
  const Finished judged = grader({"judge", "t", doubler_});
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_EQ(test_names(judged), (Strings{"sample-2", "sample-10"}));
  EXPECT_EQ(grader({"judge", doubling_problem("checker: exact\n"), doubler_, "--tests", "t"}).verdict(),
            "AC");
}

TEST_F(Packages, ASavedFailureRunsAgainBesideItsTestsAnswer) {
  add_test("t/1", "1\r\n", "2\r\n");
  add_test("t/2", "2\r\n", "5\r\n");
  ASSERT_EQ(grader({"judge", "t", doubler_}).verdict(), "WA");
  EXPECT_EQ(grader({"run", "t", doubler_, "--input", "a.fail.in"}).json()["run"]["expected"], "5\n");
}

TEST_F(Packages, AMissingAnswerOrAnEmptyFolderIsAnError) {
  fs::create_directory(path("t"));
  EXPECT_EQ(grader({"judge", "t", doubler_}).status, 2);
  write("t/1.in", "8\n0\n");
  EXPECT_THAT(grader({"judge", "t", doubler_}).err, HasSubstr("1.in has no answer"));
  const Strings with_reference{"judge", "10161", shipped("10161/solutions/ac/ant.c"), "--tests", "t"};
  EXPECT_EQ(grader(with_reference).verdict(), "AC");
  write("t/1.in", "-8\n0\n");
  EXPECT_EQ(grader(with_reference).status, 2);
}

TEST_F(Packages, ALegacyKattisPackageKeepsItsGroupsFlagsAndSubmissions) {
  write("k/problem.yaml", "name: Double\nlicense: cc0\nlimits: {memory: 100, time_multiplier: 2}\n");
  write("k/.timelimit", "1.5\n");
  add_test("k/data/sample/1", "3\n", "6\n");
  add_test("k/data/secret/loose/deep/1", "3\n", "6.01\n");
  add_test("k/data/secret/strict/1", "4\n", "8\n");
  write("k/data/secret/loose/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n");
  write("k/input_validators/check.py", "import sys\nsys.exit(42 if int(input()) < 5 else 43)");
  write("k/submissions/accepted/two files/main.py", "from twice import twice\nprint(twice(int(input())))");
  write("k/submissions/accepted/two files/twice.py", "twice = lambda n: 2 * n");
  write("k/submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 2 * input()");
  write("k/submissions/wrong_answer/near.py", "print(2 * int(input()) + 0.01)");
  const Finished judged = grader({"judge", "k", doubler_});
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_EQ(test_names(judged), (Strings{"sample/1", "secret/loose/deep/1", "secret/strict/1"}));
  EXPECT_EQ(judged.json()["limits"], (nlohmann::json{{"time_ms", 1500}, {"memory_kib", 102400}}));
  EXPECT_EQ(run({"grader", "verify", "k"}).status, 0);
  add_test("k/data/secret/too-big", "7\n", "14\n");
  EXPECT_EQ(run({"grader", "verify", "k"}).status, 1);
}

TEST_F(Packages, ACurrentKattisPackageRunsItsOwnValidatorAndRefusesByName) {
  const std::string spec =
      "problem_format_version: 2025-09\nname: {en: Double}\nversion: 1\nlimits: {time_limit: 1}\n";
  write("k/problem.yaml", spec);
  add_test("k/data/secret/1", "3\n", "anything\n");
  write("k/data/secret/test_group.yaml", "output_validator_args: [--want, '6']\n");
  write("k/output_validator/codes.h", "enum { kRight = 42, kWrong };");
  write("k/output_validator/check.cpp",
        "#include <iostream>\n#include \"codes.h\"\nint main(int, char** v) { std::string s; std::cin >> s; "
        "return s == v[5] ? kRight : kWrong; }");
  EXPECT_EQ(grader({"judge", "k", doubler_}).verdict(), "AC");
  write("k/data/secret/1.yaml", "output_validator_args: [--want, '7']\n");
  EXPECT_EQ(grader({"judge", "k", doubler_}).verdict(), "WA");
  for (const auto& [more, named] :
       std::map<std::string, std::string>{{"type: submit-answer", "'submit-answer'"},
                                          {"type: [pass-fail, multi-pass]", "'multi-pass'"},
                                          {"constants: {n: 1}", "'constants'"}}) {
    write("k/problem.yaml", spec + more);
    EXPECT_THAT(grader({"judge", "k", doubler_}).err, HasSubstr("does not support " + named));
  }
}

}  // namespace
}  // namespace prejudge::testing
