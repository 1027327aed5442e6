#include "grader/cli/arguments.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/variables_map.hpp>

#include "common/escape.h"
#include "common/own_command.h"
#include "grader/spec/load.h"
#include "grader/toolchain/language.h"

namespace prejudge::cli {
namespace {

namespace po = boost::program_options;

void read_value(const Option& option, std::string value, Arguments& arguments) {
  // A generator may have options of its own.
  const bool is_next_option = value.starts_with("--") && option.name != "generator-args";
  if (value.empty() || is_next_option) throw UsageError("--{} needs a value: {}", option.name, option.value);
  const Strings choices = split(option.value, '|');
  if (choices.size() > 1) value = lower_case(value);
  if (choices.size() > 1 && !is_among(value, choices)) {
    const std::string message = fmt::format("--{} takes {}, not '{}'. {}", option.name, option.value, value,
                                            suggestion(value, choices));
    throw UsageError(std::string(trim(message)));
  }
  try {
    option.read(arguments, value);
  } catch (const UsageError& error) {
    throw UsageError("--{}: {}", option.name, error.what());
  }
  arguments.typed[option.name].push_back(std::move(value));
}

po::value_semantic* semantic_of(const Option& option, Arguments& arguments) {
  if (option.value.empty()) {
    return po::value<Strings>()->zero_tokens()->notifier([&](const Strings& /*none*/) {
      option.read(arguments, "");
      arguments.typed[option.name];
    });
  }
  const auto read = [&](const std::string& value) { read_value(option, value, arguments); };
  if (!option.repeatable) return po::value<std::string>()->notifier(read);
  return po::value<Strings>()->notifier(
      [read](const Strings& values) { std::ranges::for_each(values, read); });
}

/// What other tools call our options.
std::string suggest_option(const Command& command, const std::string& typed) {
  const std::map<std::string, std::string> synonyms{{"--brute", "--against"}, {"--naive", "--against"},
                                                    {"--ref", "--against"},   {"--reference", "--against"},
                                                    {"--gen", "--generator"}, {"--timeout", "--time-limit"}};
  const Strings flags = mapped(command.options, [](const Option& option) { return "--" + option.name; });
  const auto synonym = synonyms.find(typed);
  if (synonym != synonyms.end() && is_among(synonym->second, flags))
    return fmt::format("did you mean '{}'?", synonym->second);
  const std::string nearest = suggestion(typed, flags);
  return nearest.empty() ? "see --help" : nearest;
}

void read_words(const Command& command, const Strings& words, Arguments& arguments) {
  const std::map<std::string, std::string> letters{
      {"help", ",h"}, {"jobs", ",j"}, {"include", ",I"}, {"define", ",D"}};
  po::options_description known;
  for (const Option& option : command.options) {
    const std::string names = option.name + (letters.contains(option.name) ? letters.at(option.name) : "");
    known.add_options()(names.c_str(), semantic_of(option, arguments));
  }
  try {
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    const po::parsed_options parsed = po::command_line_parser(words).options(known).style(style).run();
    arguments.operands = po::collect_unrecognized(parsed.options, po::include_positional);
    po::variables_map values;
    po::store(parsed, values);
    po::notify(values);
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name().substr(0, error.get_option_name().find('='));
    throw UsageError("{} has no option {}; {}", command.word(), typed, suggest_option(command, typed));
  } catch (const po::multiple_occurrences& error) {
    throw UsageError(error.get_option_name() + " is given twice");
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

void refuse_clashes(const Arguments& arguments) {
  const std::multimap<std::string, std::string> clashes{{"no-sandbox", "require-sandbox"},
                                                        {"out", "kind"},
                                                        {"out", "cases"},
                                                        {"out", "validate"},
                                                        {"validate", "kind"},
                                                        {"validate", "cases"}};
  for (const auto& [first, second] : clashes) {
    if (arguments.typed.contains(first) && arguments.typed.contains(second))
      throw UsageError("--{} and --{} do not go together", first, second);
  }
}

/// For a solution in the place of a problem: says what the operand after it is likely to be.
void refuse_misplaced_solution(const Command& command, const Arguments& arguments) {
  const Strings& operands = arguments.operands;
  if (operands.size() != 2 || command.operands[0] != "[PROBLEM]" || names_problem(operands[0]) ||
      !is_present(operands[0]))
    return;
  const std::string first = path_word(operands[0]);
  const std::string second = path_word(operands[1]);
  if (names_problem(operands[1]))
    throw UsageError("the problem comes first:\n  {} {} {}", arguments.title, second, first);

  const bool is_source = LanguageTable().by_extension(operands[1]) != nullptr;
  const char* flag = is_source ? "--against" : "--input";
  const std::string verb = is_source ? arguments.title : own_command() + " run";
  throw UsageError("{} is no problem. If it is the solution, and {} is {}:\n  {} {} {} {}", operands[0],
                   operands[1], is_source ? "a brute force" : "an input", verb, first, flag, second);
}

void check_operands(const Command& command, const Arguments& arguments) {
  const Strings& wanted = command.operands;
  const Strings& given = arguments.operands;
  const auto refuse = [&](const std::string& fault) {
    throw UsageError("{}; for example:\n  {} {}", fault, arguments.title, command.example);
  };
  Strings needed = wanted;
  std::erase_if(needed, [](const std::string& operand) { return operand.starts_with('['); });
  if (given.size() < needed.size()) refuse(needed[given.size()] + " is missing");
  if (given.size() == 1 && is_among("[PROBLEM]", wanted) && names_problem(given[0]))
    refuse("SOLUTION is missing");
  const bool takes_more = !wanted.empty() && contains(wanted.back(), "...");
  if (given.size() > wanted.size() && !takes_more)
    refuse(fmt::format("'{}' is one argument too many", given[wanted.size()]));
  if (is_among("", given)) refuse("an argument is empty");
  refuse_misplaced_solution(command, arguments);
}

std::string retype(const std::string& name, const std::string& value) {
  if (name == "include") return "-I " + path_word(value);
  if (name == "define") return "-D " + shell_word(value);
  // Its value is no path, and may start with a dash.
  if (name == "generator-args") return "--generator-args=" + shell_word(value);
  return fmt::format("--{} {}", name, path_word(value));
}

}  // namespace

Arguments Arguments::parse(const Command& command, const std::string& title, const Strings& words) {
  Arguments arguments{title};
  read_words(command, words, arguments);
  if (arguments.wants_help || arguments.wants_version) return arguments;
  check_operands(command, arguments);
  refuse_clashes(arguments);
  return arguments;
}

const fs::path& Arguments::required_out() const {
  if (!out) throw UsageError("this command needs --out, the folder for its results");
  return *out;
}

std::string Arguments::retyped(const Strings& names) const {
  std::string text;
  for (const std::string& name : names) {
    if (!typed.contains(name)) continue;
    if (typed.at(name).empty()) text += " --" + name;
    for (const std::string& value : typed.at(name)) text += " " + retype(name, value);
  }
  return text;
}

}  // namespace prejudge::cli
