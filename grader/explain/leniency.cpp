#include "grader/check/compare.h"
#include "grader/explain/clues.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestCompared = 16 * kMiB;

/// Two whole numbers that differ are never a matter of rounding, however near they are.
bool differ_in_fractions_only(const Failure& failure) {
  const Strings expected = split_words(failure.test_case.answer->text());
  const Strings actual = split_words(failure.judgement.run.output.text());
  return std::ranges::equal(expected, actual, [](const std::string& right, const std::string& printed) {
    return right == printed || contains(right, ".") || contains(printed, ".");
  });
}

}  // namespace

std::optional<Diagnostic> find_accepting_checker(const Checker& in_use,
                                                 const std::vector<Failure>& failures) {
  const auto is_compared_text = [](const Failure& failure) {
    const auto& [test_case, judgement] = failure;
    return judgement.difference && judgement.run.succeeded() &&
           std::max(test_case.answer->size(), judgement.run.output.size()) <= kLargestCompared;
  };
  if (!std::ranges::all_of(failures, is_compared_text)) return std::nullopt;
  const auto accepts = [&](const TokenRules& rules) {
    return std::ranges::all_of(failures, [&](const Failure& failure) {
      const Comparison comparison =
          compare_tokens(rules, *failure.test_case.answer, failure.judgement.run.output);
      return comparison.result == Comparison::Result::kAccepted;
    });
  };
  const auto name = [](std::string_view condition, std::string_view rule) {
    return Diagnostic::note(
        code::kOtherCheckerAccepts,
        fmt::format("if the problem {}, pass --checker {}, which accepts this output", condition, rule));
  };
  if (accepts({})) return name("allows any spacing", "tokens");
  if (accepts({.ignore_case = true})) return name("allows any letter case", "ignore-case");
  // Whoever has named a tolerance knows the problem's.
  const bool has_tolerance = in_use.tokens && (in_use.tokens->absolute || in_use.tokens->relative);
  if (has_tolerance || !std::ranges::all_of(failures, differ_in_fractions_only)) return std::nullopt;
  for (const auto& [tolerance, text] :
       {std::pair{1e-6, "1e-6"}, {1e-5, "1e-5"}, {1e-4, "1e-4"}, {1e-3, "1e-3"}, {1e-2, "1e-2"}}) {
    if (accepts({.absolute = tolerance, .relative = tolerance, .nan_is_word = true}))
      return name(fmt::format("allows an error of {}", text), fmt::format("float:{}", text));
  }
  return std::nullopt;
}

}  // namespace prejudge
