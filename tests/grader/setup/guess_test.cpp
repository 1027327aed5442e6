// What a guessed format is used for, and what it never is.
#include "tests/support/scratch.h"
#include "tests/support/subarrays.h"

namespace prejudge::testing {
namespace {

class Guessed : public Scratch {
 protected:
  Guessed() {
    write("wrong.py", kWrongSums);
    write("right.py", kRightSums);
  }

  void add_samples(const std::string& folder) const {
    add_test(folder + "/1", kFirstSums, "41\n");
    add_test(folder + "/2", kSecondSums, "3\n");
  }

  void save_guess() const {
    add_samples("p");
    write("p/problem.yaml", "");  // As the shell's > leaves it while the command runs.
    write("p/brute.py", kRightSums);
    write("p/problem.yaml", replace_all(run({"grader", "infer", "p"}).out, "# reference", "reference"));
  }
};

TEST_F(Guessed, ASavedGuessStaysAGuess) {
  save_guess();
  EXPECT_EQ(run({"testgen", "p", "--validate", "p/1.in"}).status, 0);
  const Finished judged = grader({"judge", "p", "wrong.py"});
  EXPECT_EQ(judged.example("input"), "1\n-1\n") << judged;
  EXPECT_EQ(judged.json()["input_format"], "inferred");
  EXPECT_THAT(judged.diagnostics(), HasSubstr("edit p/problem.yaml"));
  EXPECT_EQ(grader({"prove", "p", "right.py"}).status, 2);
}

TEST_F(Guessed, ASavedGuessIsASpecOnceItsMarkIsDeleted) {
  save_guess();
  write("p/problem.yaml", replace_all(read("p/problem.yaml"), "inferred: true", ""));
  const Finished declared = grader({"judge", write("p/a.py", kWrongSums)});
  EXPECT_EQ(declared.json()["input_format"], "declared");
  EXPECT_THAT(declared.caveats(), IsEmpty()) << declared;
}

TEST_F(Guessed, BatchAndVerifyUseNone) {
  save_guess();
  write("p/solutions/ac/passes_samples.py", kWrongSums);
  ASSERT_EQ(grader({"batch", "p", "wrong.py", "--out", "out"}).status, 0);
  const auto record = nlohmann::json::parse(read("out/results.jsonl"));
  EXPECT_EQ(record["verdict"], "AC");
  EXPECT_EQ(record["input_format"], "none");
  EXPECT_EQ(record["caveats"][0]["code"], "guess-not-used");
  const Finished verified = grader({"verify", "p"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_THAT(verified.caveats(), Contains("guess-not-used"));
}

TEST_F(Guessed, AnInputOnWhichTheReferenceFailsBlamesNobody) {
  add_samples("p");
  write("p/a.py", std::string(kRightSums) + "assert n > 1\n");
  write("p/brute.py", std::string(kRightSums) + "assert n > 1\n");
  const Finished crashing = grader({"stress", "p/a.py", "--runs", "60", "--seed", "1"});
  EXPECT_EQ(crashing.verdict(), "AC") << crashing;
  EXPECT_GT(crashing.json()["discarded"], 0);
}

TEST_F(Guessed, AnInputOnWhichTheReferenceHangsBlamesNobody) {
  add_samples("p");
  write("p/a.py", std::string(kRightSums) + "assert n > 1\n");
  write("p/brute.py", std::string(kRightSums) + "while n == 1: pass\n");
  const Finished hanging = grader({"stress", "p/a.py", "--runs", "12", "--seed", "1"});
  EXPECT_EQ(hanging.verdict(), "AC") << hanging;
  EXPECT_GT(hanging.json()["discarded"], 0);
}

TEST_F(Guessed, APackagesFailureIsShrunkByAnAcceptedSubmissionUnderItsValidator) {
  write("k/problem.yaml", "name: Sums\nlimits: {time_limit: 2}\n");
  add_samples("k/data/sample");
  add_test("k/data/secret/big", "6\n-5 -8 -3 -20 -4 -4\n", "-3\n");
  write("k/data/secret/testdata.yaml", "input_validator_flags: '3'\n");
  write("k/input_validators/v.py", "import sys\nsys.exit(42 if int(input()) >= int(sys.argv[1]) else 43)\n");
  write("k/submissions/accepted/a_broken.py", "print 'Python 2'\n");
  write("k/submissions/accepted/b.py", kRightSums);
  const Finished judged = grader({"judge", "k", "wrong.py"});
  EXPECT_EQ(judged.json()["failed_test"], "secret/big") << judged;
  EXPECT_EQ(judged.example("input"), "3\n-1 -1 -1\n");
  EXPECT_EQ(read("wrong.original.fail.in"), "6\n-5 -8 -3 -20 -4 -4\n");
  EXPECT_EQ(grader({"judge", "k", "wrong.py", "--no-shrink"}).example("shrinking"), "none");

  ASSERT_EQ(grader({"batch", "k", "wrong.py", "--out", "out"}).status, 0);
  EXPECT_EQ(nlohmann::json::parse(read("out/results.jsonl"))["counterexample"]["shrinking"], "none");
}

TEST_F(Guessed, WhereNoFormatFitsLinesAndWordsAreRemoved) {
  add_test("p/1", "7\n", "7\n");
  add_test("p/2", "a b c\n5 x\n\n1 2 300 4\nend\nz 9\n", "321\n");
  const std::string sum =
      "import sys\nprint(sum(int(w){} for w in sys.stdin.read().split() if w.isdigit()))\n";
  write("p/brute.py", replace_all(sum, "{}", ""));
  const Finished judged = grader({"judge", write("p/a.py", replace_all(sum, "{}", " % 256"))});
  EXPECT_EQ(judged.example("input"), "256\n") << judged;
  EXPECT_EQ(judged.json()["input_format"], "none");
  EXPECT_THAT(judged.caveats(), Contains("shrunk-without-format"));
  EXPECT_EQ(read("a.original.fail.in"), read("p/2.in"));
  EXPECT_EQ(run({"grader", "infer", "p"}).status, 1);
}

TEST_F(Guessed, InferReadsFilesAsUsersSaveThemAndAGeneratorToo) {
  add_samples("p");
  add_test("my tests/1",
           "\xEF\xBB\xBF"
           "5 \r\n20  -30 40 -1 2\r\n\r\n",
           "41");
  add_test("my tests/2", "4\r1 2 -9 1", "3\r\n");
  const std::string spec = run({"grader", "infer", "p"}).out;
  EXPECT_THAT(spec, HasSubstr("a: {min: -30, max: 40}"));
  EXPECT_EQ(run({"grader", "infer", "my tests/1.in", "my tests/2.in"}).out, spec);
  EXPECT_THAT(run({"grader", "infer", "--generator", write("gen.py", kSumsGenerator)}).out,
              HasSubstr("n: {min: 1, max: 7}"));
  EXPECT_EQ(run({"grader", "infer", "missing.in"}).status, 2);
  EXPECT_EQ(run({"grader", "infer"}).status, 2);
}

}  // namespace
}  // namespace prejudge::testing
