#include "testgen/format/spelling.h"
#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

using Kind = Guessed::Kind;
using WordList = std::vector<std::string_view>;

constexpr size_t kMostChoices = 8;
constexpr size_t kMostListed = 200;
constexpr size_t kLargestGridAlphabet = 8;

std::string alphabet_of(const WordList& words) {
  std::array<bool, 256> is_seen{};
  for (const std::string_view word : words) {
    for (const char c : word) is_seen[static_cast<unsigned char>(c)] = true;
  }
  std::string chars;
  for (size_t c = 0; c < is_seen.size(); ++c) {
    if (is_seen[c]) chars += static_cast<char>(c);
  }
  return chars;
}

bool is_made_of(std::string_view chars, std::string_view allowed) {
  return chars.find_first_not_of(allowed) == std::string_view::npos;
}

bool is_balanced(std::string_view word) {
  int depth = 0;
  for (const char c : word) {
    if (contains("([{", {&c, 1})) ++depth;
    if (contains(")]}", {&c, 1}) && --depth < 0) return false;
  }
  return depth == 0;
}

/// Such as "12:30", "e4" or "(())": most other strings of the same characters would be illegal.
bool has_inner_structure(const WordList& words, const std::string& chars) {
  if (chars.find_first_of("([{") != std::string::npos && std::ranges::all_of(words, is_balanced)) return true;
  return std::ranges::any_of(chars, is_digit) && !std::ranges::all_of(chars, is_digit);
}

/// Such as 1101, and unlike 1000.
bool looks_binary(const WordList& words, const std::string& chars, size_t shortest) {
  const auto is_telling = [&](std::string_view word) {
    return word.size() >= shortest && contains(word.substr(1), "1");
  };
  return is_made_of(chars, "01") && std::ranges::any_of(words, is_telling);
}

class Typist {
 public:
  Typist(Model& model, Guessed& variable)
      : model_(model),
        variable_(variable),
        column_(model.evidence.columns[variable.id]),
        words_(column_.words),
        chars_(alphabet_of(words_)) {
    for (const std::string_view word : words_) lengths_.push_back(word.size());
  }

  void settle() {
    const bool is_tied = !variable_.role.is_size && tie_length();
    const bool is_digit_string =
        !variable_.role.is_size &&
        (is_tied || looks_binary(words_, chars_, variable_.role.has_series() ? 4 : 3));
    if (is_digit_string || !(read_numbers(0) || read_decimals())) settle_string(is_tied);
    for (const Value value : variable_.values) widen(variable_.seen, value);
  }

 private:
  /// Whether an earlier number gives each word's length. That number is then a size.
  bool tie_length() {
    const Value longest = std::ranges::max(lengths_);
    // Small numbers often have as many digits as some other number says.
    const bool are_numbers =
        std::ranges::all_of(words_, [](std::string_view word) { return as_integer(word).has_value(); });
    if (longest < (are_numbers ? 3 : 2) || (are_numbers && contains(chars_, "-"))) return false;
    const std::array<std::pair<int, int>, 4> forms{{{1, 0}, {1, -1}, {2, 0}, {1, 1}}};
    for (const auto& [times, plus] : std::span(forms).first(are_numbers ? 1 : forms.size())) {
      for (const size_t id : variable_.visible) {
        Guessed& earlier = model_.variables[id];
        const Bound bound{.form = Size::Form::kPlain, .variable = id, .times = times, .plus = plus};
        const auto gives = [&](Value length, Value value) {
          return length == bound.times * value + bound.plus;
        };
        if (!earlier.is_integer() || !always(lengths_, model_.values_at(id, variable_.id), gives)) continue;
        // In a grid, the width is the number that does not count the rows.
        if (!variable_.at_most.empty() && earlier.role.is_size) continue;
        variable_.at_least = variable_.at_most = {bound};
      }
      if (variable_.at_most.empty()) continue;
      model_.variables[variable_.at_most[0].variable].role.is_size = true;
      return true;
    }
    return false;
  }

  bool read_numbers(int decimals) {
    const Type type{.kind = decimals > 0 ? Type::Kind::kDecimal : Type::Kind::kInteger, .decimals = decimals};
    Values values;
    for (const std::string_view word : words_) {
      const std::optional<Value> value = decimals > 0 ? parse_number(type, word) : as_integer(word);
      if (!value || magnitude(*value) >= INT64_MAX) return false;
      values.push_back(*value);
    }
    variable_.kind = decimals > 0 ? Kind::kDecimal : Kind::kInteger;
    variable_.decimals = decimals;
    variable_.values = std::move(values);
    return true;
  }

  bool read_decimals() {
    constexpr size_t kMostPlaces = 15;
    size_t places = 0;
    for (const std::string_view word : words_) {
      if (contains(word, ".")) places = std::max(places, word.size() - word.find('.') - 1);
    }
    return places > 0 && places <= kMostPlaces && read_numbers(static_cast<int>(places));
  }

  bool are_big_numbers(bool is_tied) const {
    constexpr size_t kFewDigits = 4;
    const Type type{.kind = Type::Kind::kBigInteger, .chars = "0123456789", .is_signed = !is_tied};
    Letters digits;
    const auto is_number = [&](std::string_view word) { return parse_letters(type, word, digits); };
    return chars_.size() > kFewDigits && contains(chars_, "0") && std::ranges::all_of(words_, is_number);
  }

  void settle_string(bool is_tied) {
    variable_.values = lengths_;
    if (are_big_numbers(is_tied)) {
      variable_.kind = Kind::kDigits;
      variable_.is_signed = contains(chars_, "-");
      for (size_t i = 0; i < words_.size(); ++i) variable_.values[i] -= words_[i].starts_with('-') ? 1 : 0;
      return;
    }
    const std::set<std::string_view> distinct(words_.begin(), words_.end());
    const bool is_ascii = std::ranges::all_of(chars_, [](char c) { return c > ' ' && c <= '~'; });
    const bool are_choices = distinct.size() <= kMostChoices && 2 * distinct.size() <= words_.size();
    const bool must_be_listed = distinct.size() <= kMostListed && has_inner_structure(words_, chars_);
    if (!is_ascii || (!is_tied && (are_choices || must_be_listed))) {
      variable_.kind = Kind::kWords;
      variable_.words.assign(distinct.begin(), distinct.end());
      variable_.at_least = variable_.at_most = {};
      return;
    }
    variable_.kind = Kind::kString;
    variable_.chars = chars_;
    find_marks();
  }

  /// The characters that each grid, or each string, has exactly once.
  void find_marks() {
    if (chars_.size() > kLargestGridAlphabet || variable_.role.is_in_branch) return;
    std::string marks = chars_;
    for (const Column::Series& series : column_.series()) {
      std::string all;
      for (size_t i = series.begin; i < series.end; ++i) all += words_[i];
      std::erase_if(marks, [&](char c) { return std::ranges::count(all, c) != 1; });
    }
    if (marks.size() < chars_.size()) variable_.marks = marks;
  }

  Model& model_;
  Guessed& variable_;
  const Column& column_;
  const WordList& words_;
  std::string chars_;
  Values lengths_;
};

}  // namespace

void settle_types(Model& model) {
  for (const size_t id : model.order) Typist(model, model.variables[id]).settle();
}

}  // namespace prejudge::infer
