#include "grader/syntax/terms.h"

namespace prejudge::syntax {
namespace {

/// A longer expression is a table of data.
constexpr size_t kMaxTokens = 400;

class TermReader {
 public:
  explicit TermReader(const Tokens& tokens) : tokens_(tokens) {}

  /// Outside brackets, Python's `=` binds less than its commas.
  Term read_outermost(Span span) const {
    const size_t sign = tokens_.find(span, {"=", "+=", "-="});
    if (!tokens_.is_python() || sign == span.end) return read(span);
    return {Term::Kind::kBinary,
            span,
            Binding::kAssignment,
            {sign, sign + 1},
            {read({span.begin, sign}), read_outermost({sign + 1, span.end})}};
  }

 private:
  Term read(Span span) const {
    if (span.empty()) return {.span = span};
    if (tokens_.is_python() && tokens_.find(span, {"for"}) < span.end) return read_comprehension(span);
    if (std::optional<Term> list = read_list(span, {","})) return *list;
    if (std::optional<Term> list = tokens_.is_python() ? read_list(span, {":"}) : std::nullopt) return *list;
    const Term loosest = find_loosest(span);
    if (loosest.binding == Binding::kChoice) return read_choice(span, loosest.sign.begin);
    const Term prefix = find_prefix(span);
    if (prefix.binding < loosest.binding) return with_operands(prefix, {{prefix.sign.end, span.end}});
    if (loosest.kind == Term::Kind::kOther) return read_whole(span);
    return with_operands(loosest, {{span.begin, loosest.sign.begin}, {loosest.sign.end, span.end}});
  }

  Term with_operands(Term term, const std::vector<Span>& operands) const {
    for (const Span operand : operands) term.operands.push_back(read(operand));
    return term;
  }

  std::optional<Term> read_list(Span span, Words separators) const {
    const std::vector<Span> items = tokens_.split(span, separators);
    if (items.size() < 2) return std::nullopt;
    return with_operands({Term::Kind::kList, span, Binding::kList, {items[0].end, items[0].end + 1}}, items);
  }

  Term read_comprehension(Span span) const {
    const std::vector<Span> clauses = tokens_.split(span, {"for"});
    std::vector<Span> operands{clauses[0]};
    for (const Span clause : std::span(clauses).subspan(1)) {
      const Span source{tokens_.find(clause, {"in"}) + 1, clause.end};
      for (const Span piece : tokens_.split(source, {"if"})) operands.push_back(piece);
    }
    return with_operands({Term::Kind::kComprehension, span, Binding::kList}, operands);
  }

  Term read_choice(Span span, size_t first) const {
    const size_t second = tokens_.find({first, span.end}, {":", "else"});
    if (second == span.end) return {.span = span};
    return with_operands({Term::Kind::kChoice, span, Binding::kChoice, {first, first + 1}},
                         {{span.begin, first}, {first + 1, second}, {second + 1, span.end}});
  }

  bool is_cast(size_t open) const {
    const Span type = Span{open, tokens_.after(open)}.inside();
    if (tokens_.is_python() || tokens_.word(open) != "(" || type.empty()) return false;
    for (size_t i = type.begin; i < type.end; ++i) {
      if (!is_number_type(tokens_.word(i))) return false;
    }
    return !tokens_.is_name(open - 1);
  }

  Term find_prefix(Span span) const {
    const size_t first = span.begin;
    const Span sign{first, tokens_.after(first)};
    if (sign.end >= span.end) return {};
    if (tokens_.is_python() && tokens_.is(first, {"not"}))
      return {Term::Kind::kPrefix, span, Binding::kPythonNot, sign};
    if (!is_cast(first) && !tokens_.is(first, {"-", "+", "!", "~", "*", "&", "++", "--", "not"})) return {};
    return {Term::Kind::kPrefix, span, Binding::kPrefix, sign};
  }

  /// The index after `max<long>` or `new ArrayList<>`, where they start at `name`.
  size_t after_name(size_t name, Span span) const {
    const size_t past = tokens_.after_type_arguments(name + 1);
    return past < span.end && tokens_.is(past, {"(", "{", "::", "["}) ? past : name + 1;
  }

  Term find_loosest(Span span) const {
    Term loosest;
    bool follows_operand = false;
    for (size_t i = span.begin; i < span.end;) {
      const bool has_two_words =
          tokens_.is_python() && tokens_.is(i, {"not", "is"}) && tokens_.is(i + 1, {"in", "not"});
      const Span sign{i, i + (has_two_words ? 2 : 1)};
      const std::optional<Binding> binding =
          binding_of(has_two_words ? "in" : tokens_.word(i), tokens_.grammar());
      if (follows_operand && binding && sign.end < span.end) {
        const bool groups_rightward = *binding <= Binding::kChoice || *binding == Binding::kPower;
        // What stands between `?` and `:` belongs to the choice, whatever it is.
        const bool is_looser = *binding < loosest.binding && loosest.binding != Binding::kChoice;
        if (is_looser || (*binding == loosest.binding && !groups_rightward))
          loosest = {Term::Kind::kBinary, span, *binding, sign};
        follows_operand = false;
        i = sign.end;
        continue;
      }
      const Token::Kind kind = tokens_[i].kind;
      if (!tokens_.is(i, {"++", "--"})) {
        follows_operand = tokens_.is_name(i) || kind == Token::Kind::kNumber ||
                          kind == Token::Kind::kString || (tokens_.is(i, {"(", "[", "{"}) && !is_cast(i));
      }
      i = tokens_.is_name(i) ? after_name(i, span) : tokens_.after(i);
    }
    return loosest;
  }

  Term read_single(Span span) const {
    const Token::Kind kind = tokens_[span.begin].kind;
    if (kind == Token::Kind::kNumber) return {Term::Kind::kNumber, span};
    if (kind == Token::Kind::kString) return {Term::Kind::kString, span};
    return {tokens_.is_name(span.begin) ? Term::Kind::kName : Term::Kind::kOther, span};
  }

  /// One without any operator outside its brackets, unless that comes last.
  Term read_whole(Span span) const {
    if (span.size() == 1) return read_single(span);
    const size_t last = span.end - 1;
    if (tokens_.is(last, {"++", "--"}))
      return with_operands({Term::Kind::kPostfix, span, Binding::kWhole, {last, span.end}},
                           {{span.begin, last}});
    if (tokens_.is(last - 1, {".", "::"}) || (tokens_.is(last - 1, {"->"}) && !tokens_.is_java()))
      return with_operands({Term::Kind::kMember, span, Binding::kWhole, {last, span.end}},
                           {{span.begin, last - 1}});
    const Span brackets{tokens_[last].partner, span.end};
    if (brackets.begin == last || brackets.begin < span.begin) return {.span = span};
    if (brackets.begin == span.begin) return with_operands({Term::Kind::kGroup, span}, {brackets.inside()});
    return with_operands({tokens_.is(last, {"]"}) ? Term::Kind::kIndex : Term::Kind::kCall, span},
                         {{span.begin, brackets.begin}, brackets.inside()});
  }

  const Tokens& tokens_;
};

}  // namespace

Term read_term(const Tokens& tokens, Span span) {
  return span.size() > kMaxTokens ? Term{.span = span} : TermReader(tokens).read_outermost(span);
}

std::optional<Binding> binding_of(std::string_view sign, Grammar grammar) {
  const bool is_python = grammar == Grammar::kPython;
  if (is_one_of(sign, {"==", "!="})) return is_python ? Binding::kPythonComparison : Binding::kEquality;
  if (is_one_of(sign, {"<", "<=", ">", ">="}))
    return is_python ? Binding::kPythonComparison : Binding::kOrder;
  if (is_python && is_one_of(sign, {"in", "is"})) return Binding::kPythonComparison;
  if (sign.ends_with('=') || (sign == "->" && grammar == Grammar::kJava)) return Binding::kAssignment;
  if (is_one_of(sign, {"?", "if"})) return Binding::kChoice;
  if (is_one_of(sign, {"||", "or"})) return Binding::kOr;
  if (is_one_of(sign, {"&&", "and"})) return Binding::kAnd;
  if (sign == "|") return Binding::kBitOr;
  if (sign == "^") return Binding::kBitXor;
  if (sign == "&") return Binding::kBitAnd;
  if (is_one_of(sign, {"<<", ">>", ">>>"})) return Binding::kShift;
  if (is_one_of(sign, {"+", "-"})) return Binding::kSum;
  if (is_one_of(sign, {"*", "/", "//", "%"})) return Binding::kProduct;
  if (sign == "**") return Binding::kPower;
  return std::nullopt;
}

bool is_number_type(std::string_view word) {
  return is_one_of(word, {"int",      "long",   "short",  "char",    "byte",    "unsigned", "signed",
                          "float",    "double", "size_t", "int32_t", "int64_t", "uint32_t", "uint64_t",
                          "__int128", "ll",     "LL",     "ull",     "ld",      "i64"});
}

}  // namespace prejudge::syntax
