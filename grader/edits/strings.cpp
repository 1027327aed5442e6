// Edits of a string's spelling, led by how the output differs from the answer.
#include "common/pattern.h"
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

constexpr size_t kLongestString = 200;
constexpr size_t kMostBorrowedTexts = 8;

/// Where the output has `wrong`, the answer has `right`.
struct Misspelling {
  std::string wrong;
  std::string right;
};

Misspelling between(std::string_view wrong, std::string_view right) {
  while (!wrong.empty() && !right.empty() && wrong.front() == right.front()) {
    wrong.remove_prefix(1);
    right.remove_prefix(1);
  }
  while (!wrong.empty() && !right.empty() && wrong.back() == right.back()) {
    wrong.remove_suffix(1);
    right.remove_suffix(1);
  }
  return {std::string(wrong), std::string(right)};
}

/// The first difference: as the whole output, its line and its word show it, and as single bytes.
std::vector<Misspelling> find_misspellings(const Symptom& symptom) {
  const std::string_view actual = symptom.actual;
  const std::string_view expected = symptom.expected;
  const auto at = static_cast<size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
  const auto up_to = [at](std::string_view text, const char* ends) {
    return text.substr(at, text.find_first_of(ends, at) - at);
  };
  std::vector<Misspelling> found{between(actual, expected)};
  for (const char* ends : {"\n", " \n", "0123456789\n"})
    found.push_back(between(up_to(actual, ends), up_to(expected, ends)));
  for (const auto& [removed, added] : {std::pair{1, 1}, {1, 0}, {0, 1}})
    found.push_back({std::string(actual.substr(at, removed)), std::string(expected.substr(at, added))});
  return found;
}

std::string upper_case(std::string text) {
  for (char& byte : text) {
    if (byte >= 'a' && byte <= 'z') byte = static_cast<char>(byte - 'a' + 'A');
  }
  return text;
}

enum class Casing { kLower, kUpper, kCapital };

std::string in_case(const std::string& text, Casing casing) {
  // A letter after a backslash or a per cent sign is no letter of the text.
  const size_t end = std::min(text.find_first_of("\\%{"), text.size());
  const size_t capitals = casing == Casing::kLower   ? 0
                          : casing == Casing::kUpper ? end
                                                     : std::min<size_t>(end, 1);
  return upper_case(text.substr(0, capitals)) + lower_case(text.substr(capitals, end - capitals)) +
         text.substr(end);
}

/// What stands between a string's quotes.
Splice body_of(const Token& token) {
  const size_t quote = token.text.find_first_of("\"'");
  const size_t length = token.text.size() - std::min(quote + 2, token.text.size());
  return {token.offset + quote + 1, token.offset + quote + 1 + length,
          std::string(token.text.substr(quote + 1, length))};
}

/// The format of a printf or a scanf, without its words and signs.
std::optional<std::string> bare_format(const Tokens& tokens, size_t token) {
  static const Pattern specifier("%[0-9.]*l*[dfiucs]");
  if (tokens[token].kind != Token::Kind::kString || !tokens.is(token - 2, {"printf", "scanf"}))
    return std::nullopt;
  const Strings specifiers =
      mapped(specifier.find_all(tokens.word(token)), [](const Strings& match) { return match[0]; });
  if (specifiers.empty()) return std::nullopt;
  return join(specifiers, " ") + (tokens.is(token - 2, {"printf"}) ? "\\n" : "");
}

class StringEditor {
 public:
  StringEditor(Proposals& proposals, size_t token)
      : proposals_(proposals),
        tokens_(proposals.tokens),
        token_(token),
        body_(body_of(tokens_[token])),
        quote_(tokens_.word(token).back()),
        is_character_(quote_ == '\'' && !tokens_.is_python()) {}

  void edit() {
    if (body_.text.size() > kLongestString) return;
    for (const Misspelling& each : find_misspellings(proposals_.symptom)) respell(each);
    change_case();
    borrow();
    if (is_character_) return;
    change_formats();
    end_all_lines();
    if (const std::optional<std::string> bare = bare_format(tokens_, token_)) put(*bare, cost::kCommon + 0.5);
    for (const char* ending : {"\\n", " "}) {
      put(body_.text + ending, cost::kFair);
      if (body_.text.ends_with(ending)) put(body_.text.substr(0, body_.text.rfind(ending)), cost::kFair);
    }
    put(" " + body_.text, cost::kRare);
  }

 private:
  std::string escaped(const std::string& text) const {
    const std::string quote(1, quote_);
    const std::string safe = replace_all(replace_all(text, "\\", "\\\\"), quote, "\\" + quote);
    return replace_all(replace_all(safe, "\n", "\\n"), "\t", "\\t");
  }

  void put(const std::string& text, double cost) {
    const bool is_one_character = text.size() == (text.starts_with('\\') ? 2 : 1);
    const bool has_control = std::ranges::any_of(text, [](char byte) { return byte >= 0 && byte < ' '; });
    if ((is_character_ && !is_one_character) || has_control || text.size() > kLongestString) return;
    proposals_.add({{body_.begin, body_.end, text}}, cost);
    if (cost > cost::kFair) return;
    // A line that was copied has its slip copied too.
    const Token& token = tokens_[token_];
    const std::string_view opening = token.text.substr(0, body_.begin - token.offset);
    proposals_.replace_each(tokens_.code(), token.text, fmt::format("{}{}{}", opening, text, quote_),
                            cost + 0.5);
  }

  bool leaves_line_open(size_t token) const {
    return tokens_[token].kind == Token::Kind::kString && tokens_.is(token - 2, {"printf", "print"}) &&
           !body_of(tokens_[token]).text.ends_with("\\n");
  }

  /// For a source whose every branch forgets the newline.
  void end_all_lines() {
    const Symptom& symptom = proposals_.symptom;
    if (tokens_.is_python() || symptom.actual.ends_with('\n') || !leaves_line_open(token_)) return;
    std::vector<Splice> endings;
    for (size_t i = 0; i < tokens_.code().end; ++i) {
      if (leaves_line_open(i)) endings.push_back({tokens_[i].end() - 1, tokens_[i].end() - 1, "\\n"});
    }
    proposals_.add(std::move(endings), cost::kCommon);
  }

  void respell(const Misspelling& misspelling) {
    constexpr size_t kMostPlaces = 12;
    const std::string wrong = escaped(misspelling.wrong);
    const std::string right = escaped(misspelling.right);
    const std::string& body = body_.text;
    if (!wrong.empty()) put(replace_all(body, wrong, right), cost::kCommon);
    size_t places = 0;
    for (size_t at = body.find(wrong); at != std::string::npos; at = body.find(wrong, at + 1)) {
      if (at > 0 && body[at - 1] == '\\') continue;
      const std::string respelt = body.substr(0, at) + right + body.substr(at + wrong.size());
      // Of the many places for an insertion, those are likely that the answer shows.
      const std::string around = respelt.substr(at - std::min<size_t>(at, 1), right.size() + 2);
      const bool fits = contains(escaped(proposals_.symptom.expected), around);
      if (fits || at == body.size() || ++places <= kMostPlaces)
        put(respelt, fits ? cost::kPlain : cost::kFair);
    }
  }

  /// Also of all that are written alike: a source that prints YES for Yes prints NO too.
  void change_case() {
    for (const Casing casing : {Casing::kLower, Casing::kUpper, Casing::kCapital}) {
      const std::string changed = in_case(body_.text, casing);
      if (changed == body_.text) continue;
      put(changed, cost::kCommon);
      std::vector<Splice> all;
      for (size_t i = 0; i < tokens_.code().end; ++i) {
        if (tokens_[i].kind != Token::Kind::kString) continue;
        Splice other = body_of(tokens_[i]);
        const bool is_verdict = is_one_of(lower_case(replace_all(other.text, "\\n", "")), {"yes", "no"});
        if (other.text != body_.text && !is_verdict) continue;
        other.text = in_case(other.text, casing);
        all.push_back(std::move(other));
      }
      proposals_.add(std::move(all), cost::kCommon + 0.5);
    }
  }

  /// The words of the failing run, and the source's other strings.
  void borrow() {
    const Symptom& symptom = proposals_.symptom;
    std::set<std::string> texts;
    const auto take = [&](const std::string& text) {
      const bool is_number = text.find_first_not_of("-0123456789") == std::string::npos;
      if (texts.size() < 2 * kMostBorrowedTexts && (!is_number || text.size() == body_.text.size()))
        texts.insert(text);
    };
    for (const std::string& word : split_words(symptom.expected + " " + symptom.input)) {
      if (body_.text.size() != 1) take(escaped(word));
      for (size_t i = 0; i < word.size() && body_.text.size() == 1; ++i) take(escaped(word.substr(i, 1)));
      if (texts.size() >= kMostBorrowedTexts) break;
    }
    for (size_t i = 0; i < tokens_.code().end; ++i) {
      if (tokens_[i].kind == Token::Kind::kString && tokens_.word(i).back() == quote_)
        take(body_of(tokens_[i]).text);
    }
    for (const std::string& text : texts) put(text, cost::kFair + 0.5);
  }

  /// Of printf, scanf and their like.
  void change_formats() {
    static const Pattern specifier("(%|:)[0-9]*(\\.[0-9]+)?l*([dfgi])");
    static const Pattern fraction("\\.([0-9]+)");
    const std::optional<Strings> digits = fraction.find(proposals_.symptom.expected);
    const size_t decimals = digits ? (*digits)[1].size() : 0;
    for (const Strings& match : specifier.find_all(body_.text)) {
      const Strings others = is_one_of(match[3], {"d", "i"})
                                 ? Strings{"d", "02d", "lld", "f"}
                                 : Strings{fmt::format(".{}f", decimals), ".12f", "f", "lf", "d"};
      for (const std::string& other : others) {
        const size_t at = body_.text.find(match[0]);
        put(body_.text.substr(0, at) + match[1] + other + body_.text.substr(at + match[0].size()),
            cost::kCommon + 0.5);
        put(replace_all(body_.text, match[0], match[1] + other), cost::kCommon + 0.5);
      }
    }
  }

  Proposals& proposals_;
  const Tokens& tokens_;
  size_t token_;
  Splice body_;
  char quote_;
  bool is_character_;
};

}  // namespace

void propose_bare_output(Proposals& proposals) {
  const Tokens& tokens = proposals.tokens;
  const auto is_letter_in = [](const std::string& text) { return std::ranges::any_of(text, is_letter); };
  if (!is_letter_in(proposals.symptom.actual) || is_letter_in(proposals.symptom.expected)) return;
  std::vector<Splice> splices;
  for (size_t index = 0; index < proposals.outline.statements.size(); ++index) {
    const Statement& statement = proposals.outline.statements[index];
    const size_t text = statement.head.begin + 2;
    if (!tokens.is(statement.head.begin, {"printf", "puts"}) || tokens[text].kind != Token::Kind::kString)
      continue;
    const Splice body = body_of(tokens[text]);
    if (!contains(body.text, " ")) continue;
    if (splices.empty()) proposals.statement = index;
    const std::optional<std::string> bare = bare_format(tokens, text);
    splices.push_back(bare ? Splice{body.begin, body.end, *bare}
                           : proposals.over(statement.span, statement.is_sole_body ? ";" : ""));
  }
  proposals.add(std::move(splices), cost::kFair);
}

void propose_strings(Proposals& proposals, size_t token) {
  StringEditor(proposals, token).edit();
}

}  // namespace prejudge::syntax
