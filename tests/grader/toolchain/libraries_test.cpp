#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Libraries : public Scratch {
 protected:
  Libraries() {
    doubling_problem();
    write("lib/mine/twice", "#include <mine/twice.hpp>\n");
    write("lib/mine/twice.hpp", "#include \"mine/two\"\ninline int twice(int n) { return kTwo * n; }\n");
    write("lib/mine/two", "#pragma once\nconst int kTwo = 2;\n");
    write("class/a.cpp",
          "#include <cstdio>\n#include <mine/twice>\nint main() { printf(\"%d\\n\", twice(3)); }\n");
  }

  std::string judge(const std::string& solution, Strings options = {}) const {
    options.insert(options.begin(), {"judge", "double", solution});
    return grader(options).verdict();
  }

  std::string judge_in_batch(const std::string& solution, Strings options = {}) const {
    options.insert(options.begin(), {"batch", "double", solution, "--out", "out"});
    fs::remove_all(path("out"));
    grader(options);
    return nlohmann::json::parse(read("out/results.jsonl"))["verdict"];
  }

  /// Below `prefix`, for the system's Python.
  std::string site_packages(const std::string& prefix) const {
    const Finished asked =
        run({"/usr/bin/python3", "-c", "import sys; print('python%d.%d' % sys.version_info[:2], end='')"});
    return fmt::format("{}/lib/{}/site-packages/", prefix, asked.out);
  }
};

TEST_F(Libraries, HeadersComeFromTheIncludePathAndNeedNoExtension) {
  EXPECT_EQ(judge("class/a.cpp"), "CE");
  EXPECT_EQ(judge("class/a.cpp", {"-I", "lib"}), "AC");
  EXPECT_EQ(judge("class/a.cpp", {"-Ilib"}), "AC");
  EXPECT_EQ(grader({"judge", "double", "class/a.cpp", "-I", "nowhere"}).status, 2);
  environment_["CPLUS_INCLUDE_PATH"] = "/nowhere:" + path("lib");
  EXPECT_EQ(judge("class/a.cpp"), "AC");
  write("lib/mine/two", "#pragma once\nconst int kTwo = 3;\n");
  EXPECT_EQ(judge("class/a.cpp"), "WA");
}

TEST_F(Libraries, AnIncludeReachesNoAnswer) {
  write("lib/answer", "6\n");
  write("lib/1.ans", "6\n");
  write("lib/six", "(6);\n");
  const auto including = [&](const std::string& name) {
    return judge(
        write("a.cpp",
              fmt::format("#include <cstdio>\nint n =\n#include <{}>\n;int main() {{ printf(\"%d\", n); }}",
                          name)),
        {"-I", "lib"});
  };
  EXPECT_EQ(including("six"), "AC");
  EXPECT_EQ(including("answer"), "CE");
  EXPECT_EQ(including("1.ans"), "CE");
}

TEST_F(Libraries, APythonSolutionBringsTheModulesThatItImportsAndNoOthers) {
  write("p/tools/__init__.py", "from .maths import (twice,  # the only one\n)\n");
  write("p/tools/maths.py", "from . import two\ndef twice(n): return two.TWO * n\n");
  write("p/tools/two.py", "TWO = 2\n");
  write("p/other.py", "");
  write("p/heapq.py", "raise SystemExit('a solution to another problem')\n");
  write("p/a.py",
        "import heapq, os; import tools as t\n"
        "assert sorted(os.listdir(os.path.dirname(__file__))) == ['solution.py', "
        "'tools']\nprint(t.twice(3))\n");
  EXPECT_EQ(judge("p/a.py"), "AC");
  write("p/tools/two.py", "TWO = 3\n");
  EXPECT_EQ(judge("p/a.py"), "WA");
}

TEST_F(Libraries, PythonFindsAVenvTheUsersPackagesAndItsPathButNotWhatLiesBesideThem) {
  const std::string source = "import os, cplib\nassert not os.path.exists({:?})\nprint(cplib.SIX)\n";
  write("a.py", replace_all(source, "{:?}", "'" + path("own/secret.ans") + "'"));
  write("own/secret.ans", "6\n");
  environment_["PATH"] = "/usr/bin:/bin";
  environment_["HOME"] = path("home");
  EXPECT_EQ(judge("a.py"), "RE");

  write("own/cplib.py", "SIX = 6\n");
  environment_["PYTHONPATH"] = path("own");
  EXPECT_EQ(judge("a.py"), "AC");
  environment_["PYTHONPATH"] = "";

  write(site_packages("home/.local") + "cplib.py", "SIX = 7\n");
  EXPECT_EQ(judge("a.py"), "WA");

  ASSERT_EQ(run({"/usr/bin/python3", "-m", "venv", "--without-pip", "own/v"}).status, 0);
  write(site_packages("own/v") + "cplib/__init__.py", "from needed import SIX\n");
  write(site_packages("own/v") + "needed.py", "SIX = 6\n");
  environment_["PATH"] = path("own/v/bin") + ":/usr/bin:/bin";
  EXPECT_EQ(judge("a.py"), "AC");
  EXPECT_EQ(judge_in_batch("a.py"), "RE");
  EXPECT_EQ(judge_in_batch("a.py", {"--with-libraries"}), "AC");
}

TEST_F(Libraries, ABatchTakesNoneUnlessItIsAsked) {
  environment_["CPATH"] = path("lib");
  EXPECT_EQ(judge_in_batch("class/a.cpp"), "CE");
  EXPECT_EQ(judge_in_batch("class/a.cpp", {"--with-libraries"}), "AC");
  EXPECT_EQ(judge_in_batch("class/a.cpp", {"-I", "lib"}), "AC");
}

TEST_F(Libraries, ABatchTakesNoNeighboursUnlessItIsAsked) {
  write("class/six.h", "const int kSix = 6;\n");
  for (const char* header : {"\"six.h\"", "<../class/six.h>"}) {
    write("class/b.cpp",
          fmt::format("#include <cstdio>\n#include {}\nint main() {{ printf(\"%d\", kSix); }}", header));
    EXPECT_EQ(judge_in_batch("class/b.cpp", {"-I", "lib"}), "CE");
  }
  write("class/other.py", "print(6)\n");
  EXPECT_EQ(judge_in_batch(write("class/c.py", "import other\n"), {"--with-libraries"}), "RE");
  EXPECT_EQ(judge_in_batch("class/c.py", {"--with-neighbours"}), "AC");
}

}  // namespace
}  // namespace prejudge::testing
