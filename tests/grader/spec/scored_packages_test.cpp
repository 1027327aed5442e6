// Kattis scoring problems, submissions.yaml, scripts, and Polygon packages.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// It doubles its input, and is wrong where `condition` holds of n.
std::string wrong_where(const std::string& condition) {
  return "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " + condition +
         " ? -1 : 2 * n); }\n";
}

class ScoredPackages : public Scratch {
 protected:
  /// Each is named after its input.
  void add_tests(const std::string& group, const std::vector<int>& inputs) const {
    for (const int n : inputs)
      add_test(fmt::format("k/data/{}/{}", group, n), fmt::format("{}\n", n), fmt::format("{}\n", 2 * n));
  }
  Finished judge(const std::string& condition, const std::string& problem = "k") const {
    return grader({"judge", problem, write("a.c", wrong_where(condition)), "--no-shrink"});
  }
  std::string score(const std::string& condition, const std::string& problem = "k") const {
    const Finished judged = judge(condition, problem);
    if (judged.status == 2) return judged.err;
    return judged.verdict() + " " + judged.json()["score"].dump() + "/" + judged.json()["max_score"].dump();
  }
  void write_legacy_groups() const {
    write("k/problem.yaml", "type: scoring\n");
    write("k/.timelimit", "1");
    add_tests("sample", {1});
    add_tests("secret/a", {2, 3});
    add_tests("secret/b", {4, 5});
    write("k/data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
    write("k/data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
    write("k/data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min\n");
    write("k/data/secret/b/testdata.yaml", "on_reject: break\naccept_score: 70\ngrader_flags: min\n");
  }
  void write_current_groups() const {
    write("k/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1}\n");
    add_tests("sample", {1});
    add_tests("secret/a", {2, 3});
    add_tests("secret/b", {4, 5, 6});
    add_tests("secret/c", {7});
    write("k/data/secret/a/test_group.yaml", "max_score: 20\n");
    write("k/data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum\n");
    write("k/data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: [sample, secret/a]\n");
  }
  Finished verify() const { return run({"grader", "verify", "k"}); }
};

TEST_F(ScoredPackages, LegacyGroupsFollowTheDefaultGrader) {
  write_legacy_groups();
  EXPECT_EQ(score("0"), "AC 100/100");
  EXPECT_EQ(score("n == 2"), "WA 70/100");
  EXPECT_EQ(judge("n == 2").json()["tests"].size(), 4);
  EXPECT_EQ(score("n == 1"), "WA 100/100");
  write("k/data/secret/b/testdata.yaml",
        "accept_score: 70\nreject_score: 10\ngrader_flags: avg always_accept\n");
  EXPECT_EQ(score("n == 4"), "WA 70/100");
  // A rejection at the top has no score.
  write("k/data/secret/testdata.yaml", "grader_flags: sum\n");
  EXPECT_EQ(score("n == 2"), "WA 0/100");
  write("k/data/secret/testdata.yaml", "grader_flags: median\n");
  EXPECT_THAT(score("0"), HasSubstr("the default grader has no flag 'median'"));
}

TEST_F(ScoredPackages, ALegacyValidatorMayGiveTheScores) {
  write("k/problem.yaml", "type: scoring\nvalidation: custom score\n");
  add_tests("secret", {2, 3});
  write("k/data/testdata.yaml", "range: 0 20\n");
  write("k/output_validators/v.py",
        "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('10' if int(input()) > 0 else "
        "'2.5')\nsys.exit(42)");
  EXPECT_EQ(score("0"), "AC 20/20");
  EXPECT_EQ(score("n == 2"), "WA 12.5/20");
  write("k/data/testdata.yaml", "range: 0 15\n");
  EXPECT_EQ(score("0"), "JE null/15");
  write("k/data/testdata.yaml", "range: 0 +inf\n");
  EXPECT_EQ(score("n == 2"), "AC 12.5/null");
  write("k/output_validators/v.py", "raise SystemExit(42)");
  EXPECT_EQ(score("0"), "JE null/null");
}

TEST_F(ScoredPackages, APartlyAcceptedSubmissionMustScoreLessThanAll) {
  write_legacy_groups();
  write("k/submissions/partially_accepted/a.c", wrong_where("n == 4"));
  EXPECT_THAT(verify().unwrapped(), AllOf(HasSubstr("WA on secret/b/4, 30 points"), Not(HasSubstr("FAIL"))));
  write("k/submissions/partially_accepted/a.c", wrong_where("0"));
  EXPECT_THAT(verify().unwrapped(), HasSubstr("which is no partial score"));
}

TEST_F(ScoredPackages, CurrentGroupsAggregateAndDependOnEarlierOnes) {
  write_current_groups();
  EXPECT_EQ(score("0"), "AC 100/100");
  EXPECT_EQ(score("n == 1"), "WA 70/100");
  EXPECT_EQ(score("n == 3"), "WA 50/100");
  EXPECT_NEAR(judge("n == 4").json()["score"].get<double>(), 50 + 100.0 / 3, 1e-6);
  write("k/data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: secret/b\n");
  EXPECT_THAT(score("0"), HasSubstr("'secret/b' is no earlier group with pass-fail aggregation"));
  write("k/data/secret/c/test_group.yaml", "max_score: 31\n");
  EXPECT_THAT(score("0"), HasSubstr("its groups can score 101"));
}

TEST_F(ScoredPackages, SubmissionsYamlIsHeldAgainstEveryTest) {
  write_current_groups();
  write("k/submissions/wrong_answer/one.c", wrong_where("n == 3"));
  write("k/submissions/other/folder/start.py", "import twice\nprint(twice.of(int(input())))");
  write("k/submissions/other/folder/main.py", "raise SystemExit(1)");
  write("k/submissions/other/folder/twice.py", "of = lambda n: 2 * n");
  const auto verify_with = [&](const std::string& rules) {
    write("k/submissions/submissions.yaml",
          "other/folder: {language: python3, entrypoint: start.py, score: 100, use_for_time_limit: false}\n"
          "wrong_answer/{one,two}.c: " +
              rules + "\n");
    return verify();
  };
  EXPECT_EQ(
      verify_with("{score: [40, 60], secret/b: {permitted: [AC], score: 50}, secret/a/*: {required: [WA]}}")
          .status,
      0);
  EXPECT_THAT(verify_with("{score: 70}").unwrapped(), HasSubstr("it scores 50, not 70"));
  EXPECT_THAT(verify_with("{secret/a: {permitted: [AC]}}").unwrapped(),
              HasSubstr("secret/a/3 gives WA, and only AC may"));
  EXPECT_THAT(verify_with("{secret/b: {required: [WA]}}").unwrapped(),
              HasSubstr("no test of secret/b gives WA"));
  EXPECT_THAT(verify_with("{message: too low}").unwrapped(), HasSubstr("makes the checker say 'too low'"));
  EXPECT_THAT(verify_with("{permited: [AC]}").unwrapped(),
              AllOf(HasSubstr("'permited' is no key"), Not(HasSubstr("Verified"))));
  EXPECT_EQ(score("0"), "AC 100/100");
}

TEST_F(ScoredPackages, BuildAndRunScriptsWorkInTheSandbox) {
  write("k/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n");
  add_tests("secret", {3});
  write("k/output_validator/check.c",
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); return n == 6 ? 42 : 43; }");
  write("k/output_validator/build",
        "#!/bin/sh\r\necho escaped > '" + path("mark") + "'\r\ncc check.c -o run\r\n");
  write("k/input_validators/v/run", "read n; [ \"$n\" -le \"$(cat most)\" ] && exit 42; exit 43\n");
  write("k/input_validators/v/most", "5");
  const Finished judged = judge("0");
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_EQ(judge("1").verdict(), "WA");
  if (judged.json()["missing_protections"].size() < 2) {
    EXPECT_FALSE(is_present(path("mark")));
  }
  EXPECT_EQ(verify().status, 0);
  write("k/input_validators/v/most", "2");
  EXPECT_EQ(verify().status, 1);
  write("k/output_validator/build", "echo no such tool >&2; exit 1");
  EXPECT_THAT(judge("0").diagnostics(),
              HasSubstr("the 'build' script of the checker output_validator failed: no such tool"));
}

class TimedPackages : public ScoredPackages {};

TEST_F(TimedPackages, AnInferredLimitAlsoHoldsWhereItIsBelowTheAssumedOne) {
  write("k/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.25}\n");
  add_tests("secret", {3});
  write("k/submissions/accepted/a.c", kDoubler);
  const Finished judged = grader({"judge", "k", write("slow.c", busy_for(500)), "--no-shrink"});
  EXPECT_EQ(judged.verdict(), "TLE");
  EXPECT_EQ(judged.json()["limits"]["time_ms"], 250);
}

class PolygonPackages : public ScoredPackages {
 protected:
  void write_package(const std::string& tests, const std::string& groups = "") const {
    write("p/problem.xml", R"(<?xml version="1.0" encoding="utf-8"?>
<problem><names><name language="english" value="Twice &amp; more"/></names>
<judging input-file="" output-file=""><testset name="tests"><time-limit>1500</time-limit>
<memory-limit>67108864</memory-limit><input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>)" +
                               tests + "</tests><groups>" + groups + R"(</groups></testset></judging>
<assets><checker type="testlib"><source path="files/check.py"/></checker>
<validators><validator><source path="files/valid.py"/></validator></validators>
<solutions><solution tag="main"><source path="solutions/right.c"/></solution>
<solution tag="wrong-answer"><source path="solutions/wrong.c"/></solution></solutions></assets></problem>)");
    for (int n = 1; n <= 4; ++n) {
      write(fmt::format("p/tests/0{}", n), fmt::format("{}\r\n", n));
      write(fmt::format("p/tests/0{}.a", n), fmt::format("{}\r\n", 2 * n));
    }
    write("p/files/check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
    write("p/files/valid.py", "import sys\nsys.exit('easy' in sys.argv and int(input()) > 2)");
    write("p/solutions/right.c", kDoubler);
    write("p/solutions/wrong.c", wrong_where("n == 4"));
  }
};

TEST_F(PolygonPackages, ItsTestsLimitsAndSolutionsAreTaken) {
  write_package("<test sample='true'/><test/><test/><test/>");
  EXPECT_EQ(judge("0", "p").json()["limits"], (nlohmann::json{{"time_ms", 1500}, {"memory_kib", 65536}}));
  EXPECT_EQ(judge("n == 2", "p").json()["failed_test"], "tests/02");
  EXPECT_EQ(run({"grader", "verify", "p"}).status, 0);
  fs::remove(path("p/tests/03.a"));
  EXPECT_EQ(judge("n == 3", "p").verdict(), "WA");
  fs::remove(path("p/tests/03"));
  EXPECT_THAT(score("0", "p"), HasSubstr("lacks 1 test (tests/03). Download the full package"));
  write("p/problem.xml", "<problem><judging>");
  EXPECT_THAT(score("0", "p"), HasSubstr("problem.xml: at byte"));
}

TEST_F(PolygonPackages, GroupsScoreByTheirPoliciesAndDependencies) {
  write_package(
      "<test group='easy' points='10'/><test group='easy' points='20'/><test group='hard' points='30'/><test "
      "group='hard' points='40'/>",
      "<group name='easy' points-policy='each-test'/>"
      "<group name='hard' points-policy='complete-group'><dependencies><dependency "
      "group='easy'/></dependencies></group>");
  EXPECT_EQ(score("0", "p"), "AC 100/100");
  EXPECT_EQ(score("n == 1", "p"), "WA 20/100");
  EXPECT_EQ(score("n == 4", "p"), "WA 30/100");
  EXPECT_EQ(run({"grader", "verify", "p"}).status, 0);
  write("p/tests/02", "3\n");
  EXPECT_THAT(run({"grader", "verify", "p"}).out, HasSubstr("FAIL  test tests/02"));
}

}  // namespace
}  // namespace prejudge::testing
