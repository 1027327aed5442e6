// Scores: a spec's subtasks, and the points of checkers.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// Each as "name verdict score/max".
Strings subtasks_of(const Finished& judged) {
  Strings subtasks;
  const nlohmann::json report = judged.json();
  for (const nlohmann::json& each : report["subtasks"]) {
    subtasks.push_back(fmt::format("{} {} {}/{}", each.value("name", ""), each.value("verdict", ""),
                                   each["score"].dump(), each["max_score"].dump()));
  }
  return subtasks;
}

class Subtasks : public Scratch {
 protected:
  /// The sum of an array.
  std::string problem(const std::string& subtasks) const {
    write("sum/right.c", summing(""));
    write("sum/problem.yaml",
          "version: 1\nreference: right.c\ninput:\n  lines: [n, 'a[n]']\n"
          "  vars: {n: {min: 1, max: 2000}, a: {min: -1e9, max: 1e9}}\nsubtasks:\n" +
              subtasks);
    return "sum";
  }
  /// `fault` runs for each value `a` of the `n`.
  static std::string summing(const std::string& fault) {
    return "#include <stdio.h>\nint main(void) { long long n, a, sum = 0; scanf(\"%lld\", &n);\n"
           "for (int i = 0; i < n; ++i) { scanf(\"%lld\", &a); sum += a; " +
           fault + " }\nprintf(\"%lld\\n\", sum); }\n";
  }
  Finished judge(const std::string& folder, const std::string& fault, const Strings& more = {}) const {
    Strings words{"judge", folder, write("a.c", summing(fault))};
    words.insert(words.end(), more.begin(), more.end());
    return grader(words);
  }
  static constexpr const char* kThree =
      "  - {name: small, points: 20, where: n <= 137}\n"
      "  - {name: positive, points: 30, where: a >= 5 and n > 2}\n  - {name: full, points: 50}\n";
};

TEST_F(Subtasks, EachIsTestedUpToItsOwnBoundsAndNoFurther) {
  const std::string folder = problem(kThree);
  EXPECT_THAT(subtasks_of(judge(folder, "if (n == 137) ++sum;", {"--no-shrink"})), Contains("small WA 0/20"));
  const Finished beyond = judge(folder, "if (n > 137) ++sum;");
  EXPECT_THAT(subtasks_of(beyond), ElementsAre("small AC 20/20", "positive WA 0/30", "full WA 0/50"));
  EXPECT_EQ(beyond.json()["score"], 20);
  EXPECT_EQ(beyond.json()["max_score"], 100);
  EXPECT_EQ(beyond.status, 1);
  const Finished right = judge(folder, "");
  EXPECT_EQ(right.json()["score"], 100);
  EXPECT_EQ(right.status, 0);
}

TEST_F(Subtasks, TheNextOneRunsAfterAFailureAndTheVerdictIsThatOfTheFirst) {
  const std::string folder = problem(kThree);
  const Finished judged = judge(folder, "if (a < 0) return 3;");
  EXPECT_THAT(subtasks_of(judged), ElementsAre("small RE 0/20", "positive AC 30/30", "full RE 0/50"));
  EXPECT_EQ(judged.verdict(), "RE");
  const auto failed = [](const nlohmann::json& test) { return test["verdict"] != "AC"; };
  const nlohmann::json tests = judged.json()["tests"];
  EXPECT_EQ(std::count_if(tests.begin(), tests.end(), failed), 1);
  for (const Strings& options : {Strings{"--jobs", "1"}, {"--jobs", "4"}, {"--keep-going"}})
    EXPECT_EQ(subtasks_of(judge(folder, "if (a < 0) return 3;", options)), subtasks_of(judged));
  EXPECT_THAT(run({"grader", "judge", folder, "a.c"}).out,
              AllOf(HasSubstr("positive  30 of 30"), HasSubstr("Score: 30 of 100")));
}

TEST_F(Subtasks, TheCounterexampleStaysInTheFirstSubtaskThatFails) {
  const std::string folder =
      problem("  - {name: positive, points: 30, where: a >= 5 and n > 2}\n  - {name: full, points: 70}\n");
  EXPECT_EQ(judge(folder, "++sum;").example("input"), "3\n5 5 5\n");
}

TEST_F(Subtasks, ATestFileCountsWhereverItsCasesFitOrItsNameIsListed) {
  const std::string folder = problem(
      "  - {name: given, points: 10, tests: [samples/*]}\n"
      "  - {name: tiny, points: 20, where: n <= 2}\n  - {name: single, points: 5.5, where: n == 1}\n");
  add_test("sum/samples/sample-1", "1\n7\n", "7\n");
  add_test("sum/tests/rare", "2\n123457 1\n", "123458\n");
  EXPECT_THAT(subtasks_of(judge(folder, "if (a == 123457 && n == 2) ++sum;", {"--no-shrink"})),
              ElementsAre("given AC 10/10", "tiny WA 0/20", "single AC 5.5/5.5"));
}

TEST_F(Subtasks, NoBuildScoresNothingAndAJudgeErrorHasNoScore) {
  const std::string folder = problem(kThree);
  const Finished broken = judge(folder, "nonsense");
  EXPECT_THAT(subtasks_of(broken), ElementsAre("small CE 0/20", "positive CE 0/30", "full CE 0/50"));
  EXPECT_EQ(broken.json()["score"], 0);
  write("sum/right.c", "int main(void) { return 1; }");
  const Finished failed = judge(folder, "");
  EXPECT_EQ(failed.verdict(), "JE");
  EXPECT_TRUE(failed.json()["score"].is_null());
}

TEST_F(Subtasks, AFaultOfTheSpecIsNamed) {
  for (const auto& [subtask, words] : std::map<std::string, std::string>{
           {"{name: a, points: 1, where: m < 3}", "'m' is not a whole number"},
           {"{name: a, points: 1, where: n < 0}", "no tests can be made"},
           {"{name: a, points: 1, tests: [secrets/*]}", "no test is named like 'secrets/*'"},
           {"{name: a, points: -1}", "must be a number from 0"}}) {
    const Finished judged = judge(problem("  - " + subtask + "\n"), "");
    EXPECT_EQ(judged.status, 2) << subtask;
    EXPECT_THAT(judged.err, HasSubstr(words));
  }
}

TEST_F(Subtasks, VerifyHoldsASolutionToTheScoreOfItsFolder) {
  const std::string folder = problem(kThree);
  write("sum/solutions/20/short.c", summing("if (n > 137) ++sum;"));
  write("sum/solutions/re-30/signed.c", summing("if (a < 0) return 3;"));
  EXPECT_EQ(run({"grader", "verify", folder}).status, 0);
  write("sum/solutions/50/short.c", summing("if (n > 137) ++sum;"));
  const Finished verified = run({"grader", "verify", folder});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, HasSubstr("scores 20, not 50"));
}

TEST_F(Subtasks, WithoutAnyGeneratedTestsAreAllOrNothingAndFilesAreCounted) {
  const auto score = [&](Strings words) {
    const nlohmann::json report = grader(std::move(words)).json();
    return report["score"].dump() + "/" + report["max_score"].dump();
  };
  EXPECT_EQ(score({"judge", "10161", shipped("10161/solutions/ac/ant.c")}), "100/100");
  EXPECT_EQ(score({"judge", "10161", shipped("10161/solutions/wa/swapped.cpp")}), "0/100");
  add_test("t/1", "1\n", "2\n");
  add_test("t/2", "2\n", "5\n");
  add_test("t/3", "3\n", "6\n");
  EXPECT_EQ(score({"judge", "t", write("a.c", kDoubler)}), "null/3");
  EXPECT_EQ(score({"judge", "t", "a.c", "--keep-going"}), "2/3");
}

TEST_F(Subtasks, BatchPutsThePointsInEveryReport) {
  write("class/short.c", summing("if (n > 137) ++sum;"));
  write("class/right.c", summing(""));
  const Finished batch = run({"grader", "batch", problem(kThree), "class", "--out", "out", "--no-shrink"});
  EXPECT_THAT(batch.out, HasSubstr("Mean score: 60 of 100"));
  EXPECT_THAT(read("out/results.csv"),
              AllOf(HasSubstr(",line,caveats,score,max_score,"), HasSubstr(",20,100,\"small: AC 20 of 20")));
  EXPECT_THAT(read("out/junit.xml"), HasSubstr("<property name=\"score\" value=\"20\"/>"));
}

class Points : public Scratch {
 protected:
  /// The checker ends as the solution's output tells it to. Two tests are worth 40 together.
  Finished judge(const std::string& checker, const std::string& first, const std::string& second) const {
    add_test("p/tests/1", first + "\n", "\n");
    add_test("p/tests/2", second + "\n", "\n");
    write("p/check.py",
          "import sys\ndef say(status, words):\n    print(words, file=sys.stderr)\n    sys.exit(status)\n"
          "def put(name, text):\n    open(sys.argv[3] + name, 'w').write(text)\n"
          "exec(open(sys.argv[1]).read())\n");
    write("p/problem.yaml", "version: 1\nchecker: " + checker + "\nsubtasks: [{name: all, points: 40}]\n");
    return grader({"judge", "p", write("a.c", "int main(void) { return 0; }"), "--no-shrink"});
  }
  static constexpr const char* kTestlib = "{testlib: check.py}";
  static constexpr const char* kKattis = "{kattis: check.py}";
};

TEST_F(Points, ASubtaskGetsTheLeastThatTestlibGivesToAnyOfItsTests) {
  const Finished partial =
      judge(kTestlib, "say(7, 'points 30 close')", "say(25, 'partially correct (25) far')");
  EXPECT_EQ(partial.json()["score"], 10);
  EXPECT_EQ(partial.verdict(), "WA");
  EXPECT_EQ(partial.status, 1);
  EXPECT_THAT(partial.diagnostics(), HasSubstr("75% of the test's points: points 30 close"));
  EXPECT_EQ(judge(kTestlib, "say(7, 'points 40')", "say(0, 'ok')").verdict(), "AC");
  EXPECT_EQ(judge(kTestlib, "say(0, 'partially correct (0)')", "say(0, 'ok')").json()["score"], 0);
}

TEST_F(Points, ANumberUpToOneIsAShareUnlessTheScaleIsStated) {
  const Finished assumed = judge(kTestlib, "say(7, 'points 0.5')", "say(0, 'ok')");
  EXPECT_EQ(assumed.json()["score"], 20);
  EXPECT_THAT(assumed.caveats(), Contains("assumed-share"));
  const Finished stated = judge("{testlib: check.py, out_of: 10}", "say(7, 'points 0.5')", "say(0, 'ok')");
  EXPECT_EQ(stated.json()["score"], 2);
  EXPECT_THAT(stated.caveats(), IsEmpty());
}

TEST_F(Points, AKattisValidatorWritesThemToAFile) {
  EXPECT_EQ(judge(kKattis, "put('score.txt', '15'); say(42, '')", "say(42, '')").json()["score"], 15);
  EXPECT_EQ(
      judge(kKattis, "put('judgemessage.txt', 'x' * 99999); put('score_multiplier.txt', '0.25'); say(42, '')",
            "say(42, '')")
          .json()["score"],
      10);
}

TEST_F(Points, ThoseThatMakeNoSenseAreTheJudgesFault) {
  for (const char* ending : {"say(7, 'points 41')", "say(7, 'points -1')", "say(7, 'points nan')",
                             "say(7, '')", "say(101, 'partially correct (101)')",
                             "say(0, 'partially correct')", "say(1, 'partially correct, half')"})
    EXPECT_EQ(judge(kTestlib, ending, "say(0, 'ok')").verdict(), "JE") << ending;
  for (const char* files : {"put('score.txt', '')", "put('score_multiplier.txt', '2')",
                            "put('score.txt', '1'); put('score_multiplier.txt', '1')"})
    EXPECT_EQ(judge(kKattis, files + std::string("; say(42, '')"), "say(42, '')").verdict(), "JE") << files;
}

}  // namespace
}  // namespace prejudge::testing
