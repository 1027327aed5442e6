#include "grader/cli/manual.h"
#include "grader/spec/shipped.h"

namespace prejudge::cli {
namespace {

std::string words_of(std::string_view program) {
  return join(mapped(commands_of(program), &Command::word), " ");
}

std::string problem_ids() {
  return join(mapped(shipped_problems(), &ShippedProblem::id), " ");
}

std::string choices(const Option& option) {
  return contains(option.value, "|") ? replace_all(option.value, "|", " ") : "";
}
bool takes_path(const Option& option) {
  return option.value == "FILE" || option.value == "DIR" || option.value == "RULE";
}

std::string bash_script() {
  std::string flags;
  std::map<std::string, std::string> values;
  for (const Command& command : commands()) {
    Strings names;
    for (const Option& option : command.options) {
      names.push_back("--" + option.name);
      if (!option.value.empty()) values[names.back()] = choices(option);
    }
    flags += fmt::format("    {}) flags='{}' ids='{}' ;;\n", command.word(), join(names, " "),
                         command.takes_problem() ? problem_ids() : "");
  }
  std::string after_flag;
  for (const auto& [name, words] : values) after_flag += fmt::format("    {}) words='{}' ;;\n", name, words);
  return fmt::format(R"(_prejudge() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} program=${{COMP_WORDS[0]##*/}} flags='' ids='' words='' first=1
  local command=$program
  if [[ $program == prejudge || $program == grader ]]; then command=${{COMP_WORDS[1]}} first=2; fi
  case $command in
{}  esac
  if ((COMP_CWORD < first)); then
    if [[ $program == grader ]]; then words='{}'; else words='{}'; fi
  elif [[ $current == -* ]]; then
    words=$flags
  elif ((COMP_CWORD == first)); then
    words=$ids
  fi
  case ${{COMP_WORDS[COMP_CWORD - 1]}} in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _prejudge prejudge grader testgen reference
)",
                     flags, words_of("grader"), words_of("prejudge"), after_flag);
}

std::string zsh_script() {
  std::string branches;
  for (const Command& command : commands()) {
    branches += fmt::format("  {}) _arguments", command.word());
    for (const Option& option : command.options) {
      const std::string action = !choices(option).empty() ? "(" + choices(option) + ")"
                                 : takes_path(option)     ? "_files"
                                                          : " ";
      branches += fmt::format(" \\\n    \"{}--{}[{}]{}\"", option.repeatable ? "*" : "", option.name,
                              option.help, option.value.empty() ? "" : ":value:" + action);
    }
    if (command.takes_problem())
      branches += fmt::format(" \\\n    '1:problem:{{compadd {}; _files}}'", problem_ids());
    branches += " '*:file:_files' ;;\n";
  }
  return fmt::format(R"(#compdef prejudge grader testgen reference
if [[ $service == (prejudge|grader) ]]; then
  if (( CURRENT == 2 )); then
    if [[ $service == grader ]]; then compadd {}; else compadd {}; fi
    _files
    return
  fi
  shift words
  (( CURRENT-- ))
fi
case ${{words[1]:t}} in
{}esac
)",
                     words_of("grader"), words_of("prejudge"), branches);
}

std::string fish_script() {
  std::string script;
  for (const Command& command : commands()) {
    for (const std::string& program : {command.program, std::string("prejudge")}) {
      std::string start = "complete -c " + program;
      if (program != command.word()) {
        script += fmt::format("{} -n __fish_use_subcommand -a {} -d \"{}\"\n", start, command.word(),
                              command.summary);
        start += fmt::format(" -n '__fish_seen_subcommand_from {}'", command.word());
      }
      if (command.takes_problem()) script += fmt::format("{} -a '{}'\n", start, problem_ids());
      for (const Option& option : command.options) {
        const std::string value = option.value.empty() ? ""
                                  : takes_path(option) ? " -r"
                                                       : fmt::format(" -x -a '{}'", choices(option));
        script += fmt::format("{} -l {}{} -d \"{}\"\n", start, option.name, value, option.help);
      }
    }
  }
  return script;
}

}  // namespace

std::string completion_script(std::string_view shell) {
  if (shell == "bash") return bash_script();
  if (shell == "zsh") return zsh_script();
  if (shell == "fish") return fish_script();
  throw UsageError("completion takes bash, zsh or fish");
}

}  // namespace prejudge::cli
