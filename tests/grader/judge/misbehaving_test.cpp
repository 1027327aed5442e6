// Judges each program of fixtures/misbehaving.yaml, and then runs it warm.
#include "common/yaml.h"
#include "grader/results/conclude.h"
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
Strings warm_verdicts(const Session& session, Program& program) {
  const Limits& stated = session.plan.limits;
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

  const ProblemSpec problem{.site = field("forks").empty() ? Site::kUva : Site::kNone};
  const Duration time = entry.find("time") != nullptr ? entry.at("time").duration() : 10s;
  const Limits limits{.time = time, .memory = 64 * kMiB, .output = kMiB, .output_is_stated = true};
  const Session session({.spec = problem, .limits = limits, .checker = {.tokens = std::nullopt}}, {});
  const Build build = session.build(session.request_for(path(GetParam())));
  Judgement judgement{.verdict = Verdict::kCE};
  if (build.program) {
    judgement = session.referee.judge(*build.program, test_case());
    const std::string warm_verdict = field(entry.find("warm") != nullptr ? "warm" : "verdict");
    EXPECT_THAT(warm_verdicts(session, *build.program), ElementsAre(warm_verdict, warm_verdict));
  } else {
    judgement.reason = compile_error(session, build).reason;
  }
  const std::string& stderr_text = judgement.run.stderr_text;
  EXPECT_EQ(verdict_code(judgement.verdict), field("verdict")) << judgement.reason << "\n"
                                                               << build.log << stderr_text.substr(0, 1000);
  EXPECT_THAT(judgement.reason, HasSubstr(field("says")));
  EXPECT_LE(stderr_text.size(), 32 * kKiB);
}

INSTANTIATE_TEST_SUITE_P(Table, Misbehaving, ::testing::ValuesIn(program_names()),
                         [](const auto& test) { return replace_all(test.param, ".", "_"); });

}  // namespace
}  // namespace prejudge::testing
