#include "grader/cli/manual.h"

#include "common/own_command.h"
#include "grader/report/layout.h"

namespace prejudge::cli {
namespace {

constexpr std::string_view kTagline = "an online judge for your own machine";
constexpr std::string_view kOperands =
    "PROBLEM is a shipped id such as 10920, a problem folder, its problem.yaml, a Kattis package or a folder "
    "of tests. SOLUTION is a source file or an executable. Where PROBLEM is left out, the solution's folder "
    "is the problem: its tests, brute.*, gen.* and check.* are used.";
constexpr std::string_view kStatuses =
    "0 accepted, valid or done; 1 rejected or invalid; 2 bad usage, spec or file; 3 the judge failed.";

std::string synopsis(const std::string& title, const Command& command) {
  Strings words = command.operands;
  words.insert(words.begin(), title);
  return join(words, " ") + " [OPTIONS]";
}

/// Help is read, and not pasted, so a long path would only be in the way.
std::string short_name() {
  const fs::path typed = typed_name();
  return typed.is_absolute() ? typed.filename() : typed;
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

std::string invocation(const std::string& name, std::string_view program, const Command& command) {
  return program == command.word() ? name : name + " " + command.word();
}

std::string command_help(std::string_view program, const Command& command) {
  const std::string title = invocation(short_name(), program, command);
  constexpr size_t kFlagColumns = 26;
  std::string text =
      paragraph(title + ": " + command.summary) + fmt::format("\nUsage: {}\n\n", synopsis(title, command));
  if (command.takes_problem()) text += wrapped("", kOperands, 0) + "\n";
  text += "Options:\n";
  for (const Option& option : command.options) {
    std::string head = "  " + flag(option);
    if (head.size() >= kFlagColumns) text += std::exchange(head, "") + "\n";
    text += wrapped(padded(head, kFlagColumns), option.help, kFlagColumns);
  }
  return text + fmt::format("\nExample:\n  {} {}\n", title, command.example);
}

std::string program_help(std::string_view program) {
  std::string text =
      fmt::format("{0}: {1}\n\nUsage: {2} [PROBLEM] SOLUTION [OPTIONS]\n       {2} COMMAND ...\n\n", program,
                  kTagline, short_name());
  for (const Command* command : commands_of(program))
    text += fmt::format("  {:<11}{}\n", command->word(), command->summary);
  if (program == "prejudge") {
    text += "  completion print the script for bash, zsh or fish\n";
    text += "  man        print the man page of one of the programs\n";
  }
  text += fmt::format("\nExample:\n  {0} {1}\n\nTo list a command's options:\n  {0} COMMAND --help\n\n",
                      short_name(), commands()[0].example);
  return text + wrapped("Exit status: ", kStatuses);
}

std::string man_page(std::string_view program) {
  const std::vector<const Command*> own = commands_of(program);
  const auto title = [&](const Command* command) {
    return invocation(std::string(program), program, *command);
  };
  std::string page =
      fmt::format(".TH {0} 1 \"\" \"prejudge {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n.nf\n", program,
                  PREJUDGE_VERSION, own.size() == 1 ? own[0]->summary : kTagline);
  for (const Command* command : own) page += roff(synopsis(title(command), *command)) + "\n";
  page += fmt::format(".fi\n.SH DESCRIPTION\n{}\n", kOperands);
  for (const Command* command : own) {
    page += fmt::format(".SS {}\n{}\n", title(command), roff(command->summary));
    for (const Option& option : command->options)
      page += fmt::format(".TP\n.B {}\n{}\n", roff(flag(option)), roff(option.help));
    page += fmt::format(".PP\nExample:\n.B {} {}\n", title(command), roff(command->example));
  }
  return page + fmt::format(
                    ".SH EXIT STATUS\n{}\n.SH FILES\n.TP\n$XDG_CACHE_HOME/prejudge\ncached builds and "
                    "answers\n.TP\n$XDG_CONFIG_HOME/prejudge/languages.yaml\n"
                    "languages of your own\n.SH SEE ALSO\nThe manual in share/doc/prejudge.\n",
                    kStatuses);
}

}  // namespace prejudge::cli
