#include "grader/spec/options.h"

#include "common/error.h"
#include "common/files.h"
#include "common/text.h"
#include "common/units.h"

namespace prejudge {
namespace {

Checker read_checker(const std::string& rule) {
  constexpr std::string_view kFloat = "float:";
  const std::string word = lower_case(rule);
  if (word == "exact") return {.tokens = std::nullopt};
  if (word == "tokens") return {};
  if (word == "ignore-case") return {.tokens = TokenRules{.ignore_case = true}};
  if (word.starts_with(kFloat)) {
    const std::optional<double> tolerance = parse_real(word.substr(kFloat.size()));
    if (!tolerance || *tolerance <= 0)
      throw UsageError(fmt::format("--checker: '{}' needs a tolerance above zero, as in float:1e-6", rule));
    return {.tokens = TokenRules{.absolute = tolerance, .relative = tolerance}};
  }
  if (is_present(rule)) return {.program = Helper{Helper::Convention::kTestlib, rule}};
  throw UsageError(
      fmt::format("--checker takes exact, tokens, ignore-case, float:1e-6 or a testlib checker's file, and "
                  "there is no file {}",
                  rule));
}

}  // namespace

void set_checker(const std::string& rule, Problem& problem) {
  Checker checker = read_checker(rule);
  problem.given_checker = checker.program ? "a program" : lower_case(rule);
  if (problem.interactor) checker.flags = problem.checker.flags;
  // Only a program gives points.
  const auto replace = [&](const Checker& old) {
    Checker fresh = checker;
    if (checker.program || problem.interactor) fresh.marking = old.marking;
    return fresh;
  };
  problem.checker = replace(problem.checker);
  for (TestFile& file : problem.files) {
    if (file.checker) file.checker = std::make_shared<const Checker>(replace(*file.checker));
  }
}

void set_named_files(const std::string& names, Problem& problem) {
  const size_t comma = names.find(',');
  if (comma == std::string::npos) throw UsageError("--files takes two names, as in gift.in,gift.out");
  if (problem.interactor) throw UsageError("--files does not go with an interactor");
  problem.named_files = {std::string(trim(names.substr(0, comma))),
                         std::string(trim(names.substr(comma + 1)))};
  if (const std::optional<std::string> fault = fault_in(problem.named_files))
    throw UsageError("--files: " + *fault);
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

void drop_guess(Problem& problem) {
  if (!problem.has_guessed_format()) return;
  problem.format.reset();
  problem.is_guess_saved = false;
  problem.may_make_illegal_inputs = false;
  std::erase_if(problem.groups, std::mem_fn(&TestGroup::comes_from_format));
}

}  // namespace prejudge
