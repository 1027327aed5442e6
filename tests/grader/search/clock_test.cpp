// The clock decides no verdict silently, and no grade at all.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class TheClock : public Scratch {
 protected:
  /// Every input is its seed, and the solution naps over each.
  Finished judge_napping(const std::string& nap, int wrong_on, const std::string& jobs) const {
    add_test("1", "1\n", "1\n");
    write("gen.py", "import sys\nprint(sys.argv[1])");
    write("brute.py", "print(input())");
    write("a.py",
          fmt::format("import time\nn = int(input())\ntime.sleep({})\nprint(n + (n == {}))", nap, wrong_on));
    return grader({"a.py", "--jobs", jobs, "--no-shrink"});
  }

  /// A quick and a slow program that are both wrong for n = `wrong_on` alone, and one of each that is right.
  void write_class(const std::string& spec_end, int wrong_on) const {
    write("p/problem.yaml",
          "version: 1\nreference: right.c\ninput: {cases: eof, lines: [n], vars: {n: 1.." + spec_end);
    const std::string source =
        "#include <stdio.h>\nint main(void) {{ int n; while (scanf(\"%d\", &n) == 1) {{ "
        "for (volatile int i = 0; i < {}; ++i) {{}} printf(\"%d\\n\", n + (n == {})); }} }}";
    const auto program = [&](int steps, int fault) {
      return fmt::format(fmt::runtime(source), steps, fault);
    };
    write("p/right.c", program(0, 0));
    write("class/quick_right.c", program(0, -1));
    write("class/quick_wrong.c", program(0, wrong_on));
    write("class/slow_right.c", program(slow_steps_, -1));
    write("class/slow_wrong.c", program(slow_steps_, wrong_on));
  }

  /// Of each submission: its score, and the cases that it was given.
  Strings grade(const std::string& jobs) const {
    EXPECT_EQ(
        grader({"batch", "p", "class", "--out", jobs, "--jobs", jobs, "--no-shrink", "--time-limit", "1s"})
            .status,
        0);
    Strings results;
    for (const std::string& line : split(read(jobs + "/results.jsonl"), '\n')) {
      const nlohmann::json record = nlohmann::json::parse(line);
      results.push_back(record["score"].dump() +
                        (record["verdict"] == "AC" ? " on " + record["cases"].dump() : ""));
    }
    return results;
  }

  int slow_steps_ = 0;
};

using TimedClock = TheClock;

TEST_F(TimedClock, ASlightlySlowSolutionHasOneVerdictWithAnyJobs) {
  for (const char* jobs : {"1", "8"}) EXPECT_EQ(judge_napping("0.05", 70, jobs).verdict(), "WA") << jobs;
}

TEST_F(TheClock, ASearchThatItEndsIsAGapThatSaysHowFarItGot) {
  expect_early_end();
  const Finished judged = judge_napping("0.1", 900, "1");
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_THAT(judged.caveats(), Contains("search-cut-short"));
  EXPECT_THAT(judged.diagnostics(), ::testing::ContainsRegex("[0-9]+ of 1,000 inputs"));
}

TEST_F(TheClock, AFaultDeepInASweepCostsASlowProgramWhatItCostsAQuickOne) {
  slow_steps_ = 200'000;
  write_class("10000}}", 9001);
  const Strings results = grade("4");
  EXPECT_THAT(results, ElementsAre(::testing::StartsWith("100 on"), "0", results.at(0), "0"));
}

TEST_F(TheClock, ASweepOfSmallNumbersStaysWholeBesideOneThatIsSampled) {
  write_class(
      "1e9}}\ntests:\n- {name: few, for: {k: 1..1e5}, case: {n: k}, timed: false}\n"
      "- {name: many, random: 1e6, timed: false}",
      54'321);
  const Strings results = grade("2");
  EXPECT_THAT(results, ElementsAre(::testing::StartsWith("100 on 11"), "0", results.at(0), "0"));
}

TEST_F(TheClock, OfALargeSweepEverybodyGetsTheSameSampleWithAnyJobs) {
  slow_steps_ = 10'000;
  write_class("1e6}}\ntests: [{for: {k: 1..1e6}, case: {n: k}, timed: false}]", 999'990);
  const Strings results = grade("1");
  EXPECT_THAT(results, ElementsAre(::testing::StartsWith("100 on 1"), "0", results.at(0), "0"));
  EXPECT_EQ(grade("8"), results);
  EXPECT_THAT(read("1/results.jsonl"), HasSubstr("sweep-cut-short"));
}

}  // namespace
}  // namespace prejudge::testing
