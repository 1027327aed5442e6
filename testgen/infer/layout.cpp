#include "testgen/infer/layout.h"

namespace prejudge::infer {

std::optional<size_t> Size::evaluate(const Numbers& numbers, size_t row) const {
  constexpr Value kGreatestExponent = 24;
  const auto is_possible = [](Value value) { return value >= 0 && value <= kMaxValuesInCase; };
  Value base = form == Form::kConstant ? 0 : numbers[variable];
  if (!is_possible(base)) return std::nullopt;
  if (form == Form::kSum || form == Form::kProduct) {
    if (!is_possible(numbers[second])) return std::nullopt;
    base = form == Form::kSum ? base + numbers[second] : base * numbers[second];
  } else if (form == Form::kPowerOfTwo) {
    if (base > kGreatestExponent) return std::nullopt;
    base = Value{1} << base;
  }
  const Value size = times * base + per_row * Value{row} + plus;
  return is_possible(size) ? std::optional(static_cast<size_t>(size)) : std::nullopt;
}

std::string Size::text(const Strings& names, std::string_view row) const {
  std::string text;
  if (times != 1) text = fmt::format("{}*", times);
  if (form == Form::kPowerOfTwo) text += "2^";
  if (form != Form::kConstant) text += names[variable];
  if (form == Form::kSum) text += "+" + names[second];
  if (form == Form::kProduct) text += "*" + names[second];
  if (per_row < 0) text += "-";
  if (per_row != 0) text += row;
  if (text.empty()) return std::to_string(plus);
  return plus == 0 ? text : fmt::format("{}{:+}", text, plus);
}

}  // namespace prejudge::infer
