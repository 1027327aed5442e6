#include "grader/cli/manual.h"

#include "common/text.h"

namespace prejudge::cli {
namespace {

constexpr std::string_view kTagline = "an online judge for your own machine";
constexpr std::string_view kOperands =
    "PROBLEM is a shipped id such as 10920, a problem folder, its problem.yaml, a Kattis package\n"
    "or a folder of tests. SOLUTION is a source file or an executable. Where PROBLEM is left out,\n"
    "the solution's folder is the problem: its tests, brute.* and gen.* are used.";
constexpr std::string_view kStatuses =
    "0 accepted, valid or done; 1 rejected or invalid; 2 bad usage, spec or file; 3 the judge failed.";

std::string invocation(std::string_view program, const Command& command) {
  return program == "prejudge" ? "prejudge " + command.word() : command.title();
}

std::string synopsis(std::string_view program, const Command& command) {
  Strings words = command.operands;
  words.insert(words.begin(), invocation(program, command));
  return join(words, " ") + " [OPTIONS]";
}

std::string flag(const Option& option) {
  return std::string(trim(fmt::format("--{} {}", option.name, option.value)));
}

std::string roff(std::string_view text) {
  return replace_all(std::string(text), "-", "\\-");
}

}  // namespace

std::vector<const Command*> commands_of(std::string_view program) {
  std::vector<const Command*> found;
  for (const Command& command : commands()) {
    if (program == "prejudge" || program == command.program) found.push_back(&command);
  }
  return found;
}

std::string command_help(std::string_view program, const Command& command) {
  std::string text = fmt::format("{}: {}\n\nUsage: {}\n\n", invocation(program, command), command.summary,
                                 synopsis(program, command));
  if (command.takes_problem()) text += fmt::format("{}\n\n", kOperands);
  text += "Options:\n";
  for (const Option& option : command.options) text += fmt::format("  {:<26}{}\n", flag(option), option.help);
  return text + fmt::format("\nExample:\n  {} {}\n", invocation(program, command), command.example);
}

std::string program_help(std::string_view program) {
  std::string text = fmt::format(
      "{0}: {1}\n\nUsage: {0} SOLUTION [OPTIONS]    judge it on the tests beside it\n       {0} COMMAND "
      "...\n\n",
      program, kTagline);
  for (const Command* command : commands_of(program))
    text += fmt::format("  {:<11}{}\n", command->word(), command->summary);
  if (program == "prejudge")
    text +=
        "  completion print the script for bash, zsh or fish\n  man        print the man page of one of the "
        "programs\n";
  return text + fmt::format(
                    "\nExample:\n  {0} judge {1}\n\n'{0} COMMAND --help' lists a command's options.\nExit "
                    "status: {2}\n",
                    program, commands()[0].example, kStatuses);
}

std::string man_page(std::string_view program) {
  const std::vector<const Command*> own = commands_of(program);
  std::string page =
      fmt::format(".TH {0} 1 \"\" \"prejudge {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n.nf\n", program,
                  PREJUDGE_VERSION, own.size() == 1 ? own[0]->summary : kTagline);
  for (const Command* command : own) page += roff(synopsis(program, *command)) + "\n";
  page += fmt::format(".fi\n.SH DESCRIPTION\n{}\n", kOperands);
  for (const Command* command : own) {
    page += fmt::format(".SS {}\n{}\n", invocation(program, *command), roff(command->summary));
    for (const Option& option : command->options)
      page += fmt::format(".TP\n.B {}\n{}\n", roff(flag(option)), roff(option.help));
    page += fmt::format(".PP\nExample:\n.B {} {}\n", invocation(program, *command), roff(command->example));
  }
  return page + fmt::format(
                    ".SH EXIT STATUS\n{}\n.SH FILES\n.TP\n$XDG_CACHE_HOME/prejudge\ncached builds and "
                    "answers\n.TP\n$XDG_CONFIG_HOME/prejudge/languages.yaml\n"
                    "languages of your own\n.SH SEE ALSO\nThe manual in share/doc/prejudge.\n",
                    kStatuses);
}

}  // namespace prejudge::cli
