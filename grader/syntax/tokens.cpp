#include "grader/syntax/tokens.h"

#include "grader/syntax/lexer.h"

namespace prejudge::syntax {
namespace {

/// What reads the tokens recurses once for each level.
constexpr size_t kMaxNesting = 100;

}  // namespace

Tokens::Tokens(std::string source, Grammar grammar) : source_(std::move(source)), grammar_(grammar) {
  if (source_.size() > kMaxBytes) throw Unreadable("the source is over 256 KiB");
  Lexed lexed = lex(source_, grammar);
  tokens_ = std::move(lexed.code);
  code_ = {0, tokens_.size()};
  if (!pair_brackets(code_)) throw Unreadable("the source's brackets do not pair up, or nest too deeply");
  tokens_.push_back({.offset = source_.size()});
  for (const std::vector<Token>& directive : lexed.directives) add_macro(directive);
}

bool Tokens::pair_brackets(Span span) {
  std::vector<size_t> open;
  for (size_t i = span.begin; i < span.end; ++i) {
    tokens_[i].partner = i;
    if (is(i, {"(", "[", "{"})) open.push_back(i);
    if (open.size() > kMaxNesting) return false;
    if (!is(i, {")", "]", "}"})) continue;
    if (open.empty()) return false;
    tokens_[i].partner = open.back();
    tokens_[open.back()].partner = i;
    open.pop_back();
  }
  return open.empty();
}

void Tokens::add_macro(std::span<const Token> directive) {
  if (directive.size() < 3 || directive[1].text != "define") return;
  const Token& name = directive[2];
  std::span<const Token> body = directive.subspan(3);
  const bool has_parameters = !body.empty() && body[0].text == "(" && body[0].offset == name.end();
  for (bool is_parameter = has_parameters; is_parameter && !body.empty(); body = body.subspan(1))
    is_parameter = body[0].text != ")";
  Span span{tokens_.size(), tokens_.size() + body.size()};
  extend(tokens_, body);
  if (!pair_brackets(span)) span.end = span.begin;
  tokens_.push_back({.offset = source_.size()});
  macros_.push_back({name.text, has_parameters, span});
}

const Macro* Tokens::find_macro(size_t index) const {
  const auto found = std::ranges::find(macros_, word(index), &Macro::name);
  if (found == macros_.end() || (found->has_parameters && !is(index + 1, {"("}))) return nullptr;
  return &*found;
}

bool Tokens::is_name(size_t index) const {
  if ((*this)[index].kind != Token::Kind::kName) return false;
  if (is(index, {"if", "else", "for", "while", "return", "break", "continue"})) return false;
  if (is_python()) {
    return !is(index,
               {"and",  "or", "not",  "in",  "is",     "lambda",   "elif",  "def",    "class", "import",
                "from", "as", "pass", "del", "global", "nonlocal", "raise", "assert", "yield", "with"});
  }
  if (is(index, {"new", "do", "switch", "case", "goto", "throw"})) return false;
  return is_java() ? !is(index, {"instanceof", "assert", "yield"})
                   : !is(index, {"and", "or", "not", "xor", "delete"});
}

std::string Tokens::text(Span span) const {
  if (span.empty()) return {};
  const size_t start = (*this)[span.begin].offset;
  return source_.substr(start, (*this)[span.end - 1].end() - start);
}

size_t Tokens::after_type_arguments(size_t index) const {
  if (is_python() || word(index) != "<") return index;
  size_t depth = 0;
  for (size_t i = index;; i = after(i)) {
    const Token& token = (*this)[i];
    if (is(i, {">", ">>", ">>>"})) {
      if (token.text.size() >= depth) return token.text.size() == depth ? i + 1 : index;
      depth -= token.text.size();
    } else if (token.text == "<") {
      ++depth;
    } else if (!is_name(i) && token.kind != Token::Kind::kNumber &&
               !is(i, {",", "::", ".", "*", "&", "(", "[", "+", "-", "?"})) {
      return index;
    }
  }
}

size_t Tokens::find(Span span, Words words) const {
  for (size_t i = span.begin; i < span.end; i = after(i)) {
    if (is(i, words)) return i;
  }
  return span.end;
}

bool Tokens::has(Span span, Words words) const {
  for (size_t i = span.begin; i < span.end; ++i) {
    if (is(i, words)) return true;
  }
  return false;
}

std::vector<Span> Tokens::split(Span span, Words separators) const {
  std::vector<Span> pieces{{span.begin, span.end}};
  for (size_t i = span.begin; i < span.end; i = after(i)) {
    // `f(a < b, c > d)` holds two comparisons, and `pair<int, int>(a, b)` none.
    const size_t past_type = after_type_arguments(i);
    if (past_type > i && past_type < span.end && is(past_type, {"(", "{", "::", "["})) i = past_type - 1;
    if (!is(i, separators)) continue;
    pieces.back().end = i;
    pieces.push_back({i + 1, span.end});
  }
  return pieces;
}

}  // namespace prejudge::syntax
