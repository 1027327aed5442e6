// Edits of a constant.
#include <charconv>

#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

constexpr size_t kMostBorrowed = 6;

struct Integer {
  int64_t value = 0;
  /// Such as `LL`.
  std::string_view suffix;
};

/// Only decimal ones, which leave room to be doubled.
std::optional<Integer> read_integer(std::string_view text) {
  Integer integer;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), integer.value);
  if (error != std::errc() || integer.value > INT64_MAX / 4) return std::nullopt;
  integer.suffix = text.substr(static_cast<size_t>(end - text.data()));
  if (integer.suffix.find_first_not_of("uUlL") != std::string_view::npos) return std::nullopt;
  return integer;
}

class NumberEditor {
 public:
  NumberEditor(Proposals& proposals, const Term& term, const Place& place)
      : proposals_(proposals), tokens_(proposals.tokens), span_(term.span), place_(place) {}

  void edit_integer(Integer integer) {
    constexpr int64_t kLarge = 50;
    const int64_t value = integer.value;
    suffix_ = integer.suffix;
    put(value + 1, cost::kCommon - 0.5);
    put(value - 1, cost::kCommon - 0.5);
    for (const int64_t other :
         {value + 2, value - 2, 2 * value, value / 2, int64_t{0}, int64_t{1}, int64_t{-1}})
      put(other, cost::kFair + 0.5);
    if (value >= 10 && value <= INT64_MAX / 10) put(10 * value, cost::kFair);
    if (value >= 10) put(value / 10, cost::kRare);
    if (value >= kLarge && value <= INT32_MAX) put(1000 * value, cost::kRare);
    if (value >= kLarge || place_.is_result) put_extremes();
    if (value >= 100'000'000) {
      put(1'000'000'007, cost::kFair);
      put(998'244'353, cost::kFair);
    }
    if (tokens_.is(span_.begin - 1, {"**"})) put(18, cost::kFair);
    if (!tokens_.is_python() && suffix_.empty() && place_.use == Place::Use::kOperand) {
      if (proposals_.has_large_numbers()) proposals_.wrap(span_, "", long_suffix(), cost::kCommon);
      proposals_.wrap(span_, "", ".0", cost::kFair);
    }
    borrow_constants();
    borrow_variables();
  }

  void edit_real() {
    const std::string_view text = tokens_.word(span_.begin);
    for (const char* other : {"0", "0.5", "1", "1e-9"}) proposals_.replace(span_, other, cost::kRare);
    if (text.find_first_of("eE") != std::string_view::npos) proposals_.replace(span_, "1e18", cost::kFair);
    if (text.starts_with("3.1")) proposals_.replace(span_, "3.141592653589793", cost::kFair);
  }

 private:
  std::string long_suffix() const { return tokens_.is_java() ? "L" : "LL"; }

  void put(int64_t value, double cost) {
    if (value < 0 && (place_.floor > Binding::kSum || tokens_.is(span_.begin - 1, {"-"}))) return;
    const bool needs_suffix =
        tokens_.is_java() && suffix_.empty() && (value > INT32_MAX || value < INT32_MIN);
    const std::string text = fmt::format("{}{}", value, needs_suffix ? "L" : suffix_);
    proposals_.replace(span_, text, cost);
    // A number of several digits is likely to mean the same wherever it stands.
    const std::string_view written = tokens_.word(span_.begin);
    if (written.size() > 1 && cost <= cost::kFair)
      proposals_.replace_each(tokens_.code(), written, text, cost + 0.5);
  }

  /// For a first value of a minimum or a maximum that the data can pass.
  void put_extremes() {
    constexpr int64_t kGreatInt = 2'000'000'000;
    constexpr int64_t kGreatLong = 1'000'000'000'000'000'000;
    for (const int64_t sign : {1, -1}) {
      if (!tokens_.is_python()) put(sign * kGreatInt, cost::kRare);
      put(sign * kGreatLong, tokens_.is_python() ? cost::kFair + 0.5 : cost::kRare + 0.5);
    }
  }

  /// From the failing run, and from nearby in the source.
  void borrow_constants() {
    constexpr size_t kNearby = 60;
    Strings words = split_words(proposals_.symptom.expected);
    words.resize(std::min<size_t>(words.size(), 1));
    for (size_t i = span_.begin - std::min(span_.begin, kNearby); i < span_.begin + kNearby; ++i) {
      if (tokens_[i].kind == Token::Kind::kNumber) words.emplace_back(tokens_.word(i));
    }
    std::set<int64_t> values;
    for (const std::string& word : words) {
      const std::optional<Integer> integer = read_integer(word);
      if (integer && values.size() < kMostBorrowed) values.insert(integer->value);
    }
    for (const int64_t value : values) put(value, cost::kRare + 0.5);
  }

  void borrow_variables() {
    size_t borrowed = 0;
    for (const Declared* variable : proposals_.variables_near(span_.begin)) {
      const bool is_being_declared =
          variable->statement == proposals_.statement && variable->token + 2 == span_.begin;
      if (variable->family != kNumberFamily || is_being_declared || ++borrowed > kMostBorrowed) continue;
      proposals_.replace(span_, std::string(variable->name), cost::kRare + 0.5);
    }
  }

  Proposals& proposals_;
  const Tokens& tokens_;
  Span span_;
  const Place& place_;
  std::string_view suffix_;
};

}  // namespace

void propose_repeated_numbers(Proposals& proposals, Span part) {
  std::set<std::string_view> words;
  for (size_t i = part.begin; i < part.end; ++i) words.insert(proposals.tokens.word(i));
  for (const std::string_view word : words) {
    const std::optional<Integer> integer = read_integer(word);
    if (!integer) continue;
    for (const int64_t other : {integer->value + 1, integer->value - 1}) {
      if (other >= 0)
        proposals.replace_each(part, word, fmt::format("{}{}", other, integer->suffix), cost::kFair);
    }
  }
}

void propose_numbers(Proposals& proposals, const Term& term, const Place& place) {
  NumberEditor editor(proposals, term, place);
  if (const std::optional<Integer> integer = read_integer(proposals.tokens.word(term.span.begin))) {
    editor.edit_integer(*integer);
  } else {
    editor.edit_real();
  }
}

}  // namespace prejudge::syntax
