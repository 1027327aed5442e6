#include "grader/check/external.h"

#include <cstring>

#include "common/text.h"
#include "common/units.h"

namespace prejudge {
namespace {

using Result = Comparison::Result;
using Convention = Helper::Convention;

/// The program gets `files` as /dev/fd/3 and up: no name of ours is visible to it.
RunRequest make_request(const Program& program, Convention convention, const Strings& flags,
                        const Limits& limits, const std::vector<Fd>& files) {
  Strings arguments;
  for (size_t i = 0; i < files.size(); ++i) arguments.push_back(fmt::format("/dev/fd/{}", 3 + i));
  if (convention == Convention::kKattis) {
    arguments.emplace_back("./");
    arguments.insert(arguments.end(), flags.begin(), flags.end());
  }
  RunRequest request = program.request(helper_limits(limits), arguments);
  for (const Fd& file : files) request.extra_files.push_back(file.get());
  if (convention == Convention::kKattis) request.collect = "judgemessage.txt";
  return request;
}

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
  if (run.signal != 0 || run.stop != RunResult::Stop::kNone || found == statuses.end()) return std::nullopt;
  if (run.exit_status == 1 && uncaught.find(run.stderr_text)) return std::nullopt;
  return Comparison{
      found->second, std::nullopt,
      std::string(trim(run.collected.empty() ? run.stderr_text : run.collected).substr(0, 500))};
}

}  // namespace

RunLimits helper_limits(const Limits& limits) {
  return RunLimits::of(std::max<Duration>(10s, 2 * limits.time), std::max(2 * kGiB, limits.memory), kGiB);
}

std::string describe_helper_failure(const RunResult& run) {
  using Stop = RunResult::Stop;
  std::string ending = fmt::format("exited with status {}", run.exit_status);
  if (run.signal != 0) ending = fmt::format("crashed ({})", strsignal(run.signal));
  if (run.stop != Stop::kNone) ending = "broke a limit";
  if (run.stop == Stop::kCpu || run.stop == Stop::kWall)
    ending = "was stopped after " + format_duration(run.wall);
  if (run.stop == Stop::kMemory) ending = "ran out of memory";
  const std::string_view words = trim(run.stderr_text);
  return words.empty() ? ending
                       : fmt::format("{}: {}", ending,
                                     words.substr(words.size() - std::min<size_t>(words.size(), 500)));
}

Comparison run_checker(Program& checker, Convention convention, const Strings& flags, const Limits& limits,
                       const Content& input, const Content& answer, const Content& output) {
  std::vector<Fd> files;
  files.push_back(input.to_memory_file());
  if (convention == Convention::kTestlib) files.push_back(output.to_memory_file());
  files.push_back(answer.to_memory_file());
  const RunResult run = checker.sandbox().run(make_request(checker, convention, flags, limits, files),
                                              convention == Convention::kKattis ? output : Content());
  if (std::optional<Comparison> decision = read_decision(convention, run)) return *decision;
  const bool points = convention == Convention::kTestlib && run.exit_status == 7;
  throw JudgeError(
      fmt::format("the checker {} {}", checker.name(),
                  points ? "gave points, and prejudge does not score" : describe_helper_failure(run)));
}

Interaction run_interactor(Program& interactor, Convention convention, const Strings& flags,
                           const Limits& limits, const Content& input, const Content& answer,
                           const Speaker& solution, bool record) {
  std::vector<Fd> files;
  files.push_back(input.to_memory_file());
  if (convention == Convention::kTestlib) files.push_back(make_memory_file());
  files.push_back(answer.to_memory_file());
  RunRequest request = make_request(interactor, convention, flags, limits, files);
  // When both wait for each other, the solution's clock must run out first, even stretched by load.
  request.limits.wall += 4 * solution.request.limits.wall;
  Interaction interaction;
  interaction.dialogue =
      converse(solution, {interactor.sandbox(), request}, record, [&](const RunResult& run) {
        const std::optional<Comparison> decision = read_decision(convention, run);
        return !decision || decision->result != Result::kAccepted;
      });
  interaction.comparison = read_decision(convention, interaction.dialogue.host);
  if (convention == Convention::kTestlib) interaction.output = Content(std::move(files[1]));
  return interaction;
}

}  // namespace prejudge
