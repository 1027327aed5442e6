#include "tests/support/array_problem.h"

namespace prejudge::testing {
namespace {

class Fix : public ArrayProblem {
 protected:
  Fix() { explain_in_full(); }

  /// The budget is one that no busy machine uses up.
  Finished fix(Strings words) const {
    words.insert(words.begin(), "fix");
    words.insert(words.end(), {"--for", "5m"});
    return grader(std::move(words));
  }

  void expect_restored(const std::string& name, const std::string& source, const std::string& from,
                       const std::string& to) const {
    const Finished fixed = fix({"p", slip(name, source, from, to), "--apply"});
    EXPECT_EQ(fixed.status, 1) << fixed;
    EXPECT_EQ(read(name), source) << fixed;
  }
};

TEST_F(Fix, PrintsTheContractsFieldsAndChangesNoFile) {
  const std::string faulty = read(slip("a.py", kPython, ">=", ">"));
  const Finished fixed = fix({"p", "a.py"});
  const nlohmann::json json = fixed.json();
  EXPECT_EQ(fixed.status, 1);
  EXPECT_EQ(fixed.verdict(), "WA");
  EXPECT_EQ(json["fix"],
            (nlohmann::json{{"line", 4}, {"before", "    if value > k:"}, {"after", "    if value >= k:"}}));
  EXPECT_EQ(json["suspects"][0]["line"], 4);
  EXPECT_THAT(json["suspects"][0]["source"].get<std::string>(), HasSubstr("if value > k:"));
  EXPECT_EQ(json["patch"]["tests"], 20);
  EXPECT_GT(json["patch"]["stress_cases"], 0);
  EXPECT_EQ(json["patch"]["applied"], false);
  EXPECT_EQ(read("a.py"), faulty);
}

TEST_F(Fix, MendsC) {
  expect_restored("a.c", kC, "count = 0", "count = 1");
}

TEST_F(Fix, EditsThatDoNotLinkInCCostNoOthers) {
  const std::string asking =
      replace_all(kC, "  if (scanf(\"%d %d", "  printf(\"Give n and k: \");\n  if (scanf(\"%d %d");
  const Finished fixed = fix({"p", slip("a.c", asking, "\"%d %lld", "\"There are %d, with a sum of %lld")});
  EXPECT_EQ(fixed.json()["patch"]["changes"].size(), 2) << fixed;
}

TEST_F(Fix, MendsCppWithinALambda) {
  expect_restored("a.cpp", kCpp, "value >= k", "value > k");
}

TEST_F(Fix, MendsJava) {
  expect_restored("Main.java", kJava, "value < k", "value <= k");
}

TEST_F(Fix, BuildsOnAnEditThatMendsSomeInputs) {
  const std::string first = replace_all(kPython, ">=", ">");
  const Finished fixed = fix({"p", slip("a.py", first, "total += value", "total = value"), "--apply"});
  EXPECT_EQ(read("a.py"), kPython) << fixed;
  EXPECT_EQ(fixed.json()["patch"]["changes"].size(), 2);
}

class FixByGuard : public Fix {
 protected:
  /// The sum of the numbers from 1 to n, without m.
  FixByGuard() {
    write("p/right.py", "n, m = map(int, input().split())\nprint(n * (n + 1) // 2 - (m <= n) * m)");
    write("p/problem.yaml",
          "version: 1\nreference: right.py\ninput: {lines: [n m], vars: {n: 1..60, m: 1..60}}\ntests: "
          "[{small: 9}, {random: 3}]");
  }

  void expect_guard(const std::string& name, const std::string& source) const {
    const Finished fixed = fix({"p", write(name, source), "--apply"});
    EXPECT_THAT(read(name), ::testing::ContainsRegex("(i|m) (!=|==) (i|m)")) << fixed;
    EXPECT_EQ(grader({"stress", "p", name, "--runs", "300"}).verdict(), "AC") << read(name);
  }
};

TEST_F(FixByGuard, ANewBranchInPython) {
  expect_guard("a.py",
               "n, m = map(int, input().split())\nt = 0\nfor i in range(1, n + 1):\n    t += i\nprint(t)\n");
}

TEST_F(FixByGuard, AFurtherConditionInC) {
  expect_guard("a.c", R"(#include <stdio.h>
int main(void) {
  int n, m, t = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 1; i < 99; i++)
    if (i <= n) t += i;
  printf("%d\n", t);
})");
}

TEST_F(FixByGuard, ANewBranchInJava) {
  expect_guard("Main.java", R"(public class Main {
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), t = 0;
    for (int i = 1; i <= n; i++) t += i;
    System.out.println(t);
  }
})");
}

TEST_F(Fix, NeverListsTheFailingInputs) {
  write("p/problem.yaml", "version: 1\nreference: right.py\ninput: {lines: [n], vars: {n: 1..90}}");
  write("a.py", "n = int(input())\nprint(n * n)\n");
  for (const char* special : {"[2]", "[1, 2]", "[17, 40, 41, 77]"}) {
    write("p/right.py", fmt::format("n = int(input())\nprint(-7 if n in {} else n * n)", special));
    const Finished fixed = fix({"p", "a.py"});
    EXPECT_EQ(fixed.verdict(), "WA");
    EXPECT_TRUE(fixed.json()["patch"].is_null()) << fixed;
  }
}

TEST_F(Fix, WidensATypeAndNamesItAsTheCause) {
  const Finished fixed = fix({"p", slip("Main.java", kJava, "long total", "int total")});
  EXPECT_EQ(fixed.json()["fix"]["after"], "    long total = 0;") << fixed;
  EXPECT_THAT(fixed.all_causes(), Contains("narrow-type"));
}

TEST_F(Fix, OneOfSeveralLinesIsOnlyInThePatch) {
  const std::string narrow = replace_all(kC, "%lld", "%d");
  const Finished fixed = fix({"p", slip("a.c", narrow, "long long total", "int total"), "--apply"});
  EXPECT_EQ(fixed.json()["patch"]["changes"].size(), 2) << fixed;
  EXPECT_TRUE(fixed.json()["fix"].is_null());
  EXPECT_EQ(read("a.c"), kC);
}

TEST_F(Fix, MendsASlipThatEveryBranchRepeats) {
  write("p/problem.yaml", read("p/problem.yaml") + "checker: exact\n");
  const std::string branches =
      replace_all(kC, "  printf(", "  if (count == 0) printf(\"0 0\\n\");\n  else printf(");
  expect_restored("a.c", branches, "\\n", "");
}

TEST_F(Fix, MendsACrashAndAHang) {
  expect_restored("a.py", kPython, "total += value", "total += value % 0");
  const std::string counting =
      replace_all(kPython, "print(count,", "left = n\nwhile left > 0:\n    left -= 1\nprint(count + left,");
  const Finished fixed = fix({"p", slip("b.py", counting, "left -= 1", "left += 1")});
  EXPECT_EQ(fixed.verdict(), "TLE");
  EXPECT_THAT(fixed.json()["fix"]["line"].get<int>(), AllOf(::testing::Ge(7), ::testing::Le(9))) << fixed;
}

TEST_F(Fix, ApplyingKeepsTheFileAsItWasSaved) {
  const std::string saved = "\xEF\xBB\xBF" + replace_all(kPython, "\n", "\r\n");
  slip("my a.py", saved, "n, k = map", "k, n = map");
  fs::permissions(path("my a.py"), fs::perms::owner_all);
  fs::create_symlink("my a.py", path("link.py"));
  EXPECT_EQ(fix({"p", "link.py", "--apply"}).json()["patch"]["applied"], true);
  EXPECT_EQ(read("my a.py"), saved);
  EXPECT_EQ(fs::status(path("my a.py")).permissions(), fs::perms::owner_all);
  EXPECT_TRUE(fs::is_symlink(path("link.py")));
  expect_restored("latin.py", replace_all(kPython, "k:\n", "k:  # caf\xE9\n"), ">=", ">");
}

TEST_F(Fix, AnEditThatFitsOnlyTheSmallInputsIsRefuted) {
  // `>=` mends every input that is short, and the long ones would need two more edits.
  const std::string capped = replace_all(kPython, "count, total)", "count + n // 200, total - n // 199)");
  const Finished fixed = fix({"p", slip("a.py", capped, ">=", ">"), "--apply"});
  EXPECT_TRUE(fixed.json()["patch"].is_null()) << fixed;
  EXPECT_THAT(fixed.diagnostics(), HasSubstr("no fix was found among"));
  EXPECT_EQ(fixed.json()["suspects"][0]["line"], 4) << "an edit there mends most";
  EXPECT_THAT(read("a.py"), HasSubstr("value > k"));
}

TEST_F(Fix, FixedTestsAloneAreCalledWeakEvidence) {
  add_test("t/1", "3 2\n1 2 3\n", "2 5\n");
  add_test("t/2", "2 5\n1 9\n", "1 9\n");
  const Finished fixed = fix({"t", slip("a.py", kPython, ">=", ">"), "--apply"});
  EXPECT_EQ(fixed.json()["fix"]["after"], "    if value >= k:") << fixed;
  EXPECT_EQ(fixed.json()["patch"]["stress_cases"], 0);
  EXPECT_THAT(fixed.diagnostics(), HasSubstr("is weak: it passed just 2 fixed tests"));
  EXPECT_THAT(read("a.py"), HasSubstr("value > k"));
}

TEST_F(Fix, WithNoSpecTheBruteForceProvesIt) {
  add_test("own/1", "3 2\n1 4 3\n", "2 7\n");
  add_test("own/2", "5 5\n1 9 2 6 3\n", "2 15\n");
  write("own/brute.c", kC);
  const Finished fixed = fix({slip("own/a.py", kPython, ">=", ">")});
  EXPECT_EQ(fixed.json()["fix"]["after"], "    if value >= k:") << fixed;
  EXPECT_GT(fixed.json()["patch"]["stress_cases"], 0);
}

TEST_F(Fix, SaysWhyItDidNotLook) {
  const Finished accepted = fix({"p", write("a.py", kPython)});
  EXPECT_EQ(accepted.status, 0);
  EXPECT_TRUE(accepted.json()["fix"].is_null());
  EXPECT_THAT(fix({"p", write("a.js", "console.log(0)")}).diagnostics(),
              HasSubstr("C, C++, Python and Java"));
  const std::string table = "table = [" + std::string(300'000, ' ') + "]\n";
  EXPECT_THAT(fix({"p", slip("b.py", table + kPython, ">=", ">")}).diagnostics(), HasSubstr("over 256 KiB"));
}

TEST_F(Fix, TheReportIsADiffWithWhatItPassedAndJudgeLeadsToIt) {
  slip("my a.py", replace_all(kPython, "k:\n", "k:  # \x1b[2J\n"), ">=", ">");
  EXPECT_THAT(run({"grader", "judge", "p", "my a.py"}).out, HasSubstr("grader fix p 'my a.py'\n"));
  const Finished fixed = run({"grader", "fix", "p", "my a.py", "--for", "5m"});
  EXPECT_THAT(fixed.out, AllOf(HasSubstr("\n-    if value > k:"), HasSubstr("\n+    if value >= k:"),
                               HasSubstr("the 20 tests and "), HasSubstr("'my a.py' --apply\n"),
                               Not(HasSubstr("\x1b"))));
}

TEST_F(Fix, BatchNamesSuspectsAndLooksForAFixOnlyWhenAsked) {
  const std::string faulty = read(slip("class/a.py", kPython, ">=", ">"));
  const auto record = [&] { return nlohmann::json::parse(read("out/results.jsonl")); };
  grader({"batch", "p", "class", "--out", "out"});
  EXPECT_TRUE(record()["fix"].is_null());
  EXPECT_EQ(record()["suspects"][0]["line"], 4);
  grader({"batch", "p", "class", "--out", "out", "--fix"});
  EXPECT_EQ(record()["fix"]["line"], 4);
  EXPECT_EQ(read("class/a.py"), faulty);
}

TEST_F(Fix, AnEditThatReadsUnsetMemoryGivesABatchTheSameSuspectsInEveryRun) {
  write("most/problem.yaml",
        "version: 1\nreference: right.py\ninput: {lines: [a b], vars: {a: -999..999, b: -999..999}}\n");
  write("most/right.py", "print(max(map(int, input().split())))\n");
  write("class/a.c",
        "#include <stdio.h>\nint main(void) {\n  int value, most, i = 0;\n  most = 0;\n"
        "  while (i++ < 2 && scanf(\"%d\", &value) == 1)\n    if (value > most) most = value;\n"
        "  printf(\"%d\\n\", most);\n}\n");
  std::set<nlohmann::json> found;
  for (const std::string out : {"1", "2", "3", "4", "5", "6"}) {
    grader({"batch", "most", "class", "--out", out});
    found.insert(nlohmann::json::parse(read(out + "/results.jsonl"))["suspects"]);
  }
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.begin()->at(0)["line"], 4);
}

TEST_F(Fix, ApplyingKeepsEachOriginalAndTheFilesLinks) {
  const std::string faulty = read(slip("a.py", kPython, ">=", ">"));
  write("a.py.orig", "an earlier one");
  fs::create_hard_link(path("a.py"), path("linked.py"));
  EXPECT_EQ(fix({"p", "a.py", "--apply"}).json()["patch"]["original_saved_as"], "a.py.orig.2");
  EXPECT_THAT((Strings{read("a.py.orig"), read("a.py.orig.2"), read("linked.py")}),
              ElementsAre("an earlier one", faulty, kPython));
}

TEST_F(Fix, OneThatFewDistinctCasesSupportIsWeakAndIsNotApplied) {
  add_test("own/1", "2\n(())\n()(\n", "4\n3\n");
  write("own/brute.py", "for _ in range(int(input())): print(len(input()))\n");
  const std::string faulty = "for _ in range(int(input())): print(len(input()) + 1)\n";
  const Finished fixed = fix({write("own/a.py", faulty), "--apply"});
  EXPECT_EQ(fixed.json()["patch"]["weak"], true) << fixed;
  EXPECT_THAT(fixed.diagnostics(), HasSubstr("a generator or a spec would"));
  EXPECT_EQ(read("own/a.py"), faulty);
}

TEST_F(Fix, NoTraitIsClaimedFromOneInputOrWhereAnotherFailsWithoutIt) {
  write("q/problem.yaml",
        "version: 1\nreference: right.py\ninput: {lines: [k], vars: {k: {min: 2, max: 1e12}}}\ntests: [{max: "
        "1}]\n");
  write("q/right.py", "print(0)\n");
  const auto causes_of = [&](const std::string& condition) {
    return grader({"judge", "q", write("a.py", "k = int(input())\nprint(int(" + condition + "))\n")})
        .all_causes();
  };
  EXPECT_THAT(causes_of("k % 10**6 == 0"), Not(Contains("fails-only-when")));
  EXPECT_THAT(causes_of("k == 10**12"), Not(Contains("fails-only-when")));
}

TEST_F(Fix, ALongSourceGetsItsVerdict) {
  std::string source = "n, k = map(int, input().split())\n";
  for (int i = 0; i < 17'000; ++i) source += fmt::format("v{0}=n+{0}\n", i);
  expect_early_end();
  const Finished fixed =
      grader({"fix", "p", write("a.py", source + "print(n)\n"), "--for", "1s", "--no-shrink"});
  EXPECT_THAT(fixed.diagnostics(), HasSubstr("no fix was found"));
}

}  // namespace
}  // namespace prejudge::testing
