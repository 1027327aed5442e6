// What users stored with a release opens whole. The files in fixtures/released-* were written by it: never
// write them again.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Released : public Scratch {
 protected:
  Released() {
    explain_in_full();
    fs::copy(in_checkout("tests/fixtures/released-0.1.0"), path(""), fs::copy_options::recursive);
  }
  const nlohmann::json verdicts_{{"AC", 1}, {"WA", 1}};
};

TEST_F(Released, ABatchOpensAndGoesOn) {
  EXPECT_EQ(grader({"merge", "batch", "--out", "opened"}).json()["verdicts"], verdicts_);
  EXPECT_EQ(read("opened/results.jsonl"), read("batch/results.jsonl"));
  EXPECT_EQ(grader({"batch", "double", "class", "--out", "batch"}).json()["verdicts"], verdicts_);
}

TEST_F(Released, ItsShardsMergeWithNewOnes) {
  ASSERT_EQ(grader({"batch", "double", "class", "--shard", "2/2", "--out", "new"}).status, 0);
  for (const char* second : {"batch-2", "new"})
    EXPECT_EQ(grader({"merge", "batch-1", second, "--out", "all"}).json()["verdicts"], verdicts_) << second;
}

TEST_F(Released, AProofResumesAndMergesWithItsScope) {
  const Finished resumed = grader(
      {"prove", "double", "class/right.py", "--where", "n=1..4", "--shard", "2/2", "--out", "proof-2"});
  EXPECT_THAT(resumed.diagnostics(), HasSubstr("an earlier run had checked 2 cases"));
  const nlohmann::json merged = grader({"merge", "proof-1", "proof-2", "--out", "all"}).json();
  EXPECT_EQ(merged["scope"], "every legal case with n=1..4");
  EXPECT_EQ(std::tuple(merged["cases"], merged["complete"], merged["whole_domain"]),
            std::tuple(4, true, false));
}

TEST_F(Released, AProofThatLeftACaseUncheckedIsNoLongerCalledComplete) {
  const Finished merged = grader({"merge", "unchecked-proof", "--out", "all"});
  EXPECT_EQ(merged.status, 3);
  EXPECT_EQ(merged.json()["complete"], false);
}

TEST_F(Released, ALanguageTableStillWorksAndItsFlagsKeepOnlineJudgeDefined) {
  const std::string source =
      "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * 2 * ONLINE_JUDGE); }";
  EXPECT_EQ(grader({"judge", "double", write("a.cpp", source), "--lang", "c++23"}).verdict(), "AC");
  EXPECT_EQ(grader({"judge", "double", write("a.pl", "print 2 * <>;")}).verdict(), "AC");
}

using ReleasedShipped = Scratch;

TEST_F(ReleasedShipped, ABatchOnAShippedProblemGoesOn) {
  fs::copy(in_checkout("tests/fixtures/released-0.1.0-shipped"), path(""), fs::copy_options::recursive);
  const Finished resumed = grader({"batch", "10161", "class", "--out", "batch"});
  EXPECT_EQ(resumed.status, 0) << resumed;
  EXPECT_EQ(resumed.json()["verdicts"]["WA"], 1);
}

class ReleasedClass : public Scratch {
 protected:
  ReleasedClass() {
    fs::copy(in_checkout("tests/fixtures/released-0.1.0-class"), path(""), fs::copy_options::recursive);
  }

  Finished grade(const std::string& download = "download") const {
    return grader({"class", "assignment.yaml", download, "--out", "graded"});
  }

  const std::string grades_ = read_file(in_checkout("tests/fixtures/released-0.1.0-class/graded/grades.csv"));
};

TEST_F(ReleasedClass, ResumesAndTakesTheSecretsOffItsPages) {
  ASSERT_THAT(read("graded/feedback/Student B.html"), HasSubstr("595959"));
  EXPECT_EQ(grade().status, 0);
  EXPECT_EQ(read("graded/grades.csv"), grades_);
  EXPECT_THAT(read("graded/feedback/Student B.html"), Not(HasSubstr("595959")));
  EXPECT_THAT(read("graded/earlier-reports/feedback/Student B.html"), HasSubstr("595959"));
  EXPECT_THAT(grade().err, HasSubstr("2 of 2 submissions are judged already"));
}

TEST_F(ReleasedClass, KeepsWhatTheTeacherHasFilledIn) {
  write("graded/grades.csv", replace_all(grades_, "C\",,", "C\",8,8"));
  EXPECT_EQ(grade().status, 2);
  EXPECT_THAT(read("graded/grades.csv"), HasSubstr("8,8"));
}

TEST_F(ReleasedClass, KeepsItsGradesFromALateSubmission) {
  write("late/Student D/sum.py", "print(3)\n");
  EXPECT_THAT(grade("late").err, HasSubstr("EARLIER_DOWNLOAD late"));
  EXPECT_EQ(read("graded/grades.csv"), grades_);
}

TEST_F(ReleasedClass, ItsShardsMerge) {
  EXPECT_EQ(grader({"merge", "shard-1", "shard-2", "--out", "merged"}).status, 0);
  EXPECT_EQ(read("merged/grades.csv"), grades_);
}

TEST_F(ReleasedClass, AFolderFromTheBrowserStillJudges) {
  const Finished judged = grader({"judge", write("received/sum/a.py", "print(3)\n")});
  EXPECT_EQ(judged.json()["failed_test"], "samples/2");
  EXPECT_EQ(judged.json()["limits"]["time_ms"], 1000);
}

}  // namespace
}  // namespace prejudge::testing
