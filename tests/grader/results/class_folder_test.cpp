// Grading again into the same folder loses nothing, and its pages give no secret away.
#include "tests/support/course.h"

namespace prejudge::testing {
namespace {

class ClassFolder : public Course {
 protected:
  ClassFolder() { write("in/a/twice.py", "print(2 * int(input()))\n"); }
};

TEST_F(ClassFolder, TheTeachersOwnFilesAreNotReplaced) {
  for (const std::string name : {"grades.csv", "class.json", "feedback/a.html", "square/results.csv"}) {
    fs::remove_all(path("out"));
    write("out/" + name, "mine");
    EXPECT_THAT(grade().err, HasSubstr(name + " would be replaced"));
    EXPECT_EQ(read("out/" + name), "mine");
    EXPECT_FALSE(is_present(path("out/twice/results.jsonl"))) << "it is refused before any work";
  }
}

TEST_F(ClassFolder, NorAreGradesThatTheTeacherHasFilledIn) {
  grade();
  write("out/grades.csv", replace_all(read("out/grades.csv"), ",0,40", ",5,45"));
  EXPECT_EQ(grade().status, 2);
  EXPECT_THAT(grades(), ElementsAre("a,40,5,45"));
}

TEST_F(ClassFolder, ALateSubmissionAloneIsRefusedWithTheCommandThatWouldDo) {
  grade();
  write("late/b/twice.py", "print(2)\n");
  EXPECT_THAT(grader({"class", "a.yaml", "late", "--out", "out"}).err,
              HasSubstr("grader class a.yaml in late --out out\n"));
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40"));
  grader({"class", "a.yaml", "in", "late", "--out", "out"});
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40", "b,20,0,20"));
}

TEST_F(ClassFolder, AGradeDoesNotTurnIntoZeroWhenItsFileGoes) {
  grade();
  fs::rename(path("in/a/twice.py"), path("in/a/square.py"));
  EXPECT_EQ(grade().status, 2);
}

TEST_F(ClassFolder, AnotherAssignmentIsRefusedAndAMovedProblemIsNot) {
  grade();
  const std::string assignment = read("a.yaml");
  for (const std::string& other :
       {assignment + "title: Next week\n", replace_all(assignment, "name: square", "name: cube")}) {
    write("a.yaml", other);
    EXPECT_THAT(grade().err, HasSubstr("another assignment"));
  }
  fs::rename(path("twice"), path("moved"));
  add_test("moved/3", "3\n", "7\n");
  write("a.yaml", replace_all(assignment, "problem: twice", "problem: moved"));
  EXPECT_EQ(grade().status, 0);
  EXPECT_THAT(grades(), ElementsAre("a,26.67,0,26.67"));
}

TEST_F(ClassFolder, ARosterMayRenameAStudentOrLetOneGo) {
  write("in/b/twice.py", "print(2)\n");
  grade();
  enrol("student,id\nStudent A,a\n");
  fs::remove_all(path("in/b"));
  EXPECT_EQ(grade().status, 0);
  EXPECT_THAT(names_in(path("out/feedback")), ElementsAre("Student A.html"));
}

TEST_F(ClassFolder, SecretTestsAreShownOnlyIfTheAssignmentSaysSo) {
  add_test("twice/3", "41234\n", "99887\n");
  const auto shows_secret = [&] { return contains(read("out/feedback/a.html"), "99887"); };
  grade();
  EXPECT_FALSE(shows_secret());
  write("a.yaml", read("a.yaml") + "show_secret_tests: true\n");
  grade();
  EXPECT_TRUE(shows_secret());
  grade({"--out", "out", "--no-secrets"});
  EXPECT_FALSE(shows_secret());
}

TEST_F(ClassFolder, APageDoesNotCallAnInputTheSmallestAfterShrinkingWasCutShort) {
  write("twice/problem.yaml",
        "version: 1\nreference: right.c\ninput: {lines: [n], vars: {n: {min: 1, max: 1e9}}}\ntests: [{max: "
        "1}]\n");
  write("twice/right.c", kDoubler);
  write("in/a/twice.py", "print(0)\n");
  expect_early_end();
  grade({"--out", "out", "--shrink-for", "1ms"});
  EXPECT_THAT(read("out/feedback/a.html"), HasSubstr("Smallest failing input so far"));
}

}  // namespace
}  // namespace prejudge::testing
