#include "grader/judge/session.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class TimedMeasurement : public Scratch {
 protected:
  TimedMeasurement() { setenv("XDG_CACHE_HOME", path("cache").c_str(), 1); }

  Judgement use(int milliseconds, int mebibytes, Duration limit) {
    const Session session({.spec = problem_, .limits = {.time = limit}}, {});
    const Build build = session.toolchain.build({.path = in_checkout("tests/fixtures/self_measuring.c")});
    return session.referee.judge(*build.program, {Content(fmt::format("{} {}\n", milliseconds, mebibytes))});
  }

 private:
  ProblemSpec problem_;
};

TEST_F(TimedMeasurement, AgreesWithTheProgramsOwnReadingsHoweverLargeTheGraderIs) {
  const std::vector<char> ballast(300 * kMiB, 1);
  for (const auto& [milliseconds, mebibytes] : {std::pair{0, 0}, {200, 10}, {0, 200}}) {
    const RunResult run = use(milliseconds, mebibytes, 20s).run;
    const Strings own = split_words(run.output.text());
    const double cpu = std::stod(own.at(0));
    const double memory = std::stod(own.at(1)) * kKiB;
    EXPECT_NEAR(static_cast<double>(run.cpu.count()), cpu, std::max(5000.0, 0.02 * cpu));
    EXPECT_NEAR(static_cast<double>(run.memory), memory, std::max(2.0 * kMiB, 0.02 * memory));
  }
  EXPECT_EQ(ballast[ballast.size() / 2], 1);
}

TEST_F(TimedMeasurement, LimitsAreNotRoundedToSeconds) {
  EXPECT_EQ(use(250, 0, 300ms).verdict, Verdict::kAC);
  EXPECT_EQ(use(350, 0, 300ms).verdict, Verdict::kTLE);
}

}  // namespace
}  // namespace prejudge::testing
