#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class NamedFilesTest : public Scratch {
 protected:
  Finished judge(const std::string& name, const std::string& source) const {
    return grader({"judge",
                   doubling_problem("files: {input: gift.in, output: gift.out}\nlimits: {output: 1MiB}\n"),
                   write(name, source)});
  }
};

const std::string kPython = "print(2 * int(open('gift.in').read()), file=open('gift.out', 'w'))\n";

TEST_F(NamedFilesTest, TakeThePlaceOfTheStandardStreams) {
  for (const auto& [name, source] : std::map<std::string, std::string>{
           {"a.c",
            "#include <stdio.h>\nint main() { int n; freopen(\"gift.in\", \"r\", stdin); "
            "freopen(\"gift.out\", \"w\", stdout);"
            "scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }"},
           {"a.cpp",
            "#include <fstream>\nstd::ifstream in(\"gift.in\"); std::ofstream out(\"gift.out\");\n"
            "int main() { int n; in >> n; out << 2 * n; }"},
           {"a.java",
            "import java.io.*; class A { public static void main(String[] a) throws Exception {"
            "try (PrintWriter out = new PrintWriter(\"gift.out\")) {"
            "out.println(2 * new java.util.Scanner(new File(\"gift.in\")).nextInt()); } } }"},
           {"a.py", "print('debugging')\n" + kPython}}) {
    const Finished judged = judge(name, source);
    EXPECT_EQ(judged.verdict(), "AC") << name << judged;
  }
}

TEST_F(NamedFilesTest, TheLimitsAndTheNamesHold) {
  EXPECT_THAT(judge("a.py", "print(6)\n").causes(), ElementsAre("ignored-output-file"));
  EXPECT_EQ(judge("a.py", "print(2 * int(input()), file=open('gift.out', 'w'))\n").verdict(), "RE");
  EXPECT_EQ(judge("a.py", "f = open('gift.out', 'w')\nwhile True: f.write('6' * 999)\n").verdict(), "OLE");
  for (const char* names : {"../x,y", "x,x", "x"})
    EXPECT_EQ(grader({"judge", "double", "a.py", "--files", names}).status, 2) << names;
  EXPECT_EQ(grader({"judge", doubling_problem("files: {input: /etc/passwd}\n"), "a.py"}).status, 2);
}

TEST_F(NamedFilesTest, ASearchIsWarmAndTheReferenceMayUseEitherWay) {
  add_test("p/1", "3\n", "6\n");
  add_test("p/2", "20\n", "40\n");
  write("p/a.py", "n = int(open('gift.in').read())\nprint(2 * n + (n == 11), file=open('gift.out', 'w'))\n");
  for (const std::string& brute : {kPython, std::string("print(2 * int(input()))\n")}) {
    write("p/brute.py", brute);
    const Finished found = grader({"stress", "p/a.py", "--files", "gift.in,gift.out", "--seed", "1"});
    EXPECT_EQ(found.example("input"), "11\n") << found;
  }
  EXPECT_GT(grader({"stress", write("p/b.py", kPython), "--files", "gift.in,gift.out", "--runs", "200"})
                .json()["warm_runs"],
            0);
}

}  // namespace
}  // namespace prejudge::testing
