// Every command and option, declared once. Parsing, --help, the man pages and the shell completions
// are all made from these.
#pragma once

#include "common/base.h"

namespace prejudge::cli {

struct Arguments;

struct Option {
  std::string name;
  /// Empty for a switch. FILE and DIR complete to paths, and "a|b" to its choices.
  std::string value;
  std::string help;
  /// Puts a value in its place. Throws UsageError for one that is not valid.
  void (*read)(Arguments&, const std::string&);
  bool repeatable = false;
};

struct Command {
  /// "grader", "testgen" or "reference".
  std::string program;
  /// Empty for a program without subcommands.
  std::string name;
  /// One in brackets may be left out, and the last may end in "..." for more.
  Strings operands;
  std::string summary;
  std::vector<Option> options;
  /// Without the program and the command.
  std::string example;
  int (*run)(const Arguments&);

  bool takes_problem() const { return !operands.empty() && operands[0].find("PROBLEM") != std::string::npos; }
  /// Its word after `prejudge`.
  const std::string& word() const { return name.empty() ? program : name; }
};

const std::vector<Command>& commands();

/// The options of these names, in that order.
std::vector<Option> options_named(std::string_view names);

}  // namespace prejudge::cli
