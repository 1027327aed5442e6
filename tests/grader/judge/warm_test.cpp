// Warm runs: they happen, they share nothing, and whatever they get wrong a fresh process puts right.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr const char* kOneNumber = "input: {lines: [n], vars: {n: {min: 1, max: 1e9}}}\n";
constexpr int kRuns = 40;

/// Only a warm Python finds this library in its memory. It is read when the run is made.
constexpr const char* kKnowsIfWarm = "import os, sys\nwarm = 'server.so' in open('/proc/self/maps').read()\n";

/// The programs that have the note ran-cold.
Strings gone_cold(const Finished& finished) {
  Strings names;
  const nlohmann::json report = finished.json();
  for (const auto& each : report["diagnostics"]) {
    if (each["code"] == "ran-cold") names.push_back(split_words(each.value("message", "")).at(0));
  }
  return names;
}

class Warm : public Scratch {
 protected:
  Warm() {
    environment_["PATH"] = "/usr/bin:/bin";  // Debian's Python has numpy.
    write("double/right.c", kDoubler);
    use_spec("reference: right.c\n");
  }

  void use_spec(const std::string& spec) const { doubling_problem(spec + kOneNumber); }

  Finished stress(const std::string& name, const std::string& source, const Strings& more = {}) const {
    Strings words{"stress", "double", write(name, source), "--runs", std::to_string(kRuns), "--seed=1"};
    words.insert(words.end(), more.begin(), more.end());
    return grader(words);
  }

  static int warm_runs(const Finished& finished) { return finished.json().value("warm_runs", -1); }

  /// A run that saw what an earlier one left would fail, and the program would go cold with a note.
  void expect_right_and_warm(const std::string& name, const std::string& source) const {
    const Finished searched = stress(name, source);
    EXPECT_EQ(searched.verdict(), "AC") << source << searched;
    EXPECT_EQ(warm_runs(searched), kRuns) << source;
    EXPECT_THAT(searched.codes(), Not(Contains("ran-cold"))) << source;
  }

  void expect_right(const std::string& name, const std::string& source) const {
    const Finished searched = grader({"stress", "double", write(name, source), "--runs=6", "--jobs=1"});
    EXPECT_EQ(searched.verdict(), "AC") << source << searched;
    EXPECT_THAT(searched.codes(), Not(Contains("ran-cold"))) << source;
  }

  static std::string java(const std::string& members, const std::string& main) {
    return "import java.io.*;\nimport java.util.*;\npublic class Main {\n" + members +
           "\npublic static void main(String[] words) throws Exception {\n"
           "long n = new Scanner(System.in).nextLong();\n" +
           main + "\n} }";
  }
};

TEST_F(Warm, ANativeRunFindsNothingOfTheLast) {
  expect_right_and_warm("a.cpp", R"(
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <thread>
#include <unistd.h>
static long read_first() { long n; std::cin >> n; return n; }
static long n = read_first();
static int runs;
static struct Last { ~Last() { std::printf("%ld\n", 2 * n + runs - 1); } } last;
int main() {
  ++runs;
  if (std::getenv("LEFT") || std::getenv("LD_PRELOAD") || std::rand() != 1804289383) return 1;
  setenv("LEFT", "1", 1);
  std::thread([] { sleep(99); }).detach();
  std::ungetc('7', stdin);
  if (n % 2) std::exit(0);
})");
}

TEST_F(Warm, APythonRunFindsNothingOfTheLast) {
  expect_right_and_warm("a.py", R"(
import atexit, builtins, math, os, sys, threading, time
assert __name__ == '__main__' and len(sys.argv) == 1 and 'ctypes' not in sys.modules
assert not hasattr(math, 'left') and not hasattr(builtins, 'left') and 'LEFT' not in os.environ
assert sys.getrecursionlimit() == 1000 and threading.active_count() == 1
math.left = builtins.left = os.environ['LEFT'] = '1'
sys.setrecursionlimit(5000)
n = int(sys.stdin.buffer.readline())
threading.Thread(target=time.sleep, args=(99,), daemon=True).start()
if n % 4 == 0:
    atexit.register(print, 2 * n)
elif n % 4 == 1:
    threading.Timer(0.002, print, [2 * n]).start()
elif n % 4 == 2:
    out = open(1, 'w', closefd=False)
    out.write(f'{2 * n}\n')
    sys.exit()
else:
    print(2 * n, flush=True)
    print('never flushed')
    os._exit(0)
)");
}

TEST_F(Warm, NumpyIsLoadedOnceAndKeepsNoSettings) {
  expect_right_and_warm("a.py", R"(
import numpy as np
assert np.get_printoptions()['precision'] == 8
np.set_printoptions(precision=2)
print(int(np.array([int(input())]) @ np.array([2])))
)");
}

TEST_F(Warm, AJavaRunFindsNothingOfTheLast) {
  expect_right_and_warm("Main.java", java("static int runs;", R"(
    if (runs++ > 0 || System.getProperty("left") != null || Locale.getDefault() == Locale.GERMANY) n = 0;
    System.setProperty("left", "1");
    Locale.setDefault(Locale.GERMANY);
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
    out.println(2 * n);
    out.close();
    System.setIn(null);
    try {
      if (n % 2 == 0) System.exit(0);
    } finally {
      System.out.println(n % 2 == 0 ? "after the exit" : "");
    })"));
}

TEST_F(Warm, WhatAServerCannotUndoCostsOnlyTime) {
  expect_right("a.py", "import os\nprint(2 * int(input()) + len(os.listdir()))\nopen('left', 'w')");
  expect_right("b.py", R"(
import io, sys
sys.stdout = io.StringIO()
import this  # It prints as it loads.
print(2 * int(input()), file=sys.__stdout__)
)");
  expect_right("thread/Main.java", java("", R"(
    Thread left = new Thread(() -> { for (;;) try { Thread.sleep(999); System.out.println(1); } catch (Exception e) {} });
    left.setDaemon(true);
    left.start();
    System.out.println(2 * n);)"));
  expect_right(
      "hook/Main.java",
      java("", "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(2 * n)));"));
  expect_right("halt/Main.java", java("", "System.out.println(2 * n); Runtime.getRuntime().halt(0);"));
}

TEST_F(Warm, EachRunHasItsOwnRandomNumbers) {
  for (const char* source : {"import random\nprint(random.randint(1, 10**9))",
                             "import numpy\nprint(numpy.random.randint(1, 10**9))"}) {
    const Finished searched = stress("a.c", kDoubler, {"--generator", write("gen.py", source)});
    EXPECT_EQ(searched.json()["distinct_inputs"], kRuns) << source;
    EXPECT_THAT(searched.codes(), Not(Contains("ran-cold")));
  }
}

TEST_F(Warm, AGeneratorGetsEachRunsSeed) {
  write("gen.c", "#include <stdio.h>\nint main(int count, char** words) { puts(words[count - 1]); }");
  write("gen.py", "import sys\nprint(*sys.argv[1:])");
  write("Gen.java", "class Gen { public static void main(String[] w) { System.out.println(w[0]); } }");
  for (const char* generator : {"gen.c", "gen.py", "Gen.java"}) {
    const Finished searched = stress("a.py", "n = int(input())\nprint(2 * n + (n == 33))",
                                     {"--generator", generator, "--no-shrink"});
    EXPECT_EQ(searched.example("input"), "33\n") << generator;
    EXPECT_THAT(searched.codes(), Not(Contains("ran-cold")));
  }
}

TEST_F(Warm, TheSmallestInputAndItsVerdictAreThoseOfColdRuns) {
  for (const auto& [fault, verdict] :
       std::map<std::string, std::string>{{"n += 1", "WA"},
                                          {"os.abort()", "RE"},
                                          {"sys.exit(4)", "RE"},
                                          {"while 1: print('9' * 9999)", "OLE"},
                                          {"x = bytes([1]) * 2**29", "MLE"},
                                          {"while 1: pass", "TLE"}}) {
    const std::string source = "import os, sys\nn = int(input())\nif n >= 70:\n  " + fault + "\nprint(2 * n)";
    const Finished searched = stress("a.py", source, {"--time-limit=500ms", "--memory-limit=64"});
    EXPECT_EQ(searched.verdict(), verdict) << searched;
    EXPECT_EQ(searched.example("input"), "70\n") << fault;
    EXPECT_THAT(searched.codes(), Not(Contains("ran-cold"))) << fault;
  }
}

TEST_F(Warm, ASolutionThatFailsOnlyWhenWarmIsAcceptedAndGoesCold) {
  for (const char* fault : {"n += 1", "sys.exit(1)"}) {
    const Finished searched = stress(
        "a.py", fmt::format("{}n = int(input())\nif warm and n > 50: {}\nprint(2 * n)", kKnowsIfWarm, fault));
    EXPECT_EQ(searched.verdict(), "AC") << searched;
    EXPECT_THAT(gone_cold(searched), ElementsAre("a.py"));
    EXPECT_LT(warm_runs(searched), kRuns);
  }
}

TEST_F(Warm, ASolutionThatPassesOnlyWhenWarmIsCaught) {
  const Finished searched = stress("a.py", fmt::format("{}print(2 * int(input()) * warm)", kKnowsIfWarm));
  EXPECT_EQ(searched.verdict(), "WA");
  EXPECT_EQ(searched.example("input"), "1\n");
  EXPECT_THAT(gone_cold(searched), ElementsAre("a.py"));
}

TEST_F(Warm, ShrinkingIsNotLedAstrayByAFailureThatIsOnlyWarm) {
  const Finished judged =
      grader({"judge", "double",
              write("a.py", fmt::format("{}n = int(input())\nprint(2 * n + (n >= 900 or warm and n >= 20))",
                                        kKnowsIfWarm))});
  EXPECT_EQ(judged.example("input"), "900\n");
  EXPECT_THAT(gone_cold(judged), ElementsAre("a.py"));
}

TEST_F(Warm, AProblemsOwnProgramThatDiffersWhenWarmCondemnsNobody) {
  for (const auto& [spec, helper] : std::map<std::string, std::string>{
           {"reference: helper.py\n", "n = int(input())\nprint(2 * n + (warm and n > 50))"},
           {"reference: right.c\nchecker: {testlib: helper.py}\n",
            "sys.exit(warm and int(open(sys.argv[1]).read()) > 50)"}}) {
    use_spec(spec);
    write("double/helper.py", kKnowsIfWarm + helper);
    const Finished searched = stress("a.c", kDoubler);
    EXPECT_EQ(searched.verdict(), "AC") << spec << searched;
    EXPECT_THAT(gone_cold(searched), ElementsAre("helper.py")) << spec;
  }
}

TEST_F(Warm, TheGeneratorAndTheValidatorAreWarmToo) {
  for (const auto& [spec, helper] :
       std::map<std::string, std::string>{{"generator: helper.py\n", "print(int(sys.argv[1]) + warm)"},
                                          {"validator: helper.py\n", "sys.exit(warm)"}}) {
    use_spec("reference: right.c\n" + spec);
    write("double/helper.py", kKnowsIfWarm + helper);
    const Finished searched = stress("a.c", kDoubler);
    EXPECT_EQ(searched.json()["cases"], kRuns) << spec << searched;
    EXPECT_THAT(gone_cold(searched), ElementsAre("helper.py")) << spec;
  }
}

TEST_F(Warm, BothSidesOfADialogueAreWarm) {
  use_spec("reference: right.c\ninteractor: {kattis: helper.py}\n");
  write("double/helper.py",
        "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\n"
        "sys.exit(42 if int(input()) == 2 * n else 43)");
  expect_right_and_warm("a.py", "print(2 * int(input()), flush=True)");
  EXPECT_EQ(stress("b.py", "print(2 * min(int(input()), 69), flush=True)").example("transcript"),
            "< 70\n> 138\n");
}

TEST_F(Warm, TimeAndMemoryComeFromAFreshProcess) {
  const std::string source =
      fmt::format("{}x = bytes([1]) * (warm * 2**26)\nprint(2 * int(input()))", kKnowsIfWarm);
  const Finished searched = stress("a.py", source);
  EXPECT_EQ(warm_runs(searched), kRuns);
  const int memory_kib = searched.json()["tests"][0]["memory_kib"];
  EXPECT_THAT(memory_kib, AllOf(::testing::Gt(1024), ::testing::Lt(32 * 1024)));
  EXPECT_EQ(stress("a.py", source, {"--memory-limit=48"}).verdict(), "AC");
}

TEST_F(Warm, AForkIsStillRestrictedUnderUvasRules) {
  use_spec("judge: uva\nreference: right.c\n");
  const Finished searched = stress("a.c",
                                   "#include <stdio.h>\n#include <unistd.h>\n"
                                   "int main(void) { int n; scanf(\"%d\", &n); if (n >= 70 && !fork()) "
                                   "return 0; printf(\"%d\\n\", 2 * n); "
                                   "return 0; }");
  EXPECT_EQ(searched.verdict(), "RF");
  EXPECT_THAT(searched.codes(), Not(Contains("ran-cold")));
  EXPECT_GT(warm_runs(searched), 0);
}

class Cold : public Warm {
 protected:
  static void expect_cold(const Finished& searched) {
    EXPECT_EQ(searched.verdict(), "AC") << searched;
    EXPECT_EQ(warm_runs(searched), 0);
    EXPECT_THAT(searched.codes(), Not(Contains("ran-cold")));
  }

  const std::string only_cold_ = fmt::format("{}print(2 * int(input()) + warm)", kKnowsIfWarm);
};

TEST_F(Cold, TheOptionAsksForIt) {
  expect_cold(stress("a.py", only_cold_, {"--cold", "--against", write("brute.py", only_cold_)}));
}

TEST_F(Cold, ALanguageWithNoWayToBeWarmRunsSo) {
  expect_cold(stress("a.pas", "var n: int64; begin read(n); writeln(2 * n) end."));
}

TEST_F(Cold, TheLanguageTableAsksForIt) {
  environment_["XDG_CONFIG_HOME"] = path("config");
  write("config/prejudge/languages.yaml",
        "chilly: {like: python-current, extensions: [.cpy], warm: none}\n"
        "static: {like: c17, extensions: [.sc], flags: [-static]}");
  expect_cold(stress("a.cpy", only_cold_));
  expect_cold(stress("a.sc", kDoubler));
}

TEST_F(Warm, AnUnknownWayInTheLanguageTableIsNamed) {
  environment_["XDG_CONFIG_HOME"] = path("config");
  write("config/prejudge/languages.yaml", "odd: {like: c17, warm: hot}");
  EXPECT_THAT(stress("a.c", kDoubler).err, HasSubstr("hot"));
}

}  // namespace
}  // namespace prejudge::testing
