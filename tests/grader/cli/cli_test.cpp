#include "common/hash.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using Cli = Scratch;

TEST_F(Cli, BadUsageIsStatusTwoWithASuggestion) {
  const std::vector<std::pair<Strings, std::string>> mistakes{
      {{"grader", "jugde"}, "did you mean 'judge'?"},
      {{"grader", "judge", "10290", "a.c"}, "did you mean '10920'?"},
      {{"grader", "judge", "10920", "a.c", "--keep"}, "did you mean '--keep-going'?"},
      {{"grader", "judge", "10920", "a.c", "--lang", "pyhton"}, "did you mean 'python'?"},
      {{"prejudge", "10290", "a.c"}, "did you mean '10920'?"},
      {{"prejudge", "stress", "a.c", "--brute", "a.c"}, "did you mean '--against'?"},
      {{"prejudge", "a.c", "--seed", "1", "--seed", "2"}, "--seed is given twice"},
      {{"prejudge", "a.c", "--no-sandbox", "--require-sandbox"}, "do not go together"},
      {{"grader", "judge", "10920"}, "SOLUTION is missing"},
      {{"grader", "judge", "10920", "a.c", "b.c"}, "'b.c' is one argument too many"},
      {{"grader", "judge", "10920", "gone.c"}, "cannot read gone.c"},
      {{"grader", "judge", "a.c", "10920"}, "the problem comes first"},
      {{"grader", "judge", "10920", "a.c", "--jobs=-1"}, "--jobs: '-1'"},
      {{"grader", "judge", "10920", "a.c", "--time-limit", "nan"}, "not a duration"},
      {{"grader", "batch", "10920", "a.c", "--out", "--keep-going"}, "out"},
      {{"grader", "prove", "10161", "a.c", "--shard", "0/2"}, "from 1 to N"},
      {{"testgen", "10161", "--kind", "egde"}, "did you mean 'edge'?"},
      {{"testgen", "max-subarray", "--cases", "2"}, "cannot hold 2 cases"},
  };
  write("a.c", kDoubler);
  for (const auto& [command, says] : mistakes) {
    const Finished finished = run(command);
    EXPECT_EQ(finished.status, 2) << says;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr(says));
  }
}

TEST_F(Cli, EveryHelpHasAnExample) {
  for (const char* word : {"judge", "run", "stress", "prove", "batch", "merge", "watch", "verify", "new",
                           "list", "doctor", "testgen", "reference"}) {
    EXPECT_THAT(run({"prejudge", word, "--help"}).out,
                HasSubstr(fmt::format("Example:\n  prejudge {} ", word)));
  }
  for (const char* program : {"grader", "testgen", "reference", "prejudge"}) {
    EXPECT_THAT(run({program, "--help"}).out, HasSubstr("Example:"));
    EXPECT_THAT(run({program, "--version"}).out, ::testing::StartsWith(program));
  }
}

TEST_F(Cli, AProblemAndASolutionAreJudged) {
  EXPECT_EQ(grader({"10161", shipped("10161/solutions/ac/ant.c")}).verdict(), "AC");
}

TEST_F(Cli, ASwitchMayBeRepeated) {
  EXPECT_EQ(grader({doubling_problem(), write("a.c", kDoubler), "--cold", "--cold"}).verdict(), "AC");
}

TEST_F(Cli, ListsTheShippedProblems) {
  EXPECT_THAT(run({"grader", "list"}).out, HasSubstr("Spiral Tap"));
}

TEST_F(Cli, DoctorTriesEveryLanguage) {
  const nlohmann::json health = grader({"doctor"}).json();
  EXPECT_EQ(health["languages"].size(), 10U);
  for (const auto& language : health["languages"]) EXPECT_EQ(language["state"], "passed") << language;
}

TEST_F(Cli, DoctorSaysHowToGetAMissingProtection) {
  wrapper_ = {built("tests/withhold"), "namespaces"};
  EXPECT_THAT(run({"grader", "doctor"}).out, HasSubstr("apparmor_restrict_unprivileged_userns"));
}

TEST_F(Cli, TestgenFeedsReference) {
  for (const char* kind : {"random", "edge", "max"}) {
    const Finished generated = run({"testgen", "10920", "--kind", kind, "--cases", "5000"});
    EXPECT_EQ(split(run({"reference", "10920"}, generated.out).out, '\n').size(), 5000U);
  }
}

TEST_F(Cli, TestgenGivesTheTerminatorAloneForNoCases) {
  EXPECT_EQ(run({"testgen", "10920", "--cases", "0"}).out, "0 0\n");
}

TEST_F(Cli, ReferenceReadsAnInputAsUsersSaveIt) {
  EXPECT_EQ(run({"reference", "10161"},
                "\xEF\xBB\xBF"
                "8\r\n\r\n0")
                .out,
            "2 3\n");
}

TEST_F(Cli, ReferenceRefusesAnIllegalInput) {
  EXPECT_EQ(run({"reference", "10920"}, "3 10\n0 0\n").status, 1);
}

TEST_F(Cli, ReferenceRunsAProblemsOwnProgram) {
  EXPECT_EQ(run({"reference", "max-subarray"}, "2\n-3 -1\n").out, "-1\n");
}

// These digests hold for every compiler and standard library. That of `random` also holds for every release.
TEST_F(Cli, ASeedGivesTheSameBytesEverywhere) {
  const auto digest = [&](const char* kind) {
    Hash hash;
    for (const char* problem : {"10161", "10920", "distance", "guess", "max-subarray", "spanning-tree"}) {
      hash.add(run({"testgen", problem, "--kind", kind, "--seed", "7"}).out);
    }
    return hash.hex();
  };
  EXPECT_EQ(digest("random"), "81f881431e47e175828ba1cb00c9460c");
  EXPECT_EQ(digest("edge"), "0d298226df4c6828897078733dda7dcd");
  EXPECT_EQ(digest("max"), "08ee60d3c218820a05d65c713e9d4f2e");
  EXPECT_NE(run({"testgen", "10161", "--seed", "7"}).out, run({"testgen", "10161", "--seed", "8"}).out);
}

TEST_F(Cli, WrittenTestsJudgeAsAPlainFolder) {
  ASSERT_EQ(run({"testgen", "10161", "--out", "t"}).status, 0);
  EXPECT_EQ(read("t/no-cases.in"), "0\n");
  EXPECT_EQ(grader({"judge", "t", shipped("10161/solutions/ac/ant.c")}).json()["tests"].size(), 15U);
  EXPECT_EQ(grader({"judge", "t", shipped("10161/solutions/wa/float_root.cpp")}).verdict(), "WA");
}

TEST_F(Cli, InferSaysThatAnInputIsTooLarge) {
  EXPECT_THAT(run({"grader", "infer", write("1.in", std::string(17 * kMiB, '1'))}).err,
              HasSubstr("larger than the 16 MiB"));
}

}  // namespace
}  // namespace prejudge::testing
