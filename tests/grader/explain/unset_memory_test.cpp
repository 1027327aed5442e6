// Programs whose output depends on memory that they have given no value.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Uninitialised : public Scratch {
 protected:
  static std::string reading(const std::string& body, const std::string& before = "") {
    return "#include <stdio.h>\n#include <stdlib.h>\n" + before + "int main(void) {\n" + body + "\n}\n";
  }

  static nlohmann::json first_finding(const Finished& judged) { return judged.json()["diagnostics"].at(0); }

  /// Its element 1 is never set, and the compiler cannot see that.
  static constexpr const char* kWrongAtOne =
      "volatile long a[900]; int n; scanf(\"%d\", &n); for (int i = 2; i < 900; i++) a[i] = 2 * i; "
      "printf(\"%ld\\n\", a[n]);";
  static constexpr const char* kSpec =
      "version: 1\nreference: right.c\ninput: {lines: [n], vars: {n: {min: 1, max: 99}}}\n";
};

TEST_F(Uninitialised, TheReadLeadsTheReportWhateverTheVerdict) {
  for (const char* body :
       {"long long n; scanf(\"%d\", &n); printf(\"%lld\\n\", 2 * n);",
        "int n, sum; scanf(\"%d\", &n); for (int i = 1; i <= n; i++) sum += i; printf(\"%d\\n\", sum);"}) {
    const Finished judged = grader({"judge", doubling_problem(), write("a.c", reading(body))});
    const nlohmann::json first = first_finding(judged);
    EXPECT_EQ(first["code"], "uninitialised-read") << judged;
    EXPECT_EQ(first["line"], 4);
    EXPECT_EQ(first["kind"], judged.verdict() == "AC" ? "warning" : "cause");
  }
}

TEST_F(Uninitialised, ItIsFoundWithNoWordFromTheCompiler) {
  for (const char* declared : {"volatile int a[9000];", "volatile int* a = malloc(36000);"}) {
    const std::string body =
        fmt::format("{} int n; scanf(\"%d\", &n); a[n + 1] = 1; printf(\"%d\\n\", a[n] + 6);", declared);
    const Finished judged = grader({"judge", doubling_problem(), write("a.c", reading(body))});
    EXPECT_EQ(first_finding(judged)["code"], "uninitialised-read") << judged;
  }
}

TEST_F(Uninitialised, RandomNumbersAreNotTakenForIt) {
  const std::string body = "int n; fread(&n, 4, 1, fopen(\"/dev/urandom\", \"r\")); printf(\"%d\\n\", n);";
  EXPECT_THAT(grader({"judge", doubling_problem(), write("a.c", reading(body))}).all_causes(),
              ElementsAre("non-deterministic"));
}

TEST_F(Uninitialised, AReferenceThatReadsItBlamesNobody) {
  write("p/problem.yaml", kSpec);
  write("p/right.c", reading(kWrongAtOne));
  const Finished judged = grader({"judge", "p", write("a.c", kDoubler)});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), ElementsAre("unsteady-reference"));
  EXPECT_GT(judged.json()["discarded"], 0);
}

TEST_F(Uninitialised, ARealFaultIsStillFoundShrunkAndMendedBesideIt) {
  explain_in_full();
  write("p/problem.yaml", std::string(kSpec) + "tests: [{input: '70'}]\n");
  write("p/right.c", reading(kWrongAtOne));
  const Finished fixed =
      grader({"fix", "p", write("a.py", "n = int(input())\nprint(3 * n)\n"), "--for", "5m"});
  EXPECT_EQ(fixed.example("input"), "2\n") << fixed;
  EXPECT_EQ(fixed.json()["fix"]["after"], "print(2 * n)");
}

TEST_F(Uninitialised, NorDoesAReferenceThatDrawsRandomNumbers) {
  write("p/problem.yaml", replace_all(kSpec, "right.c", "right.py") +
                              "tests: [{name: odd, input: '7'}, {name: even, input: '8'}]\n");
  write("p/right.py", "import os\nn = int(input())\nprint(os.urandom(8).hex() if n == 7 else 2 * n)\n");
  EXPECT_EQ(grader({"judge", "p", write("a.c", kDoubler)}).verdict(), "AC");
}

}  // namespace
}  // namespace prejudge::testing
