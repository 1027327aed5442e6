#include "grader/syntax/lexer.h"

namespace prejudge::syntax {
namespace {

bool is_name_byte(char byte) {
  return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

bool is_quote(char byte) {
  return byte == '"' || byte == '\'';
}

class Lexer {
 public:
  Lexer(std::string_view source, Grammar grammar) : source_(source), grammar_(grammar) {}

  Lexed run() {
    while (at_ < source_.size()) {
      if (peek(0) == '\n') {
        end_line();
      } else if (const size_t blank = blank_length()) {
        pass(blank);
      } else {
        add_token();
      }
    }
    return std::move(result_);
  }

 private:
  std::string_view rest() const { return source_.substr(at_); }
  char peek(size_t ahead) const { return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0'; }
  bool is_python() const { return grammar_ == Grammar::kPython; }

  size_t length_through(std::string_view ending, size_t from) const {
    const size_t found = rest().find(ending, from);
    return found == std::string_view::npos ? rest().size() : found + ending.size();
  }

  void pass(size_t length) {
    const std::string_view passed = rest().substr(0, length);
    line_ += static_cast<uint64_t>(std::ranges::count(passed, '\n'));
    at_ += passed.size();
  }

  void end_line() {
    pass(1);
    line_start_ = at_;
    is_in_directive_ = false;
    starts_line_ = !is_python() || depth_ == 0;
  }

  /// Of the space, comment or line continuation that comes next, if one does.
  size_t blank_length() const {
    if (is_space(peek(0))) return 1;
    if (rest().starts_with("\\\n") || rest().starts_with("\\\r\n")) return length_through("\n", 0);
    if (rest().starts_with(is_python() ? "#" : "//")) return std::min(rest().find('\n'), rest().size());
    return !is_python() && rest().starts_with("/*") ? length_through("*/", 2) : 0;
  }

  size_t name_length() const {
    size_t length = 0;
    while (is_name_byte(peek(length))) ++length;
    return length;
  }

  size_t number_length() const {
    const bool is_hexadecimal = to_lower(peek(1)) == 'x';
    for (size_t length = 1;; ++length) {
      const char byte = peek(length);
      const bool is_sign =
          (byte == '+' || byte == '-') && to_lower(peek(length - 1)) == 'e' && !is_hexadecimal;
      const bool is_separator = byte == '\'' && grammar_ == Grammar::kC && is_digit(peek(length + 1));
      if (!is_name_byte(byte) && byte != '.' && !is_sign && !is_separator) return length;
    }
  }

  bool is_string_prefix(std::string_view name) const {
    if (is_python()) return is_one_of(lower_case(name), {"r", "b", "f", "u", "rb", "br", "rf", "fr"});
    return is_one_of(name, {"L", "u", "U", "u8", "R", "LR", "u8R"});
  }

  /// One that is never closed, as an apostrophe within `#if 0`, ends with its line.
  size_t string_length(size_t prefix) const {
    if (grammar_ == Grammar::kC && prefix > 0 && peek(prefix - 1) == 'R') {
      const size_t opened = length_through("(", prefix);
      return length_through(fmt::format("){}\"", rest().substr(prefix + 1, opened - prefix - 2)), opened);
    }
    const std::string triple(3, peek(prefix));
    const bool is_long = grammar_ != Grammar::kC && rest().substr(prefix).starts_with(triple);
    const std::string quote = is_long ? triple : triple.substr(0, 1);
    size_t length = prefix + quote.size();
    while (length < rest().size() && (is_long || peek(length) != '\n')) {
      if (rest().substr(length).starts_with(quote)) return length + quote.size();
      length += peek(length) == '\\' ? 2 : 1;
    }
    return length;
  }

  size_t symbol_length() const {
    const auto first_of = [&](Words symbols) -> size_t {
      for (const std::string_view symbol : symbols) {
        if (rest().starts_with(symbol)) return symbol.size();
      }
      return 1;
    };
    const size_t own = is_python() ? first_of({"**=", "//=", "**", "//", ":="})
                                   : first_of({">>>=", ">>>", "<=>", "++", "--", "&&", "||", "::"});
    const size_t shared =
        first_of({"<<=", ">>=", "...", "<<", ">>",
                  "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->"});
    return std::max(own, shared);
  }

  std::pair<Token::Kind, size_t> measure_token() const {
    if (is_digit(peek(0)) || (peek(0) == '.' && is_digit(peek(1))))
      return {Token::Kind::kNumber, number_length()};
    const size_t name = name_length();
    if (is_quote(peek(name)) && (name == 0 || is_string_prefix(rest().substr(0, name))))
      return {Token::Kind::kString, string_length(name)};
    if (name > 0) return {Token::Kind::kName, name};
    return {Token::Kind::kSymbol, symbol_length()};
  }

  void add_token() {
    const auto [kind, length] = measure_token();
    Token token{.kind = kind, .text = rest().substr(0, length), .offset = at_, .line = line_};
    if (starts_line_ && is_python()) token.indent = at_ - line_start_;
    if (starts_line_ && token.text == "#") {
      is_in_directive_ = true;
      result_.directives.emplace_back();
    }
    starts_line_ = false;
    if (is_one_of(token.text, {"(", "[", "{"})) ++depth_;
    if (is_one_of(token.text, {")", "]", "}"})) --depth_;
    (is_in_directive_ ? result_.directives.back() : result_.code).push_back(token);
    pass(length);
  }

  std::string_view source_;
  Grammar grammar_;
  size_t at_ = 0;
  uint64_t line_ = 1;
  size_t line_start_ = 0;
  int64_t depth_ = 0;
  bool starts_line_ = true;
  bool is_in_directive_ = false;
  Lexed result_;
};

std::string only_tokens(std::string_view source, Grammar grammar, bool (*is_kept)(const Token&)) {
  std::string kept(source.size(), ' ');
  for (size_t i = 0; i < source.size(); ++i) {
    const bool continues_line =
        source.substr(i).starts_with("\\\n") || source.substr(i).starts_with("\\\r\n");
    if (source[i] == '\n' || continues_line) kept[i] = source[i];
  }
  Lexed lexed = Lexer(source, grammar).run();
  lexed.directives.push_back(std::move(lexed.code));
  for (const std::vector<Token>& tokens : lexed.directives) {
    for (const Token& token : tokens) {
      if (is_kept(token)) kept.replace(token.offset, token.text.size(), token.text);
    }
  }
  return kept;
}

}  // namespace

std::string without_comments(std::string_view source, Grammar grammar) {
  return only_tokens(source, grammar, [](const Token& /*token*/) { return true; });
}

std::string without_comments_and_strings(std::string_view source, Grammar grammar) {
  return only_tokens(source, grammar, [](const Token& token) { return token.kind != Token::Kind::kString; });
}

Lexed lex(std::string_view source, Grammar grammar) {
  return Lexer(source, grammar).run();
}

}  // namespace prejudge::syntax
