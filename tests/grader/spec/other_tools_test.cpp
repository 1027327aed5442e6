// A solution's folder as cph and cpbooster leave it.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class OtherTools : public Scratch {
 protected:
  static constexpr const char* kDoubling = "print(2 * int(input()))\n";

  OtherTools() { write("A.py", kDoubling); }

  /// One test that kDoubling passes, and whatever `fields` add or replace.
  std::string write_cph(const std::string& source, const nlohmann::json& fields = nlohmann::json::object(),
                        char hash = '0') const {
    nlohmann::json problem{{"tests", {{{"id", 1}, {"input", "3\r\n"}, {"output", "6"}}}}};
    problem.update(fields);
    return write(fmt::format(".cph/.{}_{}.prob", source, std::string(32, hash)), problem.dump());
  }

  static nlohmann::json one_test(const char* input, const char* output) {
    return {{"tests", nlohmann::json::array({{{"input", input}, {"output", output}}})}};
  }

  static Strings tests_of(const Finished& judged) { return judged.json()["picked"]["tests"]; }
};

TEST_F(OtherTools, CphsTestsAreThoseOfTheSolutionAlone) {
  write_cph("A.py");
  write_cph("B.py", one_test("3", "7"));
  const Finished judged = grader({"judge", "A.py"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(tests_of(judged), ElementsAre("cph-1"));
  EXPECT_THAT(judged.caveats(), IsEmpty());
}

TEST_F(OtherTools, TheyServeTheSameSolutionInAnotherLanguage) {
  write_cph("A.cpp", one_test("3", "7"));
  EXPECT_EQ(grader({"judge", "A.py"}).verdict(), "WA");
}

TEST_F(OtherTools, OfAFolderThatWasMovedTheNewestCount) {
  const std::string older = write_cph("A.py", one_test("3", "7"), 'f');
  fs::last_write_time(path(older), fs::last_write_time(path(older)) - 1h);
  write_cph("A.py");
  EXPECT_EQ(grader({"judge", "A.py"}).verdict(), "AC");
}

TEST_F(OtherTools, CphsLimitsHoldUnlessASpecStatesOthers) {
  write_cph("A.py", {{"timeLimit", 4500}, {"memoryLimit", 512}});
  write("A.yaml", "version: 1\nlimits: {memory: 256MiB}\n");
  const nlohmann::json limits = grader({"judge", "A.py"}).json()["limits"];
  EXPECT_EQ(limits["time_ms"], 4500);
  EXPECT_EQ(limits["memory_kib"], 256 * 1024);
}

TEST_F(OtherTools, AnExpectedOutputThatIsEmptyIsNoAnswer) {
  write_cph("A.py", one_test("4", ""));
  add_test("1", "3\n", "6\n");
  const Finished judged = grader({"judge", "A.py"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), ElementsAre("tests-left-out"));
}

TEST_F(OtherTools, TheSamplesOfAnInteractiveProblemAreNoTests) {
  write_cph("A.py", {{"interactive", true}});
  const Finished refused = grader({"judge", "A.py"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("interactive"));
}

TEST_F(OtherTools, ADamagedFileCostsOnlyItself) {
  add_test("1", "3\n", "6\n");
  for (const char* text : {"{\"tests\": [", "[]", "{\"tests\": 3}"}) {
    write(write_cph("A.py"), text);
    const Finished judged = grader({"judge", "A.py"});
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_THAT(judged.caveats(), ElementsAre("tests-left-out"));
  }
}

TEST_F(OtherTools, CphsOwnCheckerIsUsed) {
  write("even.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)\n");
  nlohmann::json fields = one_test("3", "8");
  fields["customCheckerPath"] = path("even.py");
  write_cph("A.py", fields);
  const Finished judged = grader({"judge", "A.py"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(judged.json()["picked"]["checker"], "even.py");
}

TEST_F(OtherTools, CphsAddressTellsTheSite) {
  write_cph("A.c", {{"url", "https://codeforces.com/contest/1/problem/A"}});
  write("A.c", "#include <stdio.h>\nint main(void) { long n = 6; printf(\"%ld\", n); }\n");
  EXPECT_THAT(grader({"judge", "A.c"}).codes(), Contains("long-is-32-bits"));
}

TEST_F(OtherTools, WatchNoticesATestThatCphSaves) {
  write_cph("A.py");
  const std::unique_ptr<Process> watching = start({"grader", "watch", "A.py", "--format", "json"});
  ASSERT_TRUE(eventually([&] { return contains(watching->out_so_far(), "\"AC\""); }));
  write_cph("A.py", one_test("3", "7"));
  EXPECT_TRUE(eventually([&] { return contains(watching->out_so_far(), "\"WA\""); }));
}

TEST_F(OtherTools, WhatCpboosterSavedOfARunIsNoAnswer) {
  write("A.in1", "3\n");
  write("A.ans1", "6\n");
  write("A.out1", "7\n");
  const Finished judged = grader({"judge", "A.py"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(tests_of(judged), ElementsAre("A.in1"));
  EXPECT_THAT(judged.caveats(), IsEmpty());
}

}  // namespace
}  // namespace prejudge::testing
