// What a report looks like on a terminal of 80 columns.
#include "common/unicode.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Report : public Scratch {
 protected:
  Report() { environment_["PATH"] = bin_ + ":/usr/bin:/bin"; }

  std::string report(Strings words) const {
    words.insert(words.begin(), {"env", "prejudge"});
    const Finished finished = run(words);
    EXPECT_NE(finished.out, "") << finished;
    for (const std::string& line : split(finished.out, '\n')) EXPECT_LE(columns_of(line), 80U) << line;
    return finished.out;
  }

  std::string lose_a_dialogue(const std::string& command, int exchanges) const {
    write("p/talk.py",
          fmt::format("for i in range({}):\n  print(i, flush=True)\n  input()\nraise SystemExit(43)",
                      exchanges));
    add_test("p/samples/1", "1\n", "");
    write("p/problem.yaml", "version: 1\nlimits: {time: 20s}\ninteractor: {kattis: talk.py}\n");
    Strings words{
        command, "p",
        write("a.py",
              "import time\nfor line in open(0): print('re', line.strip(), flush=True)\ntime.sleep(9)")};
    if (command == "run") words.push_back("--input=p/samples/1.in");
    return report(words);
  }
};

TEST_F(Report, OfAGuessFitsAndKeepsItsCommandWhole) {
  for (const char* name : {"1.in", "1.out", "2.in", "2.out", "a.cpp", "brute.py"})
    write(name, read_file(shipped(std::string("no-spec/") + name)));
  EXPECT_THAT(report({"a.cpp"}), HasSubstr("\n    prejudge infer 1.in 2.in > problem.yaml\n"));
}

TEST_F(Report, OfLongLinesFitsAndShowsTheDifference) {
  const std::string words = replace_all(std::string(99, 'x'), "x", "12345 ");
  add_test("t/a folder of tests with a long name/that has a test with a long name, too, in it", words + "\n",
           words + "7 " + words + "\n\n1\n");
  write("a.py", "import sys\nline = input()\nprint(line + '8 ' + line)\nprint(line, file=sys.stderr)");
  EXPECT_THAT(report({"t", "a.py"}), AllOf(::testing::ContainsRegex("expected  [^\n]*5.*7"),
                                           ::testing::ContainsRegex("got       [^\n]*5.*8")));
}

TEST_F(Report, OfACompileErrorFits) {
  report({doubling_problem(),
          write("a.cpp",
                "#include <map>\n#include <string>\nint main() { std::map<std::string, int> m; m.at(m); }")});
}

TEST_F(Report, OfAClassWithManyProblemsFits) {
  std::string assignment = "version: 1\nproblems:\n";
  for (const char* name :
       {"the-first-problem", "the-second-problem", "the-third-problem", "the-fourth-problem"}) {
    assignment += fmt::format("  - {{name: {0}, problem: {1}, files: ['{0}*']}}\n", name, doubling_problem());
    write(fmt::format("in/A student whose name goes on for a very long time/{}.py", name), "print(6)");
  }
  write("in/Another/a stray file whose name is long enough to need a second line.py", "");
  EXPECT_THAT(report({"class", write("a.yaml", assignment), "in", "--out", "out"}),
              HasSubstr("the-fourth-problem"));
}

TEST_F(Report, OfEveryOtherCommandFits) {
  write("class/a submission whose name is long enough to leave no room beside it.py", "print(7)");
  report({"batch", doubling_problem(), "class", "--out", "out"});
  report({"verify", "max-subarray"});
  report({"doctor"});
  report({"--help"});
  for (const char* command : {"judge", "fix", "batch", "class", "testgen"}) report({command, "--help"});
}

TEST_F(Report, DoesNotListTheProtectionsThatAreInForce) {
  EXPECT_THAT(report({doubling_problem(), write("a.c", kDoubler)}), Not(HasSubstr("rlimits")));
}

TEST_F(Report, OfADialogueShowsItsFirstAndLastExchanges) {
  EXPECT_THAT(lose_a_dialogue("judge", 20'000),
              AllOf(HasSubstr("  < 0\n"), HasSubstr("  < 19999\n  > re 19999\n")));
}

TEST_F(Report, OfADialogueGivesNoFigureThatWasNotMeasured) {
  for (const char* command : {"judge", "run"})
    EXPECT_THAT(lose_a_dialogue(command, 3),
                AllOf(HasSubstr("(WA)"), Not(HasSubstr(" 0.0 m")), Not(HasSubstr(" 0 KiB"))));
}

}  // namespace
}  // namespace prejudge::testing
