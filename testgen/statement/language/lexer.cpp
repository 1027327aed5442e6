#include "testgen/statement/language/lexer.h"

namespace prejudge::statement {
namespace {

using LexemeKind = Lexeme::Kind;

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

size_t count_leading(std::string_view text, bool (*belongs)(int)) {
  return static_cast<size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

bool is_short_word(std::string_view word) {
  static const Strings words =
      split_words("am an as at be by do go he if in is it me my nd no of oh on or rd so st th to up us we");
  return is_among(lower_case(word), words);
}

class Lexer {
 public:
  Lexer(std::string_view text, bool is_math) : rest_(text), is_math_(is_math) {}

  std::vector<Lexeme> lex_all() {
    while (!rest_.empty()) {
      if (rest_[0] == ' ' || rest_[0] == '$') {
        pass_gap();
      } else if (is_digit(rest_[0])) {
        lex_digits();
      } else if (is_letter(rest_[0])) {
        lex_letters();
      } else if (!lex_quoted()) {
        lex_mark();
      }
    }
    return std::move(lexemes_);
  }

 private:
  void add(LexemeKind kind, std::string text) {
    lexemes_.push_back({kind, std::move(text), std::exchange(has_space_, false)});
  }

  std::string take(size_t length) {
    std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool follows_mark(std::string_view mark) const {
    return !lexemes_.empty() && lexemes_.back().is_mark(mark);
  }

  void pass_gap() {
    if (take(1) == "$") {
      is_math_ = !is_math_;
    } else {
      has_space_ = true;
    }
  }

  bool lex_character_range() {
    for (const std::string_view range : {"a…z", "A…Z"}) {
      if (!rest_.starts_with(range)) continue;
      take(range.size());
      add(LexemeKind::kLiteral, {range.front(), '-', range.back()});
      return true;
    }
    const bool is_range = starts_with_any(rest_, {"a-z", "A-Z", "0-9", "1-9"});
    if (!is_range || (rest_.size() > 3 && (is_letter(rest_[3]) || is_digit(rest_[3])))) return false;
    add(LexemeKind::kLiteral, take(3));
    return true;
  }

  /// 200 000 and 10,000 are one number each, and [1,100] holds two.
  bool has_digit_group(const std::string& digits, size_t first_group) const {
    const size_t gap =
        count_leading(rest_, is_space) + (rest_.starts_with(',') || rest_.starts_with('\'') ? 1 : 0);
    const bool is_spaced_zeros = rest_.starts_with(", 000");
    if (!is_spaced_zeros && (gap != 1 || count_leading(rest_.substr(1), is_digit) != 3)) return false;
    const bool is_in_brackets = follows_mark("[") && digits.size() == first_group && rest_[0] == ',';
    return first_group <= 3 && digits[0] != '0' && !is_in_brackets && !follows_mark("^") &&
           !follows_mark("_");
  }

  void lex_digits() {
    if (lex_character_range()) return;
    std::string digits = take(count_leading(rest_, is_digit));
    for (const size_t first_group = digits.size(); has_digit_group(digits, first_group);) {
      take(rest_.find_first_not_of(",' "));
      digits += take(3);
    }
    for (const char joint : {'.', 'e'}) {
      if (rest_.size() > 1 && rest_[0] == joint && is_digit(rest_[1]))
        digits += take(1 + count_leading(rest_.substr(1), is_digit));
    }
    if (rest_.size() > 2 && rest_.starts_with("e-") && is_digit(rest_[2]))
      digits += take(2 + count_leading(rest_.substr(2), is_digit));
    add(LexemeKind::kNumber, digits);
  }

  void lex_letters() {
    if (lex_character_range()) return;
    const bool is_script = follows_mark("_") || follows_mark("^");
    const std::string letters = take(is_script && is_math_ ? 1 : count_leading(rest_, is_letter));
    if (is_script || is_name(letters)) return add(LexemeKind::kName, letters);
    std::string word = lower_case(letters);
    for (const std::string_view apostrophe : {"'", "’"}) {
      const bool goes_on = rest_.size() > apostrophe.size() && is_letter(rest_[apostrophe.size()]);
      if (!rest_.starts_with(apostrophe) || !goes_on) continue;
      take(apostrophe.size());
      word += "'" + take(count_leading(rest_, is_letter));
    }
    add(LexemeKind::kWord, word);
  }

  bool is_name(const std::string& letters) {
    if (is_among(letters, {"and", "or", "if", "for", "mod", "th", "is"}) && !rest_.starts_with('_'))
      return false;
    if (is_math_ || rest_.starts_with('_')) return true;
    if (is_among(letters, {"min", "max", "abs", "gcd", "len", "floor", "ceil", "sqrt"}))
      return trim(rest_).starts_with('(');
    if (letters.size() == 1) return !is_article(letters) && !pass_abbreviation(letters);
    const bool is_before_sign = starts_with_any(trim(rest_), {"≤", "<", "≥", "≠"});
    const bool is_in_formula = follows_mark("≤") || follows_mark("<") || follows_mark("|");
    return (letters.size() == 2 && !is_short_word(letters)) || (is_before_sign && is_in_formula);
  }

  bool is_article(const std::string& letters) const {
    static const Strings after_name =
        split_words("and or is are be to has does will lines consists contains of");
    if (lower_case(letters) != "a" || !rest_.starts_with(' ')) return false;
    const std::string_view next = rest_.substr(1, count_leading(rest_.substr(1), is_letter));
    const bool follows_sign = !lexemes_.empty() && lexemes_.back().kind == LexemeKind::kMark &&
                              contains("≤<≥>=≠+·", lexemes_.back().text);
    if (letters == "A" && !lexemes_.empty()) return false;
    const bool is_before_word =
        (next.size() > 2 && !is_among(next, after_name)) || contains(rest_.substr(0, 8), "-bit");
    return !follows_sign && (is_before_word || starts_with_any(rest_, {" $", " (non", " `"}));
  }

  /// "i.e." becomes the word "i", which is no index.
  bool pass_abbreviation(const std::string& letter) {
    const bool is_abbreviation = (letter == "i" && starts_with_any(rest_, {".e.", ". e."})) ||
                                 (letter == "e" && rest_.starts_with(".g."));
    if (is_abbreviation) take(rest_.find('.', 1) + 1);
    return is_abbreviation;
  }

  bool lex_quoted() {
    constexpr size_t kLongestQuotation = 80;
    static const std::vector<std::pair<std::string_view, std::string_view>> quotes{
        {"`", "`"}, {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}};
    for (const auto& [open, close] : quotes) {
      if (!rest_.starts_with(open) || (open == "'" && !has_space_ && !lexemes_.empty() && follows_letter()))
        continue;
      const size_t end = rest_.find(close, open.size() + 1);
      if (end > kLongestQuotation) return false;
      const std::string quoted = take(end + close.size()).substr(open.size(), end - open.size());
      if (std::ranges::count(quoted, '$') % 2 == 1 && quoted.size() > 3) is_math_ = !is_math_;
      add_quoted(quoted);
      return true;
    }
    return false;
  }

  bool follows_letter() const { return lexemes_.back().kind != LexemeKind::kMark; }

  /// "1 l r" is the form of a line: a literal, and then names.
  void add_quoted(std::string quoted) {
    if (quoted.size() > 1) std::erase_if(quoted, [](char c) { return c == '`' || c == '$'; });
    if (quoted.size() > 2 && contains("'\"", quoted.substr(0, 1)) && quoted.back() == quoted[0])
      quoted = quoted.substr(1, quoted.size() - 2);
    const Strings words = split_words(quoted);
    if (words.size() <= 1) return add(LexemeKind::kLiteral, words.empty() ? " " : words[0]);
    add(LexemeKind::kLiteral, words[0]);
    const std::string names = quoted.substr(quoted.find(words[0]) + words[0].size());
    extend(lexemes_, Lexer(names, true).lex_all());
  }

  void lex_mark() {
    const auto goes_on = [](int byte) { return (byte & 0xC0) == 0x80; };
    const std::string mark = take(1 + count_leading(rest_.substr(1), goes_on));
    const std::string_view next = rest_.substr(0, count_leading(rest_, is_letter));
    const bool is_hyphen =
        mark == "-" && !is_math_ && !has_space_ && (next.size() > 2 || is_short_word(next));
    if (is_hyphen) {
      has_space_ = true;
    } else {
      add(LexemeKind::kMark, mark == "*" ? "·" : mark);
    }
  }

  std::string_view rest_;
  bool is_math_;
  bool has_space_ = false;
  std::vector<Lexeme> lexemes_;
};

}  // namespace

std::vector<Lexeme> lex(std::string_view sentence) {
  return Lexer(sentence, false).lex_all();
}

}  // namespace prejudge::statement
