// A Kattis package's solutions are built and run as Kattis does it.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class KattisLanguages : public Scratch {
 protected:
  KattisLanguages() {
    write("p/problem.yaml", "name: Twice\nlanguages: all\nlibraries: ''\nlimits: {time_limit: 9}\n");
    add_test("p/data/secret/1", "3\n", "6\n");
  }

  Finished judge(const std::string& name, const std::string& source) const {
    return grader({"judge", "p", write(name, source)});
  }
};

TEST_F(KattisLanguages, OnlineJudgeIsNotDefined) {
  const std::string source =
      "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nputs(\"6\");\n#endif\n}\n";
  for (const char* name : {"a.c", "a.cpp"}) EXPECT_EQ(judge(name, source).verdict(), "AC") << name;
}

TEST_F(KattisLanguages, JavaHasAStackOf64MiB) {
  const std::string source =
      "public class Main { public static void main(String[] a) { System.out.println("
      "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().contains(\"-Xss64m\") ? "
      "6 : 0); } }";
  EXPECT_EQ(judge("Main.java", source).verdict(), "AC");
}

TEST_F(KattisLanguages, PythonIsPyPy) {
  EXPECT_EQ(judge("a.py", "import __pypy__\nprint(6)\n").verdict(), "AC");
}

TEST_F(KattisLanguages, WithoutPyPyTheReportSaysSo) {
  fs::create_directory(path("bin"));
  fs::create_symlink("/usr/bin/python3", path("bin/python3"));
  environment_["PATH"] = path("bin");
  const Finished judged = judge("a.py", "print(6)\n");
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), ElementsAre("other-runtime"));
}

TEST_F(KattisLanguages, Cpp23BuildsThereAndElsewhereUnlessAVersionIsNamed) {
  const std::string source =
      "#include <cstdio>\n#include <string>\nint main() { printf(\"%d\\n\", 6 * "
      "std::string(\"ab\").contains('b')); }";
  EXPECT_EQ(judge("a.cpp", source).verdict(), "AC");
  EXPECT_EQ(grader({"judge", doubling_problem(), "a.cpp"}).json()["language"], "C++23");
  EXPECT_EQ(grader({"judge", "double", "a.cpp", "--lang", "c++20"}).verdict(), "CE");
}

TEST_F(KattisLanguages, KotlinsMainMayBeInAnObject) {
  EXPECT_EQ(
      judge("a.kt", "package day1\nobject Main { @JvmStatic fun main(a: Array<String>) = println(6) }\n")
          .verdict(),
      "AC");
}

}  // namespace
}  // namespace prejudge::testing
