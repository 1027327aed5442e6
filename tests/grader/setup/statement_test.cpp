// A statement beside the solution, from the command line to the verdict.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr const char* kSumStatement = R"(# Sum

Time limit: 1 second. Memory limit: 128 MB.

## Input

The first line contains an integer $n$ ($1 \le n \le 1000$).
The second line contains $n$ integers $a_i$ ($0 \le a_i \le 10^9$).

## Output

Print their sum.

## Sample Input

```
2
3 4
```

## Sample Output

```
7
```
)";

constexpr const char* kRightSum = "input()\nprint(sum(map(int, input().split())))\n";
constexpr const char* kWrappingSum = "input()\nprint(sum(map(int, input().split())) % 2**32)\n";

class Statement : public Scratch {
 protected:
  Statement() {
    write("a.md", kSumStatement);
    write("a.py", kRightSum);
  }

  void change_statement(const std::string& from, const std::string& to) const {
    write("a.md", replace_all(kSumStatement, from, to));
  }

  void expect_samples_still_judged(const std::string& statement, const char* cause) const {
    fs::remove(path("a.md"));
    add_test("1", "1\n5\n", "6\n");
    const Finished judged = grader({"judge", "a.py", "--statement", statement});
    EXPECT_EQ(judged.verdict(), "WA") << judged;
    EXPECT_THAT(judged.caveats(), Contains("statement-not-used"));
    EXPECT_THAT(judged.diagnostics(), HasSubstr(cause));
    EXPECT_EQ(judged.json()["statement"]["complete"], false);
  }

  /// One page, in which the exponent differs from the text only by its size and its height.
  std::string write_pdf(const std::string& name) const {
    const std::string text =
        "BT /F 12 Tf 72 700 Td (Input) Tj 0 -30 Td (The line contains an integer n \\(1 <= n <= 10) Tj "
        "/F 8 Tf 5 Ts (5) Tj /F 12 Tf 0 Ts (\\).) Tj 0 -30 Td (Output) Tj 0 -30 Td (Sample Input) Tj 0 -30 "
        "Td (3) Tj "
        "0 -30 Td (Sample Output) Tj 0 -30 Td (6) Tj ET";
    return write(name,
                 "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                 "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
                 "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R"
                 "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n" +
                     fmt::format("4 0 obj <</Length {}>> stream\n{}\nendstream endobj\n", text.size(), text) +
                     "trailer <</Root 1 0 R>>\n%%EOF\n");
  }
};

TEST_F(Statement, GivesTheSamplesTheLimitsAndTheLargestInputs) {
  const Finished judged = grader({"judge", "a.py"});
  const nlohmann::json record = judged.json();
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(record["picked"]["statement"], "a.md");
  EXPECT_EQ(record["statement"], nlohmann::json::parse(R"({"complete": true, "unread": []})"));
  EXPECT_EQ(record["input_format"], "inferred");
  EXPECT_EQ(record["limits"]["time_ms"], 1000);
  EXPECT_EQ(record["tests"][0]["name"], "sample-1");
  EXPECT_THAT(record["tests"].dump(), HasSubstr("\"max"));
}

TEST_F(Statement, WithoutOneTheFieldIsNull) {
  fs::remove(path("a.md"));
  add_test("1", "1\n5\n", "5\n");
  EXPECT_TRUE(grader({"judge", "a.py"}).json().at("statement").is_null());
}

TEST_F(Statement, AFailureOnItsSampleIsCertain) {
  EXPECT_EQ(grader({"judge", write("a.py", "print(0)\n")}).verdict(), "WA");
}

TEST_F(Statement, AFailureWithinItsBoundsIsUnconfirmedUntilTheSpecIsSaved) {
  write("a.py", kWrappingSum);
  write("brute.py", kRightSum);
  const Finished judged = grader({"judge", "a.py"});
  EXPECT_EQ(judged.verdict(), "UC") << judged;
  EXPECT_EQ(judged.example("verdict"), "WA");
  EXPECT_THAT(judged.diagnostics(),
              AllOf(HasSubstr("n in 1..1000; a in 0..1e9"), HasSubstr("infer --statement a.md > a.yaml")));

  write("a.yaml", replace_all(run({"prejudge", "infer", "--statement", "a.md"}).out, "inferred: true", ""));
  const Finished confirmed = grader({"judge", "a.py"});
  EXPECT_EQ(confirmed.verdict(), "WA") << confirmed;
  EXPECT_EQ(confirmed.json()["tests"][0]["name"], "sample-1");
  EXPECT_EQ(confirmed.json()["limits"]["time_ms"], 1000);
}

TEST_F(Statement, ACrashIsFoundWithNoBruteForce) {
  write("a.py", "n = int(input())\nprint(sum(map(int, input().split())) + ([0] * 100)[n])\n");
  for (const char* command : {"judge", "stress"}) {
    const Finished judged = grader({command, "a.py"});
    EXPECT_EQ(judged.verdict(), "UC") << judged;
    EXPECT_EQ(judged.example("verdict"), "RE");
    EXPECT_TRUE(judged.example("input").starts_with("100\n"));
  }
}

TEST_F(Statement, TestsBesideTheSolutionTakeThePlaceOfItsSamples) {
  add_test("1", "1\n5\n", "5\n");
  EXPECT_EQ(grader({"judge", "a.py"}).json()["picked"]["tests"], nlohmann::json::parse(R"(["1.in"])"));
}

TEST_F(Statement, ARuleThatATestBreaksIsDroppedAndReported) {
  add_test("1", "1\n-5\n", "-5\n");
  const Finished judged = grader({"judge", "a.py"});
  EXPECT_THAT(judged.caveats(), Contains("rule-dropped")) << judged;
  EXPECT_EQ(judged.json()["statement"]["complete"], false);
}

TEST_F(Statement, AnUnreadSentenceIsListedByJudgeAndByInfer) {
  change_statement("## Output", "It is guaranteed that an answer exists.\n\n## Output");
  const nlohmann::json expected =
      nlohmann::json::parse(R"({"complete": false, "unread": ["It is guaranteed that an answer exists."]})");
  EXPECT_EQ(grader({"judge", "a.py"}).json()["statement"], expected);
  const nlohmann::json inferred = grader({"infer", "--statement", "a.md"}).json();
  EXPECT_EQ(inferred["statement"], expected);
  EXPECT_THAT(inferred["spec"].get<std::string>(),
              HasSubstr("#   It is guaranteed that an answer exists.\n"));
}

TEST_F(Statement, MayComeOnStandardInput) {
  fs::remove(path("a.md"));
  const Finished judged = run({"prejudge", "a.py", "--statement", "-", "--format", "json"}, kSumStatement);
  EXPECT_EQ(judged.json()["picked"]["statement"], "-") << judged;
  EXPECT_EQ(judged.json()["statement"]["complete"], true);
}

TEST_F(Statement, WhereChangesABoundThatWasRead) {
  EXPECT_THAT(run({"prejudge", "infer", "--statement", "a.md", "--where", "n=2..5"}).out,
              HasSubstr("n: {min: 2, max: 5}"));
  write("a.py", "n = int(input())\nprint(sum(map(int, input().split())) + ([0] * 100)[n])\n");
  EXPECT_EQ(grader({"judge", "a.py", "--where", "n=1..99"}).verdict(), "AC");
}

TEST_F(Statement, ASavedSpecKeepsBothAToleranceAndFreeLetterCase) {
  change_statement(
      "Print their sum.",
      "Print their sum, with an error of at most $10^{-6}$. You can print each letter in any case.");
  write("a.yaml", run({"prejudge", "infer", "--statement", "a.md"}).out);
  add_test("1", "1\n7\n", "YES 7\n");
  EXPECT_EQ(grader({"judge", write("a.py", "print('yes', 7.0000001)\n")}).verdict(), "AC");
}

TEST_F(Statement, ItsToleranceAndItsLetterCaseAreFollowed) {
  write("a.py", "print(7.0000001)\n");
  EXPECT_EQ(grader({"judge", "a.py"}).verdict(), "WA");
  change_statement("Print their sum.", "Print their sum, with an error of at most $10^{-6}$.");
  EXPECT_EQ(grader({"judge", "a.py"}).verdict(), "AC");
  write("a.md", replace_all(replace_all(kSumStatement, "\n7\n", "\nYES\n"), "Print their sum.",
                            "Print YES in any case."));
  EXPECT_EQ(grader({"judge", write("a.py", "print('yes')\n")}).verdict(), "AC");
}

TEST_F(Statement, PrintAnyComparesNothingUntilThereIsAChecker) {
  change_statement("Print their sum.",
                   "Print a number that is at least their sum. If there are several, print any.");
  write("a.py", "print(-1)\n");
  const Finished unchecked = grader({"judge", "a.py"});
  EXPECT_EQ(unchecked.verdict(), "AC") << unchecked;
  EXPECT_THAT(unchecked.caveats(), AllOf(Contains("checker-needed"), Contains("unchecked-answers")));

  write("a_check.py",
        "import sys\ngiven, out = (open(name).read().split() for name in sys.argv[1:3])\n"
        "sys.exit(not (out and out[0].isdigit() and int(out[0]) >= sum(map(int, given[1:]))))\n");
  const Finished checked = grader({"judge", "a.py"});
  EXPECT_EQ(checked.verdict(), "WA") << checked;
  EXPECT_THAT(checked.caveats(), Not(Contains("checker-needed")));
}

TEST_F(Statement, ASpecAndTheCommandLineComeFirst) {
  write("a.yaml", "version: 1\nlimits: {time: 3s}\n");
  const nlohmann::json limits = grader({"judge", "a.py", "--memory-limit", "64MiB"}).json()["limits"];
  EXPECT_EQ(limits["time_ms"], 3000);
  EXPECT_EQ(limits["memory_kib"], 64 * 1024);
}

TEST_F(Statement, EachSolutionOfAFlatFolderHasItsOwn) {
  write("B.MD", replace_all(kSumStatement, "\n7\n", "\n12\n"));
  const Finished judged = grader({"judge", write("b.py", "input()\nprint(12)\n")});
  EXPECT_EQ(judged.json()["picked"]["statement"], "B.MD");
  EXPECT_EQ(judged.verdict(), "AC") << judged;
}

TEST_F(Statement, OneThatMayBeAnotherProblemsIsNotUsed) {
  add_test("a1", "2\n3 4\n", "7\n");
  add_test("b1", "word\n", "4\n");
  fs::rename(path("a.md"), path("statement.md"));
  const Finished judged = grader({"judge", write("b.py", "print(len(input()))\n")});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), Contains("statement-not-used"));
  EXPECT_EQ(judged.json()["limits"]["time_ms"], 2000);
}

TEST_F(Statement, ATextFileOfNumbersIsNoStatement) {
  fs::remove(path("a.md"));
  write("a.txt", "2\n3 4\n");
  add_test("1", "1\n5\n", "5\n");
  EXPECT_EQ(grader({"judge", "a.py"}).json()["picked"]["statement"], "");
}

TEST_F(Statement, OneThatIsTooLargeCostsOnlyItself) {
  expect_samples_still_judged(write("big.html", std::string(2 * kMiB, 'a')), "larger than");
}

TEST_F(Statement, ABrokenPdfCostsOnlyItself) {
  expect_samples_still_judged(write("bad.pdf", "%PDF-1.4\nnothing\n"), "Poppler cannot read");
}

TEST_F(Statement, OneInAnotherLanguageCostsOnlyItself) {
  expect_samples_still_judged(write("sv.txt", "Indata\nEtt heltal.\n"), "no section called Input");
}

TEST_F(Statement, WithNoTestsTheRefusalNamesWhyItWasNotRead) {
  write("a.md", std::string("\0\0", 2));
  const Finished refused = run({"prejudge", "a.py"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("it is not text"));
}

TEST_F(Statement, APdfGivesItsExponentsAndNoSamples) {
  const nlohmann::json inferred = grader({"infer", "--statement", write_pdf("my problem.pdf")}).json();
  EXPECT_THAT(inferred["spec"].get<std::string>(), HasSubstr("n: {min: 1, max: 1e5}"));
  EXPECT_EQ(inferred["inputs"], 0);
}

TEST_F(Statement, TheSamplesOfAnInteractiveProblemAreNoTests) {
  change_statement("# Sum", "This is an interactive problem.");
  const Finished refused = run({"prejudge", "a.py"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("interactive"));
}

}  // namespace
}  // namespace prejudge::testing
