#include <fcntl.h>
#include <malloc.h>

#include <csignal>

#include "common/cancel.h"
#include "common/own_command.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/cli/manual.h"
#include "grader/exec/inherited_limits.h"
#include "grader/spec/load.h"

namespace prejudge::cli {
namespace {

void prepare_process() {
  // A closed standard stream would be taken by the next file that we open.
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  for (const int ignored : {SIGPIPE, SIGXFSZ}) signal(ignored, SIG_IGN);
  signal(SIGCHLD, SIG_DFL);
  raise_soft_limits();
  // Chunks of a few megabytes come and go all the time; fresh pages for each would cost more than filling
  // them.
  mallopt(M_MMAP_THRESHOLD, 12 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  cancel_on_signals();
}

int print_version(const std::string& program) {
  print(fmt::format("{}{} {}\n", program, program == "prejudge" ? "" : " (prejudge)", PREJUDGE_VERSION));
  return kDone;
}

int run(const std::string& program, const Command& command, const Strings& words) {
  const Arguments arguments = Arguments::parse(command, invocation(typed_name(), program, command), words);
  if (arguments.wants_version) return print_version(program);
  if (!arguments.wants_help) return command.run(arguments);
  print(command_help(program, command));
  return kDone;
}

int dispatch(const std::string& program, Strings words) {
  const std::vector<const Command*> own = commands_of(program);
  if (own.size() == 1) return run(program, *own[0], words);
  if (words.empty()) {
    std::fputs(program_help(program).c_str(), stderr);
    return kBadUsage;
  }
  const std::string word = words[0];
  words.erase(words.begin());
  if (word == "--version") return print_version(program);
  if (word == "help" && !words.empty()) return dispatch(program, {words[0], "--help"});
  if (is_among(word, {"help", "--help", "-h"})) {
    print(program_help(program));
    return kDone;
  }
  if (program == "prejudge") {
    if (word == "grader") return dispatch(word, words);
    const std::string subject = words.size() == 1 ? words[0] : "";
    if (word == "man" && commands_of(subject).empty())
      throw UsageError("man takes prejudge, grader, testgen or reference");
    if (word == "man" || word == "completion") {
      print(word == "man" ? man_page(subject) : completion_script(subject));
      return kDone;
    }
  }
  Strings known;
  for (const Command* command : own) {
    if (command->word() == word) return run(program, *command, words);
    known.push_back(command->word());
  }
  const std::string nearest = suggestion(word, known);
  const bool is_operand =
      fs::path(word).has_extension() || contains(word, "/") || is_present(word) || names_problem(word);
  const bool comes_before_solution = nearest.empty() && !words.empty() && is_present(words[0]);
  if (word.starts_with('-') || is_operand || comes_before_solution) {
    words.insert(words.begin(), word);
    return run(program, *own[0], words);
  }
  throw UsageError("there is no command '{}'; {}", word,
                   nearest.empty() ? fmt::format("see '{} --help'", typed_name()) : nearest);
}

}  // namespace

int run_program(const char* program, int count, char** arguments) {
  try {
    prepare_process();
    remember_typed_name(program, arguments[0]);
    return dispatch(program, {arguments + 1, arguments + count});
  } catch (const Cancelled&) {
    return 128 + (cancelling_signal() != 0 ? cancelling_signal() : SIGPIPE);
  } catch (const UsageError& error) {
    tell(fmt::format("{}: {}", program, error.what()));
    return kBadUsage;
  } catch (const std::exception& error) {
    tell(fmt::format("{}: judge error: {}", program, error.what()));
    return kJudgeFailed;
  }
}

}  // namespace prejudge::cli
