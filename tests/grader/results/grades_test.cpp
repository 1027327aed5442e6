// A number in grades.csv is one that the teacher can hand in unread.
#include "tests/support/course.h"

namespace prejudge::testing {
namespace {

class Grades : public Course {
 protected:
  static constexpr const char* kTwice = "print(2 * int(input()))\n";

  /// Gives `twice` a reference, and a test of 9 that only the reference can answer.
  void answer_by(const std::string& reference, const std::string& more_spec = "") const {
    write("twice/right.py", reference);
    write("twice/problem.yaml", "version: 1\nlimits: {time: 300ms}\nreference: right.py\n" + more_spec);
    write("twice/tests/large.in", "9\n");
  }
};

TEST_F(Grades, AUnitTestOrACommentDoesNotTakeAProgramsPlace) {
  const std::string guarded =
      "def twice(n): return 2 * n\nif __name__ == '__main__':\n    print(twice(int(input())))\n";
  for (const char* student : {"a", "b", "c"}) write(fmt::format("in/{}/twice.py", student), guarded);
  write("in/a/twice_test.py", "from twice import twice\nassert twice(1) == 2\n");
  write("in/b/twice_old.py", "# kept apart from twice.py\nprint(0)\n");
  write("in/c/twice_demo.py", "import twice\nprint(twice.twice(7))\n");
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40", "b,,0,", "c,,0,"));
}

TEST_F(Grades, APartOfAProgramIsNotGradedAsTheWhole) {
  write("in/a/twice.py", "def twice(n): return 2 * n\n");
  write("in/a/main.py", "from twice import twice\nprint(twice(int(input())))\n");
  EXPECT_THAT(remarks(grade()), Contains("two-programs a twice.py, main.py"));
}

TEST_F(Grades, AFileThatCanvasHasRenamedGoesToItsOwnProblem) {
  write("a.yaml", replace_all(replace_all(read("a.yaml"), "'twice*'", "'*1.py'"), "'square*'", "'*2.py'"));
  const std::string square = "print(int(input()) ** 2)\n";
  write("in/a_1_901_task2-1.py", square);
  write("in/b_2_902_task1-3f2b8c1e-9a4d-4e6f-8b21-0c5d7e9fa1b2.py", kTwice);
  write("in/c_3_903_lab1-1.py", kTwice);
  write("in/c_3_904_lab1-2.py", square);
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,0,60,60", "b,40,0,40", "c,40,60,100"));
}

TEST_F(Grades, NobodyGetsZeroWhileASenderIsUnmatched) {
  enrol("student\nStudent A\n");
  write("in/Team Red_4_assignsubmission_file/twice.py", kTwice);
  EXPECT_THAT(remarks(grade()), Contains("may-have-sent Student A "));
  EXPECT_THAT(grades(), ElementsAre("Student A,,,", "Team Red,40,,"));
}

TEST_F(Grades, NorWhileASubmissionBelongsToNobody) {
  write("in/a/twice.py", kTwice);
  write("in/index.csv", "a\n");
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40"));
  write("in/work.7z", "");
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,40,,"));
}

TEST_F(Grades, AStraySourceEmptiesOnlyItsSendersCells) {
  write("in/a_1_text.html", "<pre>print(1)</pre>");
  write("in/b/second.py", "print(1)\n");
  write("in/c/work.txt", "print(1)\n");
  write("in/d/notes.txt", "I was ill.\n");
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,,,", "b,,,", "c,,,", "d,0,0,0"));
}

TEST_F(Grades, ALayoutThatIsNotReadIsRefusedWithItsNames) {
  write("in/2041177 - twice.py", kTwice);
  const Finished refused = grade();
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("2041177 - twice.py"));
}

TEST_F(Grades, OneStudentsNameMayBeAnothersLogin) {
  enrol("student,id\nAb,x7\nStudent B,ab\n");
  write("in/Ab/twice.py", kTwice);
  grade();
  EXPECT_THAT(grades(), ElementsAre("Ab,,,", "Student B,,,"));
}

TEST_F(Grades, ANumberAndANameOfTwoStudentsMatchNeither) {
  enrol("student,id\nStudent A,17\nStudent B,18\n");
  write("in/astudent_18_901_twice.py", kTwice);
  grade();
  EXPECT_THAT(grades(), ElementsAre("Student A,,,", "Student B,,,", "astudent,40,,"));
}

TEST_F(Grades, RowsOfARosterThatAreNoStudentsGetNone) {
  enrol("Student,ID,Sums (55)\n,,Manual Posting\n    Points Possible,,10.00\nStudent A,17,\nTotal,,0\n");
  write("in/Student A/twice.py", kTwice);
  grade();
  EXPECT_THAT(grades(), ElementsAre("Student A,40,0,40"));
}

TEST_F(Grades, ASourceInUtf16IsGraded) {
  std::string bytes = "\xFF\xFE";
  for (const char c : std::string(kDoubler)) bytes += {c, '\0'};
  write("in/a/twice.c", bytes);
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40"));
}

TEST_F(Grades, AReferenceIsWaitedFor) {
  answer_by("import time\nn = int(input())\nwhile n == 9 and time.process_time() < 2.5: pass\nprint(2 * n)\n",
            "tests: [{input: '9'}]\n");
  fs::remove_all(path("twice/tests"));
  write("in/a/twice.c", replace_all(kDoubler, "2 * n", "n < 9 ? 2 * n : 0"));
  grade({"--out", "out", "--no-shrink"});
  EXPECT_THAT(grades(), ElementsAre("a,0,0,0"));
}

TEST_F(Grades, NoPointsAreGivenForAnAnswerThatNobodyChecked) {
  write("twice/problem.yaml",
        "version: 1\ninput: {lines: [n], vars: {n: {min: 1, max: 9}}}\ntests: [{name: big, input: '9'}]\n"
        "subtasks: [{name: given, points: 1, tests: [samples/*]}, {name: big, points: 1, tests: [big]}]\n");
  add_test("twice/samples/1", "1\n", "2\n");
  write("in/a/twice.py", "print(2)\n");
  write("in/b/twice.py", "assert int(input()) < 9\nprint(2)\n");
  const Finished graded = grade();
  EXPECT_EQ(graded.status, 3);
  EXPECT_THAT(grades(), ElementsAre("a,,0,", "b,20,0,20"));
  EXPECT_THAT(remarks(graded), Contains("not-judged a "));
}

TEST_F(Grades, AMendedModuleOfTheReferenceIsNoticed) {
  answer_by("import helper\nprint(helper.twice(int(input())))\n");
  write("twice/helper.py", "twice = lambda n: 2 * n % 10\n");
  write("in/a/twice.py", kTwice);
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,26.67,0,26.67"));
  write("twice/helper.py", "twice = lambda n: 2 * n\n");
  grade();
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40"));
}

TEST_F(Grades, ATestInNoSubtaskIsPointedOut) {
  write("twice/problem.yaml", "version: 1\nsubtasks: [{name: all, points: 1, tests: ['1']}]\n");
  write("in/a/twice.py", "print(2)\n");
  EXPECT_THAT(remarks(grade()), ElementsAre("test-in-no-subtask  "));
  EXPECT_THAT(grader({"verify", "twice"}).caveats(), Contains("test-in-no-subtask"));
}

TEST_F(Grades, StrangersProgramsDoNotRunWhereFilesAreUnprotected) {
  write("in/a/twice.py", kTwice);
  wrapper_ = {built("tests/withhold"), "namespaces,landlock"};
  EXPECT_EQ(grade().status, 3);
  EXPECT_EQ(grader({"batch", "twice", "in", "--out", "out"}).status, 3);
  EXPECT_FALSE(is_present(path("out")));
  EXPECT_EQ(grade({"--out", "out", "--no-sandbox"}).status, 0);
  wrapper_.clear();
  EXPECT_THAT(grade().err, Not(HasSubstr("judged already")));
}

TEST_F(Grades, ABatchTakesACheckerAndJudgesAgainWithAnother) {
  write("in/a/twice.py", "print(2.0000001 * int(input()))\n");
  EXPECT_EQ(grader({"batch", "twice", "in", "--out", "out", "--checker", "float:1e-6"}).json()["verdicts"],
            (nlohmann::json{{"AC", 1}}));
  EXPECT_EQ(grader({"batch", "twice", "in", "--out", "out", "--checker", "float:1e-9"}).json()["verdicts"],
            (nlohmann::json{{"WA", 1}}));
}

}  // namespace
}  // namespace prejudge::testing
