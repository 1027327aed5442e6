// The rules of each site, and what passes here though it would fail there.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Sites : public Scratch {
 protected:
  Sites() { add_test("1", "3\n", "6\n"); }

  Finished judge_at(const std::string& site, const std::string& solution) const {
    return grader({"judge", solution, "--judge", site});
  }

  /// A program that prints 6 where the preprocessor finds `condition` true.
  std::string right_if(const std::string& condition) const {
    return write("a.cpp",
                 "#include <cstdio>\nint main() {\n#if " + condition + "\nputs(\"6\");\n#endif\n}\n");
  }

  std::string with_declaration(const std::string& line) const {
    return write("a.c", "#include <stdio.h>\n" + line + "\nint main(void) { puts(\"6\"); }\n");
  }
};

TEST_F(Sites, EachHasItsStandardAndMacros) {
  const std::map<std::string, std::string> conditions{
      {"uva", "__cplusplus == 201103 && defined ONLINE_JUDGE"},
      {"kattis", "__cplusplus > 202002 && !defined ONLINE_JUDGE"},
      {"codeforces", "__cplusplus == 202002 && defined __STRICT_ANSI__ && defined ONLINE_JUDGE"},
      {"atcoder", "__cplusplus > 202002 && defined ATCODER && defined ONLINE_JUDGE"}};
  for (const auto& [site, condition] : conditions)
    EXPECT_EQ(judge_at(site, right_if(condition)).verdict(), "AC") << site;
}

TEST_F(Sites, ASpecNamesThemAlikeAndTheOptionWins) {
  write("a.yaml", "version: 1\njudge: AtCoder\n");
  EXPECT_EQ(grader({"judge", right_if("defined ATCODER")}).verdict(), "AC");
  EXPECT_EQ(judge_at("codeforces", "a.cpp").verdict(), "WA");
}

TEST_F(Sites, EachHasItsComparison) {
  add_test("1", "3\n", "Yes\n");
  EXPECT_EQ(judge_at("uva", write("a.py", "print('Yes ')\n")).verdict(), "PE");
  EXPECT_EQ(judge_at("kattis", write("a.py", "print('YES')\n")).verdict(), "AC");
  EXPECT_EQ(judge_at("atcoder", "a.py").verdict(), "WA");
}

TEST_F(Sites, AProblemKeepsAComparisonOfItsOwn) {
  write("a.yaml", "version: 1\nchecker: tokens\n");
  EXPECT_EQ(judge_at("uva", write("a.py", "print('6 ')\n")).verdict(), "AC");
}

TEST_F(Sites, KattissRulesDoNotMakeASpecAPackage) {
  const std::string problem = doubling_problem("judge: kattis\nvalidator: v.c\nreference: r.c\n");
  write("double/v.c", "int main(void) { return 0; }\n");
  write("double/r.c", kDoubler);
  write("double/tests/2.in", "4\n");
  EXPECT_EQ(grader({"judge", problem, write("a.c", kDoubler)}).verdict(), "AC");
}

TEST_F(Sites, TheStackAtCodeforcesDoesNotGrowWithTheMemoryLimit) {
  write("a.yaml", "version: 1\nlimits: {memory: 1GiB}\n");
  write("a.c",
        "#include <stdio.h>\n#include <sys/resource.h>\nint main(void) { struct rlimit stack; "
        "getrlimit(RLIMIT_STACK, &stack); printf(\"%d\", stack.rlim_cur == 256 << 20 ? 6 : 0); }\n");
  EXPECT_EQ(judge_at("codeforces", "a.c").verdict(), "AC");
  EXPECT_EQ(judge_at("atcoder", "a.c").verdict(), "WA");
}

TEST_F(Sites, AtCoderWantsAClassNamedMain) {
  write("A.java", "public class A { public static void main(String[] a) { System.out.println(6); } }\n");
  EXPECT_THAT(judge_at("atcoder", "A.java").codes(), Contains("entry-point"));
  EXPECT_EQ(judge_at("codeforces", "A.java").verdict(), "AC");
}

TEST_F(Sites, ABatchIsJudgedAgainUnderAnotherSite) {
  write("class/a.py", "print('6 ')\n");
  const std::string problem = doubling_problem();
  grader({"batch", problem, "class", "--out", "results"});
  grader({"batch", problem, "class", "--out", "results", "--judge", "uva"});
  EXPECT_EQ(nlohmann::json::parse(read("results/results.jsonl"))["verdict"], "PE");
}

TEST_F(Sites, ALongGetsAWarningAtCodeforces) {
  for (const char* line :
       {"long n;", "typedef unsigned long int big;", "long long m; long n;", "#define ll long"}) {
    const nlohmann::json warnings = judge_at("codeforces", with_declaration(line)).json()["diagnostics"];
    ASSERT_EQ(warnings.size(), 1U) << line;
    EXPECT_EQ(warnings[0]["code"], "long-is-32-bits");
    EXPECT_EQ(warnings[0]["line"], 2);
  }
}

TEST_F(Sites, WiderTypesCommentsAndNamesGetNone) {
  with_declaration(
      "long long int a; long unsigned long b; long double c; int longest, belong; // long\n"
      "const char* s = \"long\";");
  EXPECT_THAT(judge_at("codeforces", "a.c").codes(), IsEmpty());
}

TEST_F(Sites, TheAddressInASpecTellsTheSite) {
  with_declaration("long n;");
  write("a.yaml", "# https://m1.codeforces.com/contest/1/problem/A\r\nversion: 1\r\n");
  EXPECT_THAT(grader({"judge", "a.c"}).codes(), ElementsAre("long-is-32-bits"));
  write("a.yaml", "# https://example.com/codeforces.com/\nversion: 1\n");
  EXPECT_THAT(grader({"judge", "a.c"}).codes(), IsEmpty());
}

TEST_F(Sites, SpacingGetsAWarningWhereTheNameSaysUva) {
  const Finished judged = grader({"judge", write("UVa99999.py", "print('6\\n')\n")});
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_THAT(judged.codes(), ElementsAre("uva-spacing"));
}

TEST_F(Sites, ExactSpacingAndOtherNamesGetNone) {
  EXPECT_THAT(grader({"judge", write("UVa99999.py", "print(6)\n")}).codes(), IsEmpty());
  EXPECT_THAT(grader({"judge", write("duvall.py", "print('6\\n')\n")}).codes(), IsEmpty());
}

class V8Shell : public Sites {
 protected:
  V8Shell() { write("a.js", "var n = +readline();\nprint(2 * n);\n"); }

  void SetUp() override {
    if (run({"sh", "-c", "command -v node"}).status != 0) GTEST_SKIP() << "Node.js is not installed";
  }
};

TEST_F(V8Shell, ItsDialectIsRunAndNamed) {
  const Finished judged = grader({"judge", "a.js"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.codes(), ElementsAre("dialect"));
}

TEST_F(V8Shell, AtAnotherSiteItIsOnlyNamed) {
  const Finished judged = judge_at("atcoder", "a.js");
  EXPECT_EQ(judged.verdict(), "RE") << judged;
  EXPECT_THAT(judged.codes(), Contains("dialect"));
}

TEST_F(V8Shell, AProgramForNodeMayHaveAReadlineOfItsOwn) {
  write("a.js",
        "const readline = () => require('fs').readFileSync(0, 'utf8');\nconsole.log(2 * readline());\n");
  const Finished judged = grader({"judge", "a.js"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.codes(), IsEmpty());
}

TEST_F(V8Shell, LongLinesEmptyLinesAndTheEndAreRead) {
  const std::string line(200'000, 'x');
  add_test("1", line + "\n\ny\n", line + "!\n!\ny!\n");
  write("a.js", "let path;\nwhile ((path = readline()) !== undefined) { write(path); print('!'); }\n");
  EXPECT_EQ(grader({"judge", "a.js"}).verdict(), "AC");
}

TEST_F(V8Shell, AnExceptionHasItsLine) {
  const Finished judged = grader({"judge", write("a.js", "readline();\nnull.x;\n")});
  EXPECT_EQ(judged.json()["diagnostics"][0]["line"], 2) << judged;
}

}  // namespace
}  // namespace prejudge::testing
