#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Languages : public Scratch {
 protected:
  Finished on_uva(const std::string& name, const std::string& source, Strings more = {}) const {
    more.insert(more.begin(), {"judge", doubling_problem("judge: uva\n"), "./" + write(name, source)});
    return grader(more);
  }
};

const std::string kJavaBody = " { public static void main(String[] a) { System.out.println(6); } }\r\n";

TEST_F(Languages, SourcesBuildWithABomCrLfLatin1AndAnyFileName) {
  for (const auto& [name, source] : std::map<std::string, std::string>{
           {"-my $file.CPP", "// caf\xE9\r\n#include <cstdio>\r\nint main() { puts(\"6\"); }\r\n"},
           {"a.c", "/* caf\xE9 */\r\n" + std::string(kDoubler)},
           {"10161 - ant.java", "// caf\xE9 public class Other\r\npublic class Main" + kJavaBody},
           {"a.py", "# caf\xE9\r\nprint(6)\r\n"},
           {"a.pas", "{ caf\xE9 }\r\nbegin writeln(6) end.\r\n"}}) {
    const Finished judged = on_uva(name, "\xEF\xBB\xBF" + source);
    EXPECT_EQ(judged.verdict(), "AC") << name << judged;
  }
}

TEST_F(Languages, LinesThatEndInACarriageReturnAloneAreLines) {
  write("outer.h", "// A library.\r#include \"inner.h\"\r");
  write("inner.h", "const int kSix = 6;\r");
  const Finished included =
      on_uva("a.cpp", "#include <cstdio>\r#include \"outer.h\"\rint main() { printf(\"%d\\n\", kSix); }\r");
  EXPECT_EQ(included.verdict(), "AC") << included;
}

TEST_F(Languages, ACauseCountsLinesThatEndInACarriageReturnAlone) {
  const Finished crashed = on_uva("a.py", "n = int(input())\rprint(n // 0)\r");
  EXPECT_EQ(crashed.json()["diagnostics"][0]["line"], 2) << crashed;
  EXPECT_EQ(crashed.json()["diagnostics"][0]["source"], "print(n // 0)") << crashed;
}

TEST_F(Languages, JavaMustBeLaidOutAsUvaWantsOnlyForUva) {
  for (const std::string& source :
       {"public class Ant" + kJavaBody, "class Ant" + kJavaBody, "package uva;\nclass Main" + kJavaBody}) {
    const Finished judged = on_uva("a.java", source);
    EXPECT_EQ(judged.verdict(), "CE");
    EXPECT_THAT(judged.diagnostics(), ::testing::AllOf(HasSubstr("UVa wants"), HasSubstr("Main")));
    EXPECT_EQ(grader({"judge", doubling_problem(), "a.java"}).verdict(), "AC") << source;
  }
}

TEST_F(Languages, CodeNewerThanUvasStandardIsRefusedWithTheLanguageThatTakesIt) {
  for (const auto& [name, source, language] : std::vector<std::array<std::string, 3>>{
           {"a.cpp",
            "#include <cstdio>\n#include <utility>\nint main() { auto [a, b] = std::make_pair(2, 3); "
            "printf(\"%d\\n\", a * b); }",
            "c++20"},
           {"a.c",
            "#include <stdio.h>\nint main(void) { for (int i = 6; i < 7; ++i) printf(\"%d\\n\", i); return "
            "0; }",
            "c17"},
           {"a.java",
            "class Main { public static void main(String[] a) { var six = 6; System.out.println(six); } }",
            "java-current"}}) {
    const Finished judged = on_uva(name, source);
    EXPECT_EQ(judged.verdict(), "CE");
    EXPECT_THAT(judged.diagnostics(), HasSubstr("--lang " + language));
    EXPECT_EQ(on_uva(name, source, {"--lang", language}).verdict(), "AC");
  }
  EXPECT_THAT(on_uva("b.cpp", "int main() { return x; }").codes(), Not(Contains("newer-standard")));
}

TEST_F(Languages, WarnWhereOurCompilersDifferFromUvas) {
  const Finished python = on_uva("a.py", "n = 6\nprint(f'{n}')");
  EXPECT_EQ(python.verdict(), "AC");
  EXPECT_THAT(python.diagnostics(), HasSubstr("2: an f-string is newer than UVa's Python 3.5"));
  EXPECT_THAT(
      on_uva("a.cpp", "#include <cstdio>\nint f() { puts(\"6\"); }\nint main() { f(); }").diagnostics(),
      HasSubstr("2: no return statement"));
}

TEST_F(Languages, AMissingCompilerIsBadUsageAndABrokenOneAJudgeError) {
  environment_["PATH"] = path("own/bin");
  const Finished missing = on_uva("a.pas", "begin end.");
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("apt install fp-compiler"));
  write_script("own/bin/gcc", "#!/bin/sh\necho 'cannot find cc1' >&2; exit 1\n");
  EXPECT_EQ(on_uva("a.c", kDoubler).verdict(), "JE");
}

TEST_F(Languages, ARuntimeInTheHomeWorksBehindAShimAndOneThatCannotStartIsAJudgeError) {
  fs::create_directories(path("home/versions/3/bin"));
  fs::copy_file("/usr/bin/python3", path("home/versions/3/bin/python3"));
  write_script("home/shims/python3", "#!/bin/sh\nexec \"$HOME/versions/3/bin/python3\" \"$@\"\n");
  environment_["HOME"] = path("home");
  environment_["PATH"] = path("home/shims") + ":/usr/bin:/bin";
  EXPECT_EQ(on_uva("a.py", "import sys\nprint(6 if 'versions' in sys.executable else 0)").verdict(), "AC");
  EXPECT_EQ(on_uva("a.py", "print(6)", {"--memory-limit", "2MiB"}).verdict(), "JE");
}

TEST_F(Languages, TheCacheFollowsHeadersAndFlags) {
  const std::string source =
      "#include <cstdio>\n#include \"lib/outer.h\"\nint main() { printf(\"%ld\\n\", ANSWER + (__cplusplus > "
      "201103)); }";
  write("lib/outer.h", "#include \"../inner.h\"\n");
  write("inner.h", "#define ANSWER 6L\n");
  EXPECT_EQ(on_uva("a.cpp", source).verdict(), "AC");
  EXPECT_EQ(on_uva("a.cpp", source, {"--lang", "c++17"}).verdict(), "WA");
  write("inner.h", "#define ANSWER 7L\n");
  EXPECT_EQ(on_uva("a.cpp", source).verdict(), "WA");
}

TEST_F(Languages, WhatUvasOlderCompilerRunsIsAccepted) {
  const Finished without_return = on_uva("a.cpp", R"(#include <cstdio>
int show(int n) { for (int i = 0; i < n; i += 3) printf("%d\n", 2 * n); }
int main() { int n; scanf("%d", &n); show(n); })");
  EXPECT_EQ(without_return.verdict(), "AC") << without_return;
  EXPECT_THAT(without_return.codes(), Contains("compiler-warning"));

  const Finished with_typeof =
      on_uva("a.cpp", "#include <cstdio>\nint main() { typeof(1) n = 6; printf(\"%d\\n\", n); }");
  EXPECT_EQ(with_typeof.verdict(), "AC") << with_typeof;
  EXPECT_EQ(with_typeof.json()["language"], "C++98");
  EXPECT_THAT(with_typeof.codes(), Contains("dialect"));
}

TEST_F(Languages, ThePrecompiledHeaderChangesNoVerdictEvenWhenDamaged) {
  const std::string rest = "#include <bits/stdc++.h>\nint main() { assert(std::cout << 6 << std::endl); }";
  EXPECT_EQ(on_uva("a.cpp", rest).verdict(), "AC");
  EXPECT_THAT(list_tree(path("cache/prejudge/headers")), IsEmpty())
      << "the first verdict must not wait for it";
  EXPECT_EQ(on_uva("a.cpp", rest + " ").verdict(), "AC");
  const std::vector<fs::path> headers = list_tree(path("cache/prejudge/headers"));
  ASSERT_EQ(headers.size(), 1U);
  EXPECT_EQ(on_uva("a.cpp", "#define NDEBUG\n" + rest).verdict(), "WA");
  fs::resize_file(headers[0], fs::file_size(headers[0]) / 2);
  EXPECT_EQ(on_uva("a.cpp", rest + "\n").verdict(), "AC");
}

TEST_F(Languages, PythonKeepsItsOwnEncodingAndOnUvaItsLongIntegers) {
  EXPECT_EQ(on_uva("a.py", "#!/usr/bin/python3\n# coding: cp1251\nprint(6 if '\xE4' == '\\u0434' else 0)")
                .verdict(),
            "AC");
  EXPECT_EQ(
      on_uva("a.py", "print(len(str(10**5999)) // 1000 + 0 * 1" + std::string(5000, '0') + ")").verdict(),
      "AC");
}

TEST_F(Languages, ACapitalCIsCppUnlessOnlyCCompilesIt) {
  EXPECT_EQ(on_uva("a.C", "#include <cstdio>\nint main() { std::puts(\"6\"); }").verdict(), "AC");
  EXPECT_EQ(on_uva("B.C", "#include <stdio.h>\nint main() { int new = 6; printf(\"%d\\n\", new); return 0; }")
                .verdict(),
            "AC");
}

TEST_F(Languages, APascalProgramBringsItsUnits) {
  write("p/Adder.pas",
        "unit adder; interface function six: integer; implementation uses\n half; function six: integer; "
        "begin six := 2 * three end; end.");
  write("p/half.pp", "unit half; interface const three = 3; implementation end.");
  EXPECT_EQ(on_uva("p/task.pas", "USES math, ADDER; begin writeln(six) end.").verdict(), "AC");
  EXPECT_EQ(grader({"judge", "double", "p"}).verdict(), "AC");
  EXPECT_THAT(grader({"judge", "double", "p/half.pp"}).causes(), ElementsAre("entry-point"));
}

TEST_F(Languages, UsersCanAddOneAndExecutablesNeedNone) {
  write("config/prejudge/languages.yaml", "shell: {extensions: [.sh], run: [sh, '{dir}/{entry}']}\n");
  EXPECT_EQ(on_uva("a.sh", "read n; echo $((2 * n))").verdict(), "AC");
  ASSERT_EQ(run({"gcc", write("a.c", kDoubler), "-o", "my program"}).status, 0);
  EXPECT_EQ(grader({"judge", "double", "my program"}).verdict(), "AC");
  EXPECT_EQ(grader({"judge", "double", write("notes.txt", "hello")}).status, 2);
  EXPECT_EQ(grader({"judge", "double", write_script("lost", "#!/no/such/shell\n")}).verdict(), "JE");
}

}  // namespace
}  // namespace prejudge::testing
