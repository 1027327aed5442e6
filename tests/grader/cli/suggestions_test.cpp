// Every command that a report suggests works when it is pasted into a shell.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Suggestions : public Scratch {
 protected:
  Finished paste(const Finished& report, const std::string& label) const {
    const size_t start = report.out.find(label);
    if (start == std::string::npos)
      throw std::runtime_error("no '" + label + "' in " + report.out + report.err);
    return run({"bash", "-c", split(trim(report.out.substr(start + label.size())), '\n')[0]});
  }
  Finished stress(const std::string& generator) const {
    return run({"grader", "stress", doubling_problem(), write("a.py", "print(0)"), "--against",
                write("right.c", kDoubler), "--generator",
                write("gen.py", "import random, sys, time\n" + generator)});
  }
};

TEST_F(Suggestions, WhateverTheSolutionIsCalled) {
  write("folder/main.py", "print(7)");
  for (const std::string& name : {write("-x.py", "print(7)"), write("it's $x.py", "print(7)"),
                                  write("a\tb\xE9\\.py", "print(7)"), std::string("folder/")}) {
    const Finished again = paste(run({"grader", "judge", "--", doubling_problem(), name}), "Run it again:");
    EXPECT_EQ(again.status, 1) << again;
    EXPECT_THAT(again.out, HasSubstr("expected  6\ngot       7"));
  }
}

TEST_F(Suggestions, WithTestsFromElsewhere) {
  add_test("-t/1", "4\n", "8\n");
  const Finished judged =
      run({"grader", "judge", doubling_problem(), write("a.py", "print(6)"), "--tests=-t"});
  EXPECT_THAT(paste(judged, "Run it again:").out, HasSubstr("expected  8\ngot       6"));
}

TEST_F(Suggestions, StartWithTheNameThatWasTyped) {
  environment_["PATH"] = bin_ + ":/usr/bin:/bin";
  fs::create_symlink(bin_ + "/prejudge", path("pj"));
  write("a.py", "print(7)");
  for (const std::string name : {"prejudge", "grader", "./pj"})
    EXPECT_THAT(run({"env", name, doubling_problem(), "a.py"}).out,
                HasSubstr("Run it again:  " + name + " run double"));
}

TEST_F(Suggestions, OfTestgenNameThePrejudgeBesideIt) {
  EXPECT_THAT(run({"bash", "-c", split(run({"testgen", "nowhere"}).err, '\n').at(1)}).out,
              HasSubstr("Spiral Tap"));
}

TEST_F(Suggestions, ForAnInputOrABruteForceInThePlaceOfTheSolution) {
  add_test("1", "3\n", "6\n");
  write("a.py", "print(7)");
  write("ok.py", "print(2 * int(input()))");
  for (const Strings& typed :
       {Strings{"prejudge", "run", "a.py", "1.in"}, Strings{"prejudge", "stress", "a.py", "ok.py"}}) {
    const Finished refused = run(typed);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(run({"bash", "-c", split(refused.err, '\n').at(1)}).out,
                HasSubstr("expected  6\ngot       7"))
        << refused;
  }
}

TEST_F(Suggestions, AReplayIsOfferedOnlyIfTheGeneratorFollowsItsSeed) {
  const Finished seeded = stress("print(int(sys.argv[1]) + 1)");
  const auto input = [](const Finished& report) {
    return split(report.out.substr(report.out.find("ailing input")), '\n').at(1);
  };
  EXPECT_EQ(input(paste(seeded, "Replay it:")), input(seeded));
  for (const char* generator : {"print(random.randint(1, 10**9))", "print(int(time.time()) // 1000)"})
    EXPECT_THAT(stress(generator).unwrapped(),
                AllOf(Not(HasSubstr("Replay it")), HasSubstr("cannot be replayed")));
}

TEST_F(Suggestions, AfterANewProblem) {
  const Strings lines = split(run({"grader", "new", "--", "-my problem"}).out, '\n');
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_THAT(run({"bash", "-c", lines[2]}).out, HasSubstr("Verified"));
  EXPECT_THAT(run({"bash", "-c", lines[3]}).out, HasSubstr("Wrong answer"));
}

}  // namespace
}  // namespace prejudge::testing
