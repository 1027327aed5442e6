#include "grader/spec/given_rules.h"

#include "common/files.h"

namespace prejudge {
namespace {

Checker read_checker(const std::string& rule) {
  constexpr std::string_view kFloat = "float:";
  const std::string word = lower_case(rule);
  if (word == "exact") return {.tokens = std::nullopt};
  if (word == "tokens") return {};
  if (word == "none") return Checker::none();
  if (word == "ignore-case") return {.tokens = TokenRules{.ignore_case = true}};
  if (word.starts_with(kFloat)) {
    const std::optional<double> tolerance = parse_real(word.substr(kFloat.size()));
    if (!tolerance || *tolerance <= 0)
      throw UsageError("'{}' needs a tolerance above zero, as in float:1e-6", rule);
    return {.tokens = TokenRules{.absolute = tolerance, .relative = tolerance}};
  }
  if (is_present(rule)) return {.program = Helper{Helper::Convention::kTestlib, rule}};
  throw UsageError(
      "it takes exact, tokens, ignore-case, float:1e-6, none or a testlib checker's file, and there is no "
      "file {}",
      rule);
}

}  // namespace

GivenChecker GivenChecker::parse(const std::string& rule) {
  const Checker checker = read_checker(rule);
  return {checker, checker.program ? "a program" : lower_case(rule)};
}

Checker GivenChecker::in_place_of(const Checker& own, bool is_interactive) const {
  Checker result = checker;
  if (is_interactive) result.flags = own.flags;
  if (is_interactive || checker.program) result.marking = own.marking;
  return result;
}

NamedFiles parse_named_files(const std::string& names) {
  const size_t comma = names.find(',');
  if (comma == std::string::npos) throw UsageError("it takes two names, as in gift.in,gift.out");
  NamedFiles files{std::string(trim(names.substr(0, comma))), std::string(trim(names.substr(comma + 1)))};
  if (const std::optional<std::string> fault = fault_in(files)) throw UsageError(*fault);
  return files;
}

std::optional<std::string> fault_in(const NamedFiles& files) {
  constexpr size_t kLongestName = 200;
  if (files.input == files.output) return "the input and the output need a name each, and not the same one";
  for (const std::string& name : {files.input, files.output}) {
    const bool has_control = std::ranges::any_of(name, [](char c) { return c >= 0 && c < ' '; });
    if (contains(name, "/") || has_control || name == "." || name == ".." || name.size() > kLongestName)
      return fmt::format("'{}' is not a plain file name", name);
  }
  return std::nullopt;
}

}  // namespace prejudge
