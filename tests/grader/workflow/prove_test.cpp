#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using Prove = Scratch;
const std::string kRight = shipped("10161/solutions/ac/ant.cpp");

TEST_F(Prove, CountsExactlyWhatItCovered) {
  const nlohmann::json report =
      grader({"prove", "10920", shipped("10920/solutions/ac/spiral.c"), "--where", "SZ=1..99"}).json();
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["cases"], 166'650);
  EXPECT_EQ(report["whole_domain"], false);
}

TEST_F(Prove, CatchesASingleWrongValueAndSoDoesTheMergeOfItsShards) {
  const std::string solution = mutate("a.cpp", "10161/solutions/ac/ant.cpp", "long long row = shell;",
                                      "long long row = shell + (n == 777777);");
  for (const char* shard : {"1", "2"}) {
    const Finished part = grader({"prove", "10161", solution, "--where", "N=1..1e6", "--shard",
                                  fmt::format("{}/2", shard), "--out", shard});
    EXPECT_EQ(part.status, *shard == '1' ? 0 : 1) << part;
  }
  EXPECT_EQ(grader({"merge", "1", "2", "--out", "all"}).example("input"), "777777\n0\n");
}

TEST_F(Prove, RefusesADomainOutOfReachAndSuggestsOneThatIsNot) {
  const Finished refused = run({"grader", "prove", "10920", kRight});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, ::testing::AllOf(HasSubstr("1.7e14"), HasSubstr("--where SZ=1..999\n")));
  EXPECT_EQ(run({"grader", "prove", "10161", kRight, "--where", "N=-5..0"}).status, 2);
}

TEST_F(Prove, ResumesAfterBeingKilledButNotForAChangedSolution) {
  Strings command{"grader",  "prove",    "10161",    write("a.cpp", read_file(kRight)),
                  "--where", "N=1..3e7", "--out",    "out",
                  "--jobs",  "1",        "--format", "json"};
  const auto reached = [&] {
    return is_present(path("out/run.json"))
               ? nlohmann::json::parse(read("out/run.json"))["checkpoint"]["cases"].get<int>()
               : 0;
  };
  {
    const auto first = start(command);
    ASSERT_TRUE(eventually([&] { return reached() > 0; }));
  }
  EXPECT_LT(reached(), 30'000'000);
  EXPECT_EQ(run(command).json()["cases"], 30'000'000);
  EXPECT_EQ(run(command).json()["tests"][0]["memory_kib"], 0) << "nothing was left to run";
  mutate("a.cpp", "10161/solutions/ac/ant.cpp", "long long row = shell;",
         "long long row = shell + (n == 5);");
  EXPECT_EQ(run(command).example("input"), "5\n0\n");
}

}  // namespace
}  // namespace prejudge::testing
