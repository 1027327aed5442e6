#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using Judge = Scratch;

class TimedShippedProblem : public Scratch, public ::testing::WithParamInterface<std::string> {};

TEST_P(TimedShippedProblem, EveryFiledSolutionGetsItsVerdict) {
  const Finished verified = grader({"verify", GetParam()});
  EXPECT_EQ(verified.status, 0) << verified;
  const nlohmann::json checks = verified.json()["checks"];
  EXPECT_GE(checks.size(), 4U);
  for (const auto& check : checks) EXPECT_EQ(check["state"], "passed") << check;
  EXPECT_EQ(verified.json()["verified"], true);
}
INSTANTIATE_TEST_SUITE_P(All, TimedShippedProblem,
                         ::testing::Values("10161", "10920", "distance", "guess", "max-subarray",
                                           "spanning-tree"),
                         [](const auto& test) { return replace_all(test.param, "-", "_"); });

/// Without what depends on the machine's speed.
nlohmann::json without_measurements(const Finished& judged) {
  nlohmann::json report = judged.json();
  report.erase("suspects");
  const Strings steady = judged.causes();
  std::erase_if(report["diagnostics"].get_ref<nlohmann::json::array_t&>(), [&](const nlohmann::json& each) {
    return each["kind"] == "cause" && !is_among(each["code"].get<std::string>(), steady);
  });
  for (auto& test : report["tests"]) {
    for (const char* key : {"cpu_ms", "wall_ms", "memory_kib"}) test.erase(key);
  }
  return report;
}

TEST_F(Judge, PrintsTheContractsObject) {
  const Finished judged = grader({"judge", "10920", shipped("10920/solutions/ac/spiral.cpp")});
  const nlohmann::json report = judged.json();
  EXPECT_EQ(judged.status, 0);
  EXPECT_EQ(judged.err, "");
  EXPECT_EQ(report["schema"], 1);
  EXPECT_EQ(report["problem"], "10920");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_GT(report["cases"], 600'000);
  EXPECT_EQ(report["tests"][0]["name"], "sample");
  EXPECT_GT(report["tests"][0]["memory_kib"], 100);
  EXPECT_TRUE(report["counterexample"].is_null());
  EXPECT_THAT(report["diagnostics"], IsEmpty());
  EXPECT_THAT(judged.caveats(), IsEmpty());
  EXPECT_THAT(report["compiler"].get<std::string>(), HasSubstr("g++"));
  EXPECT_THAT(list_folder(path("tmp")), IsEmpty());
}

TEST_F(Judge, TheReportDoesNotDependOnJobs) {
  std::vector<nlohmann::json> reports;
  for (const char* jobs : {"1", "5"}) {
    environment_["XDG_CACHE_HOME"] = path(jobs);
    reports.push_back(without_measurements(
        grader({"judge", "10161", shipped("10161/solutions/wa/float_root.cpp"), "--jobs", jobs})));
  }
  EXPECT_EQ(reports[0]["verdict"], "WA");
  EXPECT_EQ(reports[0], reports[1]);
}

TEST_F(Judge, KeepGoingRunsEveryTestAndKeepsTheFirstVerdict) {
  const nlohmann::json report =
      grader({"judge", "10161", shipped("10161/solutions/wa/overflow.cpp"), "--keep-going", "--no-shrink"})
          .json();
  EXPECT_EQ(report["tests"].size(), 15U);
  EXPECT_EQ(report["failed_test"], "edge");
}

TEST_F(Judge, WithoutShrinkingItStillShowsTheFailingCase) {
  const Finished judged = run({"grader", "judge", "10161",
                               mutate("a.cpp", "10161/solutions/ac/ant.cpp", "long long row = shell;",
                                      "long long row = shell + (n == 150);"),
                               "--no-shrink"});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.out, HasSubstr("\n  150\nexpected  13 6\ngot       13 7"));
  EXPECT_THAT(judged.out, Not(HasSubstr("\033")));
}

TEST_F(Judge, MakesWhitespaceVisibleAndEscapesWhatAProgramPrints) {
  const std::string problem = doubling_problem("checker: exact\n");
  EXPECT_THAT(run({"grader", "judge", problem, write("a.py", "print('6 ', end='\\r')")}).out,
              HasSubstr("expected  6↵\ngot       6·␍ (no newline)"));
  write("b.py", "import os\nfor fd in 1, 2: os.write(fd, b'\\xff\\x1b[2J\\n')");
  EXPECT_THAT(run({"grader", "judge", problem, "b.py"}).out,
              ::testing::AllOf(HasSubstr("\\xff\\x1b[2J"), Not(HasSubstr("\033"))));
  EXPECT_EQ(grader({"judge", problem, "b.py"}).example("actual"), "\\xff\033[2J\n");
}

class TimedSweep : public Scratch {
 protected:
  /// RelatedValues its cases, and runs `extra` on each.
  Finished judge(const std::string& extra) const {
    write("p/problem.yaml",
          "version: 1\nlimits: {time: 300ms}\nreference: echo.c\ninput: {cases: eof, lines: [n], vars: {n: "
          "{min: 1, max: 1e6}}}\n"
          "tests: [{name: sweep, for: {k: 1..900000}, case: {n: k}, timed: false}]\n");
    write("p/echo.c", echo_with(""));
    return grader({"judge", "p", write("a.c", echo_with(extra))});
  }

  static std::string echo_with(const std::string& step) {
    return "#include <stdio.h>\n#include <time.h>\nint main() { volatile int n; while (scanf(\"%d\", &n) == "
           "1) {" +
           step + " printf(\"%d\\n\", n); } }";
  }
};

TEST_F(TimedSweep, ASlowSolutionGetsTheWholeCoreAndNoTimeOut) {
  const Finished judged = judge("for (clock_t end = clock() + 2000; clock() < end;) {}");
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(judged.json()["tests"][0]["cases"], 400);
  EXPECT_THAT(judged.caveats(), ElementsAre("sweep-cut-short"));
}

TEST_F(TimedSweep, OneCaseThatExceedsTheLimitAloneIsATimeOut) {
  const Finished judged = judge("while (n == 899990) {}");
  EXPECT_EQ(judged.verdict(), "TLE") << judged;
  EXPECT_EQ(judged.example("input"), "899990\n");
}

TEST_F(TimedSweep, ManyCasesOfAnEarlierFailureAreNotHeldToTheTimeLimitTogether) {
  // It is quick on the inputs of the search, which hold up to twelve cases.
  const std::string slow =
      "static int k; if (++k > 12) for (clock_t end = clock() + 40000; clock() < end;) {}";
  write("p/problem.yaml",
        "version: 1\nlimits: {time: 300ms}\nreference: echo.c\ninput: {cases: eof, lines: [n], vars: {n: "
        "{min: 1, max: 99}}}\n"
        "tests: [{for: {k: 1..25}, case: {n: k}, timed: false}]\n");
  write("p/echo.c", echo_with(""));
  ASSERT_EQ(grader({"judge", "p", write("a.c", echo_with("n += n == 25;")), "--no-shrink"}).verdict(), "WA");
  EXPECT_EQ(grader({"judge", "p", write("a.c", echo_with(slow))}).verdict(), "AC");
}

TEST_F(Judge, ARememberedInputDoesNotReplaceTheSuitesOwnVerdict) {
  const std::string solution = mutate("a.cpp", "10161/solutions/ac/ant.cpp", "long long row = shell;",
                                      "long long row = shell + (n == 8); if (n == 3) return 1;");
  ASSERT_EQ(grader({"judge", "10161", solution}).example("verdict"), "RE");
  EXPECT_EQ(grader({"judge", "10161", solution}).verdict(), "WA");
}

TEST_F(Judge, ALargeSampleOutlastsTheSuiteThatKeptIt) {
  const std::string problem = doubling_problem();
  const std::string input = std::string(9000, '3') + "\n";
  write("double/samples/1.in", input);
  const Finished judged = grader({"judge", problem, write("a.py", "print(1)"), "--jobs", "2"});
  EXPECT_EQ(judged.verdict(), "WA");
  EXPECT_EQ(judged.example("input"), input);
}

TEST_F(Judge, RunShowsBothOutputsAndStderr) {
  const std::string solution = mutate("a.cpp", "10161/solutions/wa/swapped.cpp", "long long n = 0;",
                                      "long long n = 0; std::fputs(\"debugging\", stderr);");
  const Finished typed = run({"grader", "run", "10161", solution}, "1\r\n8\r\n0");
  EXPECT_EQ(typed.status, 1);
  EXPECT_THAT(typed.out, ::testing::AllOf(HasSubstr("1 1       | 1 1\n  2 3       ! 3 2"),
                                          HasSubstr("debugging"), HasSubstr("MiB")));
  EXPECT_EQ(run({"grader", "run", "10161", solution, "--input", write("in", "1\n0\n")}).status, 0);
  EXPECT_THAT(run({"grader", "run", "10161", solution}, "-4\n0\n").out,
              HasSubstr("N = -4 is below its minimum"));
}

TEST_F(Judge, WatchJudgesEachSaveAndDropsAStaleRun) {
  const std::string problem = doubling_problem("limits: {time: 10m}\n");
  const auto watcher = start({"grader", "watch", problem, write("a.py", "print(5)"), "--format", "json"});
  const auto reports = [&](size_t count) {
    return eventually([&] { return split(watcher->out_so_far(), '\n').size() == count; });
  };
  ASSERT_TRUE(reports(1));
  write("a.py",
        "import os\nos.execv('/bin/sleep', [" + ("'" + path("stale") + "'") + ", '500'])");  // By rename.
  ASSERT_TRUE(eventually([&] { return !processes_mentioning(path("stale")).empty(); }));
  run({"sh", "-c", "echo 'print(6)' > a.py"});  // In place.
  ASSERT_TRUE(reports(2));
  EXPECT_THAT(processes_mentioning(path("stale")), IsEmpty());
  watcher->signal(SIGINT);
  const Finished watched = watcher->wait();
  EXPECT_EQ(watched.status, 130);
  EXPECT_THAT(split(watched.out, '\n'),
              ::testing::ElementsAre(HasSubstr(R"("verdict":"WA")"), HasSubstr(R"("verdict":"AC")")));
}

}  // namespace
}  // namespace prejudge::testing
