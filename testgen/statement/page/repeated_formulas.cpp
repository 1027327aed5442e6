#include "testgen/statement/page/notation.h"
#include "testgen/statement/page/paste.h"

namespace prejudge::statement {
namespace {

constexpr size_t kLongestFormula = 60;

/// A text's letters and digits, which are the same in a formula's TeX and in what it shows.
struct Skeleton {
  explicit Skeleton(std::string_view text) {
    for (size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '\\') {
        at += length_of_symbol(text.substr(at + 1));
      } else if (is_letter(text[at]) || is_digit(text[at])) {
        letters += text[at];
        places.push_back(at);
      }
    }
  }

  static size_t length_of_symbol(std::string_view text) {
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_letter));
    return name == "min" || name == "max" || name == "gcd" ? 0 : name.size();
  }

  bool is_at_boundary(size_t i) const {
    return i == 0 || i == letters.size() || places[i] != places[i - 1] + 1;
  }

  std::string letters;
  std::vector<size_t> places;
};

/// The length of the longest run of letters that comes so many times in a row from `first`, or 0. No space
/// parts the copies of a formula, as it does those of a word.
size_t find_period(std::string_view text, const Skeleton& skeleton, size_t first, size_t copies) {
  const std::string_view rest = std::string_view(skeleton.letters).substr(first);
  for (size_t period = std::min(rest.size() / copies, kLongestFormula); period > 0; --period) {
    const size_t repeated = period * (copies - 1);
    if (rest.substr(0, repeated) != rest.substr(period, repeated)) continue;
    const size_t end = skeleton.places[first + period - 1];
    const std::string_view gap = text.substr(end, skeleton.places[first + period] - end);
    const bool is_parted =
        contains(gap, " ") || contains(gap, ",") || contains(gap, "≤") || contains(gap, "-");
    if (!is_parted && skeleton.is_at_boundary(first + period * copies)) return period;
  }
  return 0;
}

std::string with_braces_closed(std::string_view tex) {
  const auto open = std::ranges::count(tex, '{') - std::ranges::count(tex, '}');
  return std::string(tex) + std::string(static_cast<size_t>(std::max<ptrdiff_t>(open, 0)), '}');
}

struct Repair {
  std::string text;
  /// Of the formulas that it found, those with a sign of comparison, which no accident repeats.
  size_t sure_finds = 0;
};

Repair keep_one_copy(std::string_view text, size_t copies) {
  const Skeleton skeleton(text);
  Repair repair;
  size_t copied = 0;
  for (size_t i = 0; i < skeleton.letters.size(); ++i) {
    const size_t period = skeleton.is_at_boundary(i) ? find_period(text, skeleton, i, copies) : 0;
    if (period == 0) continue;
    std::string_view best;
    for (size_t first = i; first < i + period * copies; first += period) {
      const size_t begin = skeleton.places[first];
      const std::string_view copy = text.substr(begin, skeleton.places[first + period - 1] + 1 - begin);
      if (best.empty() || copy.find_first_of("\\^_") != std::string_view::npos) best = copy;
      if (first == i && (contains(copy, "≤") || contains(copy, "<"))) ++repair.sure_finds;
    }
    repair.text += text.substr(copied, skeleton.places[i] - copied);
    repair.text += with_braces_closed(best);
    i += period * copies - 1;
    copied = skeleton.places[i] + 1;
  }
  repair.text += text.substr(copied);
  return repair;
}

}  // namespace

void drop_repeated_formulas(Page& page) {
  if (std::ranges::any_of(page, [](const Passage& passage) { return contains(passage.text, "$"); })) return;
  for (const size_t copies : {3, 2}) {
    Page repaired = page;
    size_t sure_finds = 0;
    for (Passage& passage : repaired) {
      if (passage.kind == Passage::Kind::kPreformatted) continue;
      Repair repair = keep_one_copy(with_plain_letters(passage.text), copies);
      passage.text = std::move(repair.text);
      sure_finds += repair.sure_finds;
    }
    if (sure_finds == 0) continue;
    page = std::move(repaired);
    return;
  }
}

}  // namespace prejudge::statement
