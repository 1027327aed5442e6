#include "grader/check/external.h"

#include <cstring>

namespace prejudge {
namespace {

using Result = Comparison::Result;
using Convention = Helper::Convention;

constexpr const char* kErrorFile = "judgeerror.txt";

/// The program gets `files` as /dev/fd/3 and up: no name of ours is visible to it.
RunRequest make_request(const Program& program, Convention convention, const Checker& rules,
                        const Limits& limits, const std::vector<Fd>& files) {
  Strings arguments;
  for (size_t i = 0; i < files.size(); ++i) arguments.push_back(fmt::format("/dev/fd/{}", 3 + i));
  if (convention == Convention::kKattis) {
    arguments.emplace_back("./");
    extend(arguments, rules.flags);
  }
  RunRequest request = program.request(checker_limits(limits), arguments);
  for (const Fd& file : files) request.extra_files.push_back(file.get());
  if (convention == Convention::kTestlib) return request;
  // A long message pushes out whatever follows it.
  request.collect = score_files(rules.marking);
  request.collect.insert(request.collect.end(), {kMessageFile, kErrorFile});
  return request;
}

std::string feedback_of(const RunResult& run) {
  Strings parts;
  for (const char* name : {kMessageFile, kErrorFile}) {
    const auto file = run.collected.find(name);
    if (file != run.collected.end() && !trim(file->second).empty()) parts.emplace_back(trim(file->second));
  }
  return join(parts, "\n");
}

/// Points count as an acceptance here.
std::optional<Comparison> read_decision(Convention convention, const RunResult& run) {
  static const std::map<int, Result> testlib{{0, Result::kAccepted},
                                             {1, Result::kWrong},
                                             {2, Result::kWhitespaceOnly},
                                             {4, Result::kWhitespaceOnly},
                                             {8, Result::kWhitespaceOnly}};
  static const std::map<int, Result> kattis{{42, Result::kAccepted}, {43, Result::kWrong}};
  // An uncaught exception also exits with status 1, and must not read as testlib's "wrong answer".
  static const Pattern uncaught("^(Traceback \\(most recent call last\\)|Exception in thread \")");
  const auto& statuses = convention == Convention::kTestlib ? testlib : kattis;
  const auto found = statuses.find(run.exit_status);
  const bool has_points = convention == Convention::kTestlib && has_testlib_points(run);
  if (run.signal != 0 || run.stop != RunResult::Stop::kNone) return std::nullopt;
  if (found == statuses.end() && !has_points) return std::nullopt;
  if (run.exit_status == 1 && uncaught.find(run.stderr_text)) return std::nullopt;
  const std::string feedback = feedback_of(run);
  return Comparison{.result = has_points ? Result::kAccepted : found->second,
                    .message = feedback.empty() ? std::string(trim(run.stderr_text)) : feedback};
}

std::optional<Comparison> read_result(Convention convention, const Marking& marking, const RunResult& run,
                                      const std::string& who) {
  std::optional<Comparison> decision = read_decision(convention, run);
  if (!decision || decision->result != Result::kAccepted) return decision;
  decision->award = read_award(convention, marking, run, who);
  if (decision->award.is_partial()) decision->result = Result::kWrong;
  return decision;
}

}  // namespace

RunLimits helper_limits(const Limits& limits) {
  return RunLimits::of(std::max<Duration>(10s, 2 * limits.time), std::max(2 * kGiB, limits.memory), kGiB);
}

RunLimits checker_limits(const Limits& limits) {
  const RunLimits usual = helper_limits(limits);
  return RunLimits::of(limits.checker_time.value_or(usual.cpu), limits.checker_memory.value_or(usual.memory),
                       usual.output);
}

std::string describe_helper_failure(const RunResult& run) {
  using Stop = RunResult::Stop;
  std::string ending = fmt::format("exited with status {}", run.exit_status);
  if (run.signal != 0) ending = fmt::format("crashed ({})", strsignal(run.signal));
  if (run.stop != Stop::kNone) ending = "broke a limit";
  if (run.stop == Stop::kCpu || run.stop == Stop::kWall)
    ending = "was stopped after " + format_duration(run.wall);
  if (run.stop == Stop::kMemory) ending = "ran out of memory";
  constexpr size_t kLongestWords = 500;
  const std::string feedback = feedback_of(run);
  if (!feedback.empty()) ending += fmt::format(": {}", feedback.substr(0, kLongestWords));
  const std::string_view words = trim(run.stderr_text);
  if (!words.empty())
    ending += fmt::format(": {}", words.substr(words.size() - std::min(words.size(), kLongestWords)));
  return ending;
}

Comparison run_checker(Program& checker, Convention convention, const Checker& rules, const Limits& limits,
                       const Content& input, const Content& answer, const Content& output, Start start) {
  std::vector<Fd> files;
  files.push_back(input.to_memory_file());
  if (convention == Convention::kTestlib) files.push_back(output.to_memory_file());
  files.push_back(answer.to_memory_file());
  const RunResult run = checker.run(make_request(checker, convention, rules, limits, files),
                                    convention == Convention::kKattis ? output : Content(), start);
  const std::string who = "the checker " + checker.name();
  if (std::optional<Comparison> decision = read_result(convention, rules.marking, run, who)) return *decision;
  throw CheckerFailed("{} {}", who, describe_helper_failure(run));
}

Comparison run_checker_without_answer(Program& checker, Convention convention, const Checker& rules,
                                      const Limits& limits, const Content& input, const Content& output,
                                      Start start) {
  // Nothing, the output itself and a number beyond any real one: a checker that reads the answer tells them
  // apart.
  const std::array<Content, 3> stand_ins{Content(), output, Content(std::string("2000000011\n"))};
  std::vector<Comparison> decisions;
  Strings failures;
  for (const Content& stand_in : stand_ins) {
    try {
      decisions.push_back(run_checker(checker, convention, rules, limits, input, stand_in, output, start));
    } catch (const CheckerFailed& failure) {
      failures.emplace_back(failure.what());
    }
  }
  if (decisions.empty() && std::ranges::count(failures, failures[0]) == std::ssize(failures))
    throw CheckerFailed(failures[0]);
  const auto agrees = [&](const Comparison& decision) {
    return decision.result == decisions[0].result && decision.award == decisions[0].award;
  };
  if (failures.empty() && std::ranges::all_of(decisions, agrees)) return decisions[0];
  // With the output for its answer, a checker has the most to say of that output.
  return {.result = Result::kUndecided, .message = decisions.empty() ? failures[1] : ""};
}

Interaction run_interactor(Program& interactor, Convention convention, const Checker& rules,
                           const Limits& limits, const Content& input, const Content& answer,
                           const Guest& solution) {
  const auto is_final = [&](const RunResult& run) {
    const std::optional<Comparison> decision = read_decision(convention, run);
    return !decision || decision->result != Result::kAccepted;
  };
  // The first of fresh processes, or else the warm one.
  std::optional<Interaction> standing;
  const auto attempt = [&](Start start) {
    std::vector<Fd> files;
    files.push_back(input.to_memory_file());
    if (convention == Convention::kTestlib) files.push_back(make_memory_file());
    files.push_back(answer.to_memory_file());
    RunRequest request = make_request(interactor, convention, rules, limits, files);
    // When both wait for each other, the solution's clock must run out first, even stretched by load.
    request.limits.wall += 4 * solution.request.limits.wall;
    const Start host_start = interactor.warm_audit().is_cold() ? Start::kCold : start;
    Interaction interaction{converse(solution.program.speaker(solution.request, start),
                                     interactor.speaker(request, host_start), solution.request.inspect_crash,
                                     is_final)};
    Dialogue& dialogue = interaction.dialogue;
    if (convention == Convention::kTestlib) interaction.output = Content(std::move(files[1]));
    // A guest that was turned away may or may not have had the time to end by itself.
    const bool was_dismissed = dialogue.host_ended_first && is_final(dialogue.host);
    WarmRunAudit::Runs runs{dialogue.host, was_dismissed ? RunResult() : dialogue.guest};
    dialogue.guest.was_warm = start == Start::kWarm;
    if (!standing || standing->dialogue.guest.was_warm) standing = std::move(interaction);
    return runs;
  };
  if (solution.start == Start::kWarm) {
    solution.program.warm_audit().run(attempt);
  } else {
    attempt(Start::kCold);
  }
  standing->comparison =
      read_result(convention, rules.marking, standing->dialogue.host, "the interactor " + interactor.name());
  return std::move(*standing);
}

}  // namespace prejudge
