#include "grader/judge/decide.h"

#include <csignal>

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using enum Verdict;
using Stop = RunResult::Stop;
using Result = Comparison::Result;

const RunLimits kLimits = RunLimits::of(1s, 64 * kMiB, kMiB);
const Language kLanguage{
    .out_of_memory = "^OutOfMemory", .stack_overflow = "^TooDeep", .thread_death = "^Thread died"};

Judgement judge(const RunResult& run) {
  return judge_run(run, kLimits, kLanguage);
}

TEST(Decide, ALimitIsBrokenOnlyBeyondItsValue) {
  EXPECT_EQ(judge({.cpu = 1s, .memory = 64 * kMiB, .output_size = kMiB}).verdict, kAC);
  EXPECT_EQ(judge({.cpu = 1s + 1us}).verdict, kTLE);
  EXPECT_EQ(judge({.memory = 64 * kMiB + 1}).verdict, kMLE);
  EXPECT_EQ(judge({.output_size = kMiB + 1}).verdict, kOLE);
  EXPECT_EQ(judge_run({.memory = 65 * kMiB}, kLimits, {.memory_allowance = kMiB}).verdict, kAC);
}

TEST(Decide, TheVerdictsComeInTheDocumentedOrder) {
  RunResult run{.signal = SIGSEGV,
                .stop = Stop::kRestricted,
                .stack_overflow = true,
                .cpu = 2s,
                .memory = kGiB,
                .output_size = 2 * kMiB};
  EXPECT_EQ(judge(run).verdict, kRF);
  run.stop = Stop::kNone;
  EXPECT_THAT(judge(run).reason, HasSubstr("stack overflow"));
  run.stack_overflow = false;
  EXPECT_EQ(judge(run).verdict, kMLE);
  run.memory = 0;
  EXPECT_EQ(judge(run).verdict, kTLE);
  run.cpu = 0s;
  EXPECT_EQ(judge(run).verdict, kOLE);
  run.output_size = 0;
  EXPECT_THAT(judge(run).reason, HasSubstr("SIGSEGV"));
}

TEST(Decide, StderrAndRefusedMemoryCountOnlyForARunThatDied) {
  EXPECT_EQ(judge({.allocation_refused = true, .stderr_text = "OutOfMemory\nTooDeep"}).verdict, kAC);
  EXPECT_EQ(judge({.exit_status = 1, .stderr_text = "OutOfMemory"}).verdict, kMLE);
  EXPECT_EQ(judge({.exit_status = 1, .stderr_text = "no OutOfMemory"}).verdict, kRE);
  EXPECT_EQ(judge({.signal = SIGSEGV, .allocation_refused = true}).verdict, kMLE);
}

TEST(Decide, ADeadThreadExplainsAWrongOutputAndLeavesARightOneAlone) {
  const auto verdict = [](Result result, const std::string& stderr_text) {
    Judgement judgement = judge({.stderr_text = stderr_text});
    EXPECT_FALSE(judgement.checked);
    judge_output({.result = result}, kLanguage, judgement);
    EXPECT_TRUE(judgement.checked);
    return judgement.verdict;
  };
  EXPECT_EQ(verdict(Result::kAccepted, "Thread died"), kAC);
  EXPECT_EQ(verdict(Result::kWhitespaceOnly, ""), kPE);
  EXPECT_EQ(verdict(Result::kWrong, ""), kWA);
  EXPECT_EQ(verdict(Result::kWrong, "Thread died"), kRE);
  EXPECT_EQ(verdict(Result::kWrong, "Thread died\nOutOfMemory"), kMLE);
}

TEST(Decide, InADialogueWhoeverEndedFirstIsToBlame) {
  const auto verdict = [](const Dialogue& dialogue, std::optional<Result> result) {
    const Interaction interaction{dialogue, result ? std::optional(Comparison{*result}) : std::nullopt};
    return judge_interaction(interaction, kLimits, kLanguage, "talk.c").verdict;
  };
  const RunResult crashed{.signal = SIGABRT};
  EXPECT_EQ(verdict({.guest = crashed, .host_ended_first = true}, Result::kWrong), kWA);
  EXPECT_EQ(verdict({.guest = crashed}, Result::kWrong), kRE);
  EXPECT_EQ(verdict({.guest = crashed, .host_ended_first = true}, Result::kAccepted), kRE);
  EXPECT_EQ(verdict({.guest = crashed, .host = crashed}, std::nullopt), kRE);
  EXPECT_THROW(verdict({.guest = crashed, .host = crashed, .host_ended_first = true}, std::nullopt),
               JudgeError);
  const RunResult waited{.stop = Stop::kWall, .wall = 2s};
  EXPECT_EQ(verdict({.guest = waited}, Result::kWrong), kTLE);
  EXPECT_THROW(verdict({.guest = waited, .host = {.cpu = 1900ms}}, Result::kWrong), JudgeError);
}

TEST(Decide, ALimitOfTheShellsIsBlamedOnlyWhereItFitsTheFacts) {
  const auto blamed = [](const RunResult& run, const InheritedLimits& inherited) -> std::string {
    try {
      rule_out_inherited_limits(judge(run), kLimits, inherited);
    } catch (const JudgeError& error) {
      return error.what();
    }
    return "the solution";
  };
  const RunResult overflowed{.signal = SIGSEGV, .stack_overflow = true};
  const RunResult exited{.exit_status = 1};
  EXPECT_THAT(blamed(overflowed, {.stack = 8 * kMiB}), HasSubstr("ulimit -s"));
  EXPECT_EQ(blamed(overflowed, {.stack = 64 * kMiB}), "the solution");
  EXPECT_EQ(blamed(exited, {.stack = 8 * kMiB,
                            .address_space = 64 * kGiB,
                            .file_size = kKiB,
                            .cpu_seconds = 1,
                            .processes = 9}),
            "the solution");
  EXPECT_THAT(blamed(exited, {.address_space = 99 * kMiB}), HasSubstr("ulimit -v"));
  EXPECT_THAT(blamed({.exit_status = 1, .stderr_text = "OutOfMemory"}, {.data = 64 * kGiB}),
              HasSubstr("ulimit -d"));
  EXPECT_EQ(blamed({.stop = Stop::kMemory, .memory = 70 * kMiB}, {.data = 99 * kMiB}), "the solution");
  EXPECT_THAT(blamed({.signal = SIGXFSZ, .output_size = kKiB}, {.file_size = kKiB}), HasSubstr("ulimit -f"));
  EXPECT_THAT(blamed({.signal = SIGKILL, .cpu = 990ms}, {.cpu_seconds = 1}), HasSubstr("ulimit -t"));
  EXPECT_THAT(blamed({.exit_status = 1, .may_have_spawned = true}, {.processes = 9}), HasSubstr("ulimit -u"));
}

}  // namespace
}  // namespace prejudge::testing
