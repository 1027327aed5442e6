// Each verdict in PyPy, Rust, Go, Kotlin and JavaScript.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// One program, so that it is compiled once. It reads n: 1 crashes on line 3, 2 spins, 4 fills the memory,
/// and anything else is doubled.
struct Sample {
  std::string language;
  std::string file;
  std::string program;
  /// Its error is on line 2.
  std::string broken;
};

const std::vector<Sample> kSamples{
    {"pypy", "a.py", R"(n = int(input())
kept = []
if n == 1: print(kept[n])
while n == 2: pass
while n == 4: kept.append([n] * 1000000)
print(2 * n)
)",
     "n = 1\nprint(n n)\n"},
    {"rust", "a.rs",
     R"(fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
  let n: usize = line.trim().parse().unwrap(); let mut kept: Vec<Vec<usize>> = Vec::new();
  if n == 1 { println!("{}", kept[n].len()); }
  if n == 2 { loop {} }
  while n == 4 { kept.push(vec![n; 1000000]); if kept[kept.len() / 2][n] == line.len() * 9 { break; } }
  println!("{}", 2 * n); }
)",
     "fn main() {\n  let n: i32 = \"6\";\n}\n"},
    {"go", "a.go", R"(package main; import "fmt"
func main() { var n int; fmt.Scan(&n); var kept [][]int
  if n == 1 { fmt.Println(kept[n]) }
  for n == 2 {}
  for n == 4 { row := make([]int, 1000000); for i := range row { row[i] = i }; kept = append(kept, row) }
  fmt.Println(2 * n) }
)",
     "package main\nfunc main() { missing() }\n"},
    {"kotlin", "a.kt", R"(fun main() { val n = readLine()!!.trim().toInt()
  val kept = ArrayList<IntArray>()
  if (n == 1) println(kept[n])
  while (n == 2) {}
  while (n == 4) kept.add(IntArray(1000000))
  println(2 * n) }
)",
     "fun main() {\n  missing()\n}\n"},
    {"javascript", "a.js", R"(const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
const kept = [];
if (n === 1) console.log(kept[n].length);
while (n === 2) {}
while (n === 4) kept.push(new Array(1000000).fill(n));
console.log(2 * n);
)",
     "const n = 1;\nconsole.log(n n);\n"},
};

std::ostream& operator<<(std::ostream& stream, const Sample& sample) {
  return stream << sample.language;
}

class MoreLanguages : public Scratch, public ::testing::WithParamInterface<Sample> {
 protected:
  Finished judge(const std::string& source, int n, Strings options = {}) const {
    add_test("p/1", fmt::format("{}\n", n), fmt::format("{}\n", 2 * n));
    options.insert(options.begin(),
                   {"judge", write("p/" + GetParam().file, source), "--memory-limit", "64MiB"});
    if (GetParam().language == "pypy") options.insert(options.end(), {"--lang", "pypy"});
    return grader(options);
  }
};

TEST_P(MoreLanguages, GetEachVerdict) {
  const Sample& sample = GetParam();
  const Finished accepted = judge(sample.program, 3);
  EXPECT_EQ(accepted.verdict(), "AC") << accepted;
  EXPECT_THAT(lower_case(accepted.json().value("language", "")), HasSubstr(sample.language));

  const Finished crashed = judge(sample.program, 1);
  EXPECT_EQ(crashed.verdict(), "RE") << crashed;
  EXPECT_EQ(crashed.json()["diagnostics"][0]["line"], 3) << crashed;
  EXPECT_EQ(judge(sample.program, 2, {"--time-limit", "400ms"}).verdict(), "TLE");
  EXPECT_EQ(judge(sample.program, 4, {"--time-limit", "10s"}).verdict(), "MLE");

  const Finished broken = judge(sample.broken, 3);
  EXPECT_EQ(broken.verdict(), "CE") << broken;
  EXPECT_EQ(broken.json()["diagnostics"][0]["line"], 2) << broken;
}

INSTANTIATE_TEST_SUITE_P(Each, MoreLanguages, ::testing::ValuesIn(kSamples),
                         [](const auto& tried) { return tried.param.language; });

class NewEntries : public Scratch {};

TEST_F(NewEntries, RustNamesTheLineThatOverflows) {
  explain_in_full();
  add_test("p/1", "\n", "2500000000\n");
  const Finished judged =
      grader({"judge", write("p/a.rs",
                             "fn main() { let n = 49999 + std::env::args().count() as i32;\n"
                             "println!(\"{}\", n * n); }\n")});
  EXPECT_THAT(judged.diagnostics(), HasSubstr("2: attempt to multiply with overflow")) << judged;
}

TEST_F(NewEntries, JavaScriptRecursesDeeplyAndMayBeAModule) {
  write("a.js", "const depth = n => n ? depth(n - 1) + 1 : 0;\nconsole.log(depth(600000) / 100000);\n");
  EXPECT_EQ(grader({"judge", doubling_problem(), "a.js"}).verdict(), "AC");
  write("a.js", "const depth = n => depth(n + 1) + 1;\ndepth(0);\n");
  EXPECT_THAT(grader({"judge", "double", "a.js"}).json().value("reason", ""), HasSubstr("stack overflow"));
  write("a.mjs", "import fs from 'fs';\nconsole.log(2 * fs.readFileSync(0, 'utf8'));\n");
  EXPECT_EQ(grader({"judge", "double", "a.mjs"}).verdict(), "AC");
}

TEST_F(NewEntries, EachBuildStartsWithItsOwnCopyOfThePrimedCache) {
  write("config/prejudge/languages.yaml",
        "shell: {extensions: [.sh], build: [sh, '{entry}'], run: [cat, '{dir}/answer'], primer: 'mkdir "
        ".cache; echo 6 >.cache/n'}\n");
  for (const char* source : {"cp .cache/n answer; echo 7 >.cache/n\n", "cp .cache/n answer\n"})
    EXPECT_EQ(grader({"judge", doubling_problem(), write("a.sh", source)}).verdict(), "AC") << source;
}

TEST_F(NewEntries, AUsersOwnEntryOfTheSameNameInheritsNothing) {
  write("config/prejudge/languages.yaml",
        "go: {extensions: [.go], run: [sh, '{dir}/{entry}']}\n"
        "node: {extensions: [.js], run: [sh, '{dir}/{entry}']}\n"
        "pypy: {title: Mine}\n");
  for (const char* name : {"a.go", "a.js"})
    EXPECT_EQ(grader({"judge", doubling_problem(), write(name, "echo 6\n")}).verdict(), "AC") << name;
  EXPECT_EQ(grader({"judge", "double", write("a.py", "print(6)\n"), "--lang", "pypy"}).json()["language"],
            "Mine");
}

}  // namespace
}  // namespace prejudge::testing
