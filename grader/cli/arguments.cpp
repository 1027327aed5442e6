#include "grader/cli/arguments.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "common/error.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/spec/load.h"
#include "testgen/expression/decimal.h"

namespace prejudge::cli {
namespace {

namespace po = boost::program_options;

/// Boost only splits the words. Values are read here, since it takes -1 for an unsigned and nan for a number.
std::vector<po::option> split_options(const Command& command, const Strings& words) {
  const std::map<std::string, std::string> letters{{"help", ",h"}, {"jobs", ",j"}, {"include", ",I"}};
  po::options_description known;
  Strings flags;
  for (const Option& option : command.options) {
    const auto letter = letters.find(option.name);
    const std::string names = option.name + (letter == letters.end() ? "" : letter->second);
    option.value.empty() ? known.add_options()(names.c_str(), "")
                         : known.add_options()(names.c_str(), po::value<Strings>(), "");
    flags.push_back("--" + option.name);
  }
  try {
    return po::command_line_parser(words)
        .options(known)
        .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name().substr(0, error.get_option_name().find('='));
    const std::string nearest = suggestion(typed, flags);
    throw UsageError(fmt::format("{} has no option {}; {}", command.title(), typed,
                                 nearest.empty() ? "see --help" : nearest));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

template <class Parse>
auto parse_option(const std::string& option, const std::optional<std::string>& text, Parse parse) {
  try {
    return text ? std::optional(parse(*text)) : std::nullopt;
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("--{}: {}", option, error.what()));
  }
}

}  // namespace

Arguments::Arguments(const Command& command, const Strings& words) : command_(command) {
  for (const po::option& parsed : split_options(command, words)) {
    std::string value = parsed.value.empty() ? "" : parsed.value[0];
    if (parsed.position_key >= 0) {
      operands_.push_back(value);
      continue;
    }
    const Option& option = *std::find_if(command.options.begin(), command.options.end(),
                                         [&](const Option& each) { return each.name == parsed.string_key; });
    if (!option.value.empty() && (value.empty() || value.starts_with("--")))
      throw UsageError(fmt::format("--{} needs a value: {}", option.name, option.value));
    if (has(option.name) && !option.repeatable && !option.value.empty())
      throw UsageError(fmt::format("--{} is given twice", option.name));
    if (const Strings choices = split(option.value, '|');
        choices.size() > 1 && !is_among(value = lower_case(value), choices)) {
      throw UsageError(std::string(trim(fmt::format("--{} takes {}, not '{}'. {}", option.name, option.value,
                                                    value, suggestion(value, choices)))));
    }
    values_[option.name].push_back(value);
  }
  if (!has("help") && !has("version")) check_operands();
}

void Arguments::check_operands() const {
  const Strings& wanted = command_.operands;
  const std::string example = fmt::format("for example: {} {}", command_.title(), command_.example);
  Strings needed = wanted;
  std::erase_if(needed, [](const std::string& operand) { return operand.starts_with('['); });
  if (operands_.size() < needed.size())
    throw UsageError(fmt::format("{} is missing; {}", needed[operands_.size()], example));
  if (operands_.size() == 1 && is_among("[PROBLEM]", wanted) && names_problem(operands_[0]))
    throw UsageError("SOLUTION is missing; " + example);
  if (operands_.size() > wanted.size() && (wanted.empty() || !contains(wanted.back(), "..."))) {
    throw UsageError(fmt::format("'{}' is one argument too many; {}", operands_[wanted.size()], example));
  }
  if (is_among("", operands_)) throw UsageError("an argument is empty; " + example);
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  return has(option) ? std::optional(values_.at(option)[0]) : std::nullopt;
}

const std::string& Arguments::required(const std::string& option) const {
  if (!has(option)) throw UsageError(fmt::format("{} needs --{}", command_.title(), option));
  return values_.at(option)[0];
}

std::optional<uint64_t> Arguments::number(const std::string& option, uint64_t least, uint64_t most) const {
  return parse_option(option, text(option), [&](const std::string& typed) {
    const std::optional<Wide> value = parse_scaled(typed, 0);
    if (!value || *value < least || *value > most)
      throw UsageError(
          fmt::format("'{}' is not a whole number from {} to {}", typed, least, with_commas(most)));
    return static_cast<uint64_t>(*value);
  });
}

std::optional<Duration> Arguments::duration(const std::string& option) const {
  return parse_option(option, text(option), parse_duration);
}

std::optional<uint64_t> Arguments::size(const std::string& option) const {
  return parse_option(option, text(option), parse_size);
}

void Arguments::forbid_together(const std::string& first, const std::string& second) const {
  if (has(first) && has(second))
    throw UsageError(fmt::format("--{} and --{} do not go together", first, second));
}

}  // namespace prejudge::cli
