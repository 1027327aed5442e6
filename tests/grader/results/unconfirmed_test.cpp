// The verdict for a failure on an input that may be illegal.
#include "tests/support/scratch.h"
#include "tests/support/subarrays.h"

namespace prejudge::testing {
namespace {

class Unconfirmed : public Scratch {
 protected:
  Unconfirmed() {
    add_test("p/1", kFirstSums, "41\n");
    add_test("p/2", kSecondSums, "3\n");
    write("p/brute.py", kRightSums);
    write("p/a.py", kWrongSums);
  }
};

TEST_F(Unconfirmed, IsTheVerdictOnAGuessedInput) {
  for (const char* command : {"judge", "stress"}) {
    const Finished judged = grader({command, "p/a.py"});
    EXPECT_EQ(std::tuple(judged.status, judged.verdict(), judged.example("verdict")),
              std::tuple(1, "UC", "WA"));
    EXPECT_EQ(judged.json()["fails_on_guess"], true);
    EXPECT_TRUE(judged.json()["score"].is_null());
  }
  EXPECT_THAT(run({"prejudge", "p/a.py"}).out, HasSubstr("\nWrong answer, if this input is legal (UC)"));
}

TEST_F(Unconfirmed, ARealTestKeepsItsVerdictOnEveryRun) {
  EXPECT_EQ(grader({"judge", "p/a.py"}).verdict(), "UC");
  add_test("p/3", "3\n-4 -2 -7\n", "-2\n");
  for (int again = 0; again < 2; ++again) {
    const Finished judged = grader({"judge", "p/a.py"});
    EXPECT_EQ(judged.verdict(), "WA") << judged;
    EXPECT_EQ(judged.example("input"), "1\n-1\n");
  }
}

TEST_F(Unconfirmed, AValidatorConfirmsIt) {
  write("p/problem.yaml", "version: 1\nvalidator: valid.py\n");
  write("p/valid.py", "assert int(input()) >= 1\n");
  EXPECT_EQ(grader({"judge", "p/a.py"}).verdict(), "WA");
}

TEST_F(Unconfirmed, AnAcceptedLineSaysHowFarTheGuessGoes) {
  const std::string report = run({"prejudge", "stress", write("p/right.py", kRightSums), "--runs", "20"}).out;
  EXPECT_THAT(report, AllOf(HasSubstr("(AC) as far as it was checked"),
                            HasSubstr(", only within a guess: n in 1..5; a in -30..40")));
}

TEST_F(Unconfirmed, CaveatsAreNotRepeatedAmongTheDiagnostics) {
  const Finished judged = grader({"judge", "p/a.py"});
  EXPECT_THAT(judged.caveats(), Contains("guessed-format"));
  EXPECT_THAT(judged.codes(), Not(Contains("guessed-format")));
}

}  // namespace
}  // namespace prejudge::testing
