#include "grader/check/ties.h"

#include <cmath>

namespace prejudge {
namespace {

/// A number such as -12.50, within a text.
struct Decimal {
  std::string_view text;
  size_t offset;

  size_t decimals() const { return text.size() - text.find('.') - 1; }
  long double last_place() const { return std::pow(10.0L, -static_cast<long double>(decimals())); }
  long double value() const { return std::strtold(std::string(text).c_str(), nullptr); }

  /// As printf writes it: no zero leads but the one before the point.
  bool is_plain() const {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    return !digits.starts_with('0') || digits.starts_with("0.");
  }
};

std::vector<Decimal> find_decimals(std::string_view text) {
  const auto is_digit_at = [&](size_t place) { return place < text.size() && is_digit(text[place]); };
  std::vector<Decimal> found;
  size_t previous_end = 0;
  for (size_t point = text.find('.'); point != std::string_view::npos; point = text.find('.', point + 1)) {
    size_t begin = point;
    while (begin > previous_end && is_digit_at(begin - 1)) --begin;
    size_t end = point + 1;
    while (is_digit_at(end)) ++end;
    if (begin == point || end == point + 1) continue;
    if (begin > 0 && text[begin - 1] == '-') --begin;
    found.push_back({text.substr(begin, end - begin), begin});
    previous_end = end;
  }
  return found;
}

bool are_neighbours(const Decimal& expected, const Decimal& actual) {
  if (expected.text == actual.text || expected.decimals() != actual.decimals()) return false;
  const long double places_apart = std::fabs(expected.value() - actual.value()) / expected.last_place();
  return actual.is_plain() && std::round(places_apart) <= 1;
}

bool is_rounding_of(const Decimal& rounded, long double precise, double margin) {
  const bool has_wrong_sign = rounded.text.starts_with('-') && precise > margin;
  return !has_wrong_sign && std::fabs(rounded.value() - precise) <= rounded.last_place() / 2 + margin;
}

}  // namespace

bool differs_by_rounding(std::string_view answer, std::string_view output) {
  const std::vector<Decimal> expected = find_decimals(answer);
  const std::vector<Decimal> actual = find_decimals(output);
  for (size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
    if (are_neighbours(expected[i], actual[i])) return true;
  }
  return false;
}

std::string round_ties_as_in(std::string_view output, std::string_view answer, std::string_view precise,
                             double margin) {
  const std::vector<Decimal> expected = find_decimals(answer);
  const std::vector<Decimal> actual = find_decimals(output);
  const std::vector<Decimal> unrounded = find_decimals(precise);
  if (unrounded.size() != expected.size())
    throw JudgeError("the answer has {}, but the reference printed {} when it was asked for more decimals",
                     counted(expected.size(), "decimal number"), unrounded.size());
  std::string adapted;
  size_t copied = 0;
  for (size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
    if (!are_neighbours(expected[i], actual[i])) continue;
    if (unrounded[i].decimals() <= expected[i].decimals())
      throw JudgeError("'ties' needs a reference that prints more decimals when it gets an argument, not {}",
                       unrounded[i].text);
    if (!is_rounding_of(actual[i], unrounded[i].value(), margin)) continue;
    adapted += answer.substr(copied, expected[i].offset - copied);
    adapted += actual[i].text;
    copied = expected[i].offset + expected[i].text.size();
  }
  adapted += answer.substr(copied);
  return adapted;
}

}  // namespace prejudge
