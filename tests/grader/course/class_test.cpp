// `class` on folders. test_class.py has the archives, the rosters and the pages.
#include "tests/support/course.h"

namespace prejudge::testing {
namespace {

using Class = Course;

TEST_F(Class, AStudentsFilesBuildTogether) {
  write("in/c/twice.c",
        "#include <stdio.h>\n#include \"sums.h\"\nint main(void) { int n; scanf(\"%d\", &n); "
        "printf(\"%d\\n\", add(n, n)); }");
  write("in/c/include/sums.h", "int add(int a, int b);");
  write("in/c/src/adding.c", "#include \"sums.h\"\nint add(int a, int b) { return a + b; }");
  write("in/c/square.c",
        "#include <stdio.h>\n#include \"square_part.c\"\nint main(void) { int n; scanf(\"%d\", &n); "
        "printf(\"%d\\n\", square(n)); }");
  write("in/c/square_part.c", "int square(int n) { return n * n; }");
  write("in/c/scratch.c", "this is no C");
  write("in/java/Twice.java",
        "public class Twice { public static void main(String[] a) { System.out.println(2 * Numbers.read()); "
        "} }");
  write("in/java/square-final.java",
        "public class Square { public static void main(String[] a) { int n = Numbers.read(); "
        "System.out.println(n * n); } }");
  write("in/java/tools.java",
        "class Numbers { static int read() { return new java.util.Scanner(System.in).nextInt(); } }");
  write("in/python/twice.py", "from tools.numbers import read\nprint(2 * read())");
  write("in/python/square.py", "import square_part\nprint(square_part.of(int(input())))");
  write("in/python/square_part.py", "of = lambda n: n * n");
  write("in/python/tools/__init__.py", "");
  write("in/python/tools/numbers.py", "read = lambda: int(input())");
  const Finished graded = grade();
  EXPECT_THAT(grades(), ElementsAre("c,40,60,100", "java,40,60,100", "python,40,60,100"));
  EXPECT_THAT(remarks(graded), ElementsAre("unmatched-source c scratch.c"));
}

TEST_F(Class, ASourceIsLinkedForWhatItDefinesAndNotForWhatItKeepsToItself) {
  write("in/a/twice.cpp",
        "#include <cstdio>\n#include \"all.h\"\nstatic int own() { return 0; }\nint size() { return 0; }\n"
        "int main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\\n\", Box(n).size() * factors[0] + "
        "own()); }");
  write("in/a/all.h", "extern int factors[];\nstruct Box { int n; Box(int); int size(); };");
  write("in/a/boxes.cpp",
        "#include \"all.h\"\nstatic int own() { return 1; }\nBox::Box(int x) : n(x) {}\nint Box::size() { "
        "return n * own(); }");
  write("in/a/tables.cpp", "int factors[] = {2};");
  write("in/a/other.cpp", "int Other::size() { return missing; }");
  write("in/go/twice.go",
        "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n * factor) }");
  write("in/go/numbers.go", "package main\nconst factor = 2");
  EXPECT_THAT(remarks(grade()), ElementsAre("unmatched-source a other.cpp", "may-have-sent a "));
  EXPECT_THAT(grades(), ElementsAre("a,40,,", "go,40,0,40"));
}

TEST_F(Class, TheFolderThatADownloadWasUnpackedIntoIsNoStudent) {
  write("in/Course-Homework/One A_7_assignsubmission_file/twice.c", kDoubler);
  grade();
  EXPECT_THAT(grades(), ElementsAre("One A,40,0,40"));
}

TEST_F(Class, NoSubmissionSeesAnothers) {
  write("in/a/twice.c", "#include \"whole.h\"\n");
  write("in/a/whole.h", kDoubler);
  write("in/b/twice.c", "#include \"../a/whole.h\"\n");
  write("in/c/twice.c", "#include \"../../0/0/whole.h\"\n");
  fs::create_directory(path("in/d"));
  fs::create_symlink("../a/twice.c", path("in/d/twice.c"));
  EXPECT_THAT(remarks(grade()), ElementsAre("unread-file d twice.c"));
  EXPECT_THAT(grades(), ElementsAre("a,40,0,40", "b,0,0,0", "c,0,0,0", "d,,0,"));
}

TEST_F(Class, WhatIsInDoubtIsListedAndNotGraded) {
  write("a.yaml", replace_all(read("a.yaml"), "'square*'", "'*square*'"));
  write("in/both/twice_square.c", kDoubler);
  write("in/copy/twice.c", kDoubler);
  write("in/copy/old/twice.c", kDoubler);
  write("in/folders/square/main.c", kDoubler);
  write("in/folders/notes.pdf", "");
  write("in/two/twice.c", kDoubler);
  write("in/two/TWICE.py", "print(2)");
  write("in/plan.pdf", "");
  const Finished graded = grade();
  EXPECT_EQ(graded.status, 0);
  EXPECT_THAT(grades(), ElementsAre("both,,,", "copy,40,0,40", "folders,0,30,30", "two,,0,"));
  EXPECT_THAT(remarks(graded),
              ElementsAre("two-programs two TWICE.py, twice.c", "two-problems both twice_square.c",
                          "no-student  plan.pdf", "matched-by-folder folders square/main.c",
                          "other-file folders notes.pdf"));
}

TEST_F(Class, AProgramInAnUnknownLanguageIsNoZero) {
  write("in/also/twice.c", kDoubler);
  write("in/also/twice.exe", "");
  write("in/folder/square/Program.cs", "class Program {}");
  write("in/notepad/twice.c.txt", kDoubler);
  write("in/notes/square.in", "2");
  write("in/notes/twice.md", "Not done.");
  write("in/ruby/twice.rb", "puts 2 * gets.to_i");
  const Finished graded = grade();
  EXPECT_THAT(grades(), ElementsAre("also,40,0,40", "folder,0,,", "notepad,,0,", "notes,0,0,0", "ruby,,0,"));
  EXPECT_THAT(remarks(graded),
              ElementsAre("unknown-language folder square/Program.cs", "unknown-language notepad twice.c.txt",
                          "unknown-language ruby twice.rb", "other-file also twice.exe",
                          "other-file notes square.in", "other-file notes twice.md"));
}

TEST_F(Class, AJudgeErrorIsNoZeroAndIsJudgedAgain) {
  write("in/a/twice.c", kDoubler);
  write("in/a/square.c", kDoubler);
  write("twice/problem.yaml", "version: 1\nchecker: {testlib: check.py}\n");
  write("twice/check.py", "raise SystemExit(3)");
  EXPECT_EQ(grade().status, 3);
  EXPECT_THAT(grades(), ElementsAre("a,,30,"));
  write("twice/check.py", "");
  const Finished again = grade();
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, HasSubstr("square: 1 of 1 submission are judged already"));
  EXPECT_THAT(grades(), ElementsAre("a,40,30,70"));
}

TEST_F(Class, ShardsMergeIntoWhatOneRunGives) {
  for (const char* student : {"a", "b", "c"}) write(fmt::format("in/{}/twice.c", student), kDoubler);
  write("in/b/square.c", kDoubler);
  EXPECT_EQ(grade().json()["identical"], (nlohmann::json{{"a/twice.c", "b/twice.c", "c/twice.c"}}));
  grade({"--shard", "1/2", "--out", "one"});
  grade({"--shard", "2/2", "--out", "two"});
  EXPECT_THAT(grades("two"), ElementsAre("b,40,30,70"));
  EXPECT_THAT(grader({"merge", "one", "--out", "merged"}).err, HasSubstr("shard 2/2 is missing"));
  EXPECT_EQ(grader({"merge", "one", "two", "--out", "merged"}).status, 0);
  EXPECT_EQ(grades("merged"), grades());
  EXPECT_EQ(read("merged/feedback/b.html"), read("out/feedback/b.html"));
  write("in/c/twice.c", "");
  grade({"--shard", "2/2", "--out", "two"});
  EXPECT_THAT(grader({"merge", "one", "two", "--out", "merged"}).err, HasSubstr("different submissions"));
}

TEST_F(Class, TheResultsOfOtherCommandsAreNotOverwritten) {
  write("in/a/twice.c", kDoubler);
  grade();
  EXPECT_THAT(grader({"batch", "twice", "in", "--out", "out"}).err, HasSubstr("results of 'class'"));
  EXPECT_THAT(grade({"--out", "out/twice"}).err, HasSubstr("results of 'batch'"));
}

}  // namespace
}  // namespace prejudge::testing
