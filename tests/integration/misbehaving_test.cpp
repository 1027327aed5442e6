// Judges each program of fixtures/misbehaving.yaml, and then runs it warm.
#include "common/yaml.h"
#include "grader/workflow/assess.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

const Yaml& table() {
  static const Yaml loaded = Yaml::load(in_checkout("tests/fixtures/misbehaving.yaml"));
  return loaded;
}

Strings program_names() {
  Strings names;
  for (const Yaml& entry : table().at("programs").entries()) names.push_back(entry.key());
  return names;
}

/// More input than a pipe holds, of which most programs read nothing.
TestCase test_case() {
  return {Content("3" + std::string(200'000, '\n')), Content(std::string("6\n"))};
}

/// Of two warm runs that no fresh process corrects. The second meets whatever the first has left.
Strings warm_verdicts(Session& session, Program& program) {
  const Limits& stated = session.problem.limits;
  const RunLimits limits = RunLimits::of(stated.time, stated.memory, stated.output);
  const auto run_warm = [&]() -> std::string {
    try {
      const Speaker warm = program.speaker(program.request(limits), Start::kWarm);
      Judgement judgement =
          judge_run(warm.sandbox.run(warm.request, test_case().input), limits, program.language());
      if (judgement.verdict == Verdict::kAC)
        judge_output(session.referee.compare(test_case(), judgement.run.output).value(), program.language(),
                     judgement);
      return std::string(verdict_code(judgement.verdict));
    } catch (const JudgeError&) {
      return "none";
    }
  };
  return {run_warm(), run_warm()};
}

class Misbehaving : public Scratch, public ::testing::WithParamInterface<std::string> {};

TEST_P(Misbehaving, GetsItsVerdict) {
  setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
  const Yaml& entry = table().at("programs").at(GetParam());
  entry.allow_keys({"verdict", "says", "top", "main", "time", "forks", "warm"});
  const auto field = [&](const char* key) { return entry.find(key) != nullptr ? entry.at(key).text() : ""; };
  const std::string frame = table().at("frames").at(fs::path(GetParam()).extension().native()).text();
  write(GetParam(), replace_all(replace_all(frame, "TOP", field("top")), "MAIN", field("main")));

  Problem problem{.site = field("forks").empty() ? Site::kUva : Site::kNone,
                  .limits = {.time = 10s, .memory = 64 * kMiB, .output = kMiB, .output_is_stated = true}};
  problem.checker.tokens.reset();
  if (entry.find("time") != nullptr) problem.limits.time = entry.at("time").duration();
  Session session(problem, {});
  const std::string warm_verdict = field(entry.find("warm") != nullptr ? "warm" : "verdict");
  std::string stderr_text;
  const Outcome outcome = assess(session, path(GetParam()), [&](const Build& build, Outcome& result) {
    const Judgement judgement = session.referee.judge(*build.program, test_case());
    result.verdict = judgement.verdict;
    result.reason = judgement.reason;
    stderr_text = judgement.run.stderr_text;
    EXPECT_THAT(warm_verdicts(session, *build.program), ElementsAre(warm_verdict, warm_verdict));
  });
  EXPECT_EQ(verdict_code(outcome.verdict), field("verdict"))
      << outcome.reason << "\n"
      << outcome.compiler_log << stderr_text.substr(0, 1000);
  if (entry.find("says") != nullptr) {
    EXPECT_THAT(outcome.reason, HasSubstr(field("says")));
  }
  EXPECT_LE(stderr_text.size(), 32 * kKiB);
}

INSTANTIATE_TEST_SUITE_P(Table, Misbehaving, ::testing::ValuesIn(program_names()),
                         [](const auto& test) { return replace_all(test.param, ".", "_"); });

}  // namespace
}  // namespace prejudge::testing
