#include "grader/cli/setup.h"

#include <fcntl.h>

#include "common/escape.h"
#include "common/files.h"
#include "common/parallel.h"
#include "common/text.h"
#include "grader/spec/discover.h"
#include "grader/spec/load.h"
#include "grader/spec/options.h"

namespace prejudge::cli {
namespace {

void apply_options(const Arguments& arguments, Problem& problem) {
  problem.limits.time = arguments.duration("time-limit").value_or(problem.limits.time);
  problem.limits.memory = arguments.size("memory-limit").value_or(problem.limits.memory);
  if (arguments.has("time-limit")) problem.limits.time_origin = Limits::TimeOrigin::kStated;
  if (const std::optional<std::string> against = arguments.text("against")) {
    problem.reference = existing_file(*against);
    problem.builtin = nullptr;
    problem.has_given_reference = true;
  }
  if (const std::optional<std::string> generator = arguments.text("generator")) {
    problem.generator = existing_file(*generator);
    problem.has_given_generator = true;
  }
  if (const std::optional<std::string> rule = arguments.text("checker")) set_checker(*rule, problem);
  if (const std::optional<std::string> names = arguments.text("files")) set_named_files(*names, problem);
}

Problem named_problem(const Arguments& arguments, const std::string& name) {
  Problem problem = read_problem(name, arguments.text("tests"));
  apply_options(arguments, problem);
  return problem;
}

}  // namespace

fs::path existing_file(const std::string& path) {
  if (!is_present(path)) throw UsageError("there is no file " + path);
  return path;
}

Problem problem_from(const Arguments& arguments) {
  const std::string& name = arguments.operands()[0];
  Problem problem = named_problem(arguments, name);
  require_tests(problem, arguments.text("tests").value_or(name));
  return problem;
}

Problem problem_for_solution(const Arguments& arguments) {
  if (arguments.operands().size() > 1) return problem_from(arguments);
  Problem problem = discover_problem(existing_file(arguments.operands()[0]), arguments.text("tests"));
  apply_options(arguments, problem);
  return problem;
}

Problem problem_without_guess(const Arguments& arguments, const std::string& name) {
  Problem problem = named_problem(arguments, name);
  if (problem.has_guessed_format()) {
    drop_guess(problem);
    problem.caveats.add(
        caveat::kGuessNotUsed,
        "the spec's 'input' is a guess, and was not used: check it, and delete 'inferred: true'");
  }
  require_tests(problem, arguments.text("tests").value_or(name));
  return problem;
}

Settings settings_from(const Arguments& arguments, ProgressLine& progress) {
  arguments.forbid_together("no-sandbox", "require-sandbox");
  Settings settings;
  settings.jobs = static_cast<unsigned>(arguments.number("jobs", 1, 1024).value_or(available_cores()));
  settings.seed = arguments.number("seed", 0, kUnbounded).value_or(settings.seed);
  settings.language = arguments.text("lang");
  if (arguments.has("no-sandbox")) settings.containment = Containment::kOff;
  if (arguments.has("require-sandbox")) settings.containment = Containment::kRequired;
  settings.keep_going = arguments.has("keep-going");
  settings.shrink = !arguments.has("no-shrink");
  settings.shrink_budget = arguments.duration("shrink-for").value_or(settings.shrink_budget);
  settings.sanitize = arguments.has("sanitize");
  if (arguments.has("cold")) settings.start = Start::kCold;
  for (const std::string& folder : arguments.all("include")) {
    if (!is_folder(folder)) throw UsageError("-I: there is no folder " + folder);
    settings.include_folders.emplace_back(folder);
  }
  settings.progress = progress.sink();
  return settings;
}

Content read_user_input(const std::string& name) {
  const std::string path = name == "-" ? "/dev/stdin" : name;
  std::error_code reported_by_open;
  const fs::file_status status = fs::status(path, reported_by_open);
  if (name == "-" && (!fs::is_regular_file(status) || access(path.c_str(), R_OK) != 0))
    return Content::of_user_stream(STDIN_FILENO);
  if (!fs::is_fifo(status)) return Content::of_user_file(path);
  // No signal would end an open() that waits for a writer.
  const Fd pipe(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!pipe) throw UsageError(fmt::format("cannot read {}: {}", name, error_text()));
  return Content::of_user_stream(pipe.get());
}

void print(std::string_view text) {
  throw_if_cancelled();
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  if (errno == EPIPE) throw Cancelled();
  throw_system_error("write the output");
}

void tell(std::string_view text) {
  std::fputs((printable(text) + "\n").c_str(), stderr);
}

}  // namespace prejudge::cli
