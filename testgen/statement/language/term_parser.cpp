#include "testgen/statement/language/term_parser.h"

namespace prejudge::statement {
namespace {

/// Each of its functions either reads a term, or leaves the place as it was.
class TermParser {
 public:
  using Result = std::optional<Term>;

  TermParser(std::span<const Lexeme> lexemes, size_t first) : lexemes_(lexemes), next_(first) {}

  size_t place() const { return next_; }

  Result sum() {
    Result left = product();
    while (left) {
      const size_t start = next_;
      const std::string sign = peek().text;
      Result right = take("+") || take("-") ? product() : std::nullopt;
      if (!right) return back_to(start, std::move(left));
      left = Term::operation(sign, std::move(*left), std::move(*right));
    }
    return left;
  }

 private:
  const Lexeme& peek() const {
    static const Lexeme end;
    return next_ < lexemes_.size() ? lexemes_[next_] : end;
  }

  bool take(std::string_view mark) {
    if (!peek().is_mark(mark)) return false;
    ++next_;
    return true;
  }

  Result back_to(size_t start, Result result = std::nullopt) {
    next_ = start;
    return result;
  }

  Result product() {
    Result left = signed_power();
    while (left) {
      const size_t start = next_;
      std::string sign = "*";
      Result right;
      if (take("·") || take("/")) {
        if (lexemes_[start].text == "/") sign = "/";
        right = signed_power();
      } else if (peek().text == "mod" || peek().is_mark("%")) {
        ++next_;
        sign = "%";
        right = power();
      } else {
        right = adjacent_factor(*left);
      }
      if (!right) return back_to(start, std::move(left));
      left = Term::operation(sign, std::move(*left), std::move(*right));
    }
    return left;
  }

  /// As in 2n and n(n-1). But s_1s_2 is two letters of a string.
  Result adjacent_factor(const Term& left) {
    const Lexeme& next = peek();
    const bool is_same_series = left.is(Term::Kind::kName) && !left.parts.empty() && left.text == next.text;
    const bool may_be_factor = next.kind == Lexeme::Kind::kName || next.is_mark("(");
    if (next.follows_space || !may_be_factor || is_same_series) return std::nullopt;
    Result right = power();
    return right && right->is(Term::Kind::kTuple) ? std::nullopt : right;
  }

  Result signed_power() {
    const size_t start = next_;
    if (!take("-")) return power();
    Result operand = power();
    if (!operand) return back_to(start);
    return Term::operation("-", Term::number(0), std::move(*operand));
  }

  Result power() {
    Result base = atom();
    const size_t start = next_;
    if (!base || !take("^")) return base;
    const bool is_negative = take("-");
    Result exponent = atom();
    if (!exponent) return back_to(start, std::move(base));
    if (is_negative) exponent = Term::operation("-", Term::number(0), std::move(*exponent));
    return Term::operation("^", std::move(*base), std::move(*exponent));
  }

  Result atom() {
    constexpr int kMostAtoms = 200;
    const size_t start = next_;
    if (++atoms_ > kMostAtoms) return std::nullopt;
    Result result = std::nullopt;
    if (peek().kind == Lexeme::Kind::kNumber) result = Term{Term::Kind::kNumber, lexemes_[next_++].text};
    if (!result && peek().kind == Lexeme::Kind::kName) result = name_or_call();
    if (!result) result = bracketed();
    return result ? result : back_to(start);
  }

  Result bracketed() {
    if (take("Σ")) return total();
    if (take("|")) {
      Result inner = sum();
      return inner && take("|") ? Result(Term::call("abs", {std::move(*inner)})) : std::nullopt;
    }
    const std::string open = peek().text;
    std::optional<std::vector<Term>> items = items_in_brackets();
    if (!items) return std::nullopt;
    if (items->size() == 1 && open != "[") return std::move(items->front());
    if (open == "(") return Term{.kind = Term::Kind::kTuple, .parts = std::move(*items)};
    return Term::call(open == "{" ? "set" : "interval", std::move(*items));
  }

  std::optional<std::vector<Term>> items_in_brackets() {
    const size_t bracket = std::string_view("({[").find(peek().text);
    if (peek().kind != Lexeme::Kind::kMark || peek().text.size() != 1 || bracket == std::string_view::npos)
      return std::nullopt;
    ++next_;
    std::vector<Term> items;
    do {
      Result next = item();
      if (!next) return std::nullopt;
      items.push_back(std::move(*next));
    } while (take(",") || take(";"));
    if (!take(std::string_view(")}]").substr(bracket, 1))) return std::nullopt;
    return items;
  }

  Result item() {
    if (take("…")) return Term{Term::Kind::kEllipsis};
    if (peek().kind == Lexeme::Kind::kLiteral) return Term{Term::Kind::kLiteral, lexemes_[next_++].text};
    return sum();
  }

  /// The limits of a Σ are taken to cover all of its series.
  Result total() {
    while (take("_") || take("^")) {
      for (int depth = 0; next_ < lexemes_.size();) {
        depth += (peek().is_mark("{") ? 1 : 0) - (peek().is_mark("}") ? 1 : 0);
        ++next_;
        if (depth <= 0) break;
      }
    }
    Result summand = product();
    return summand ? Result(Term::call("total", {std::move(*summand)})) : std::nullopt;
  }

  Result name_or_call() {
    Term name{Term::Kind::kName, lexemes_[next_++].text};
    const size_t start = next_;
    const bool is_function = name.text.size() > 2 && name.text == lower_case(name.text);
    if (is_function && take("(") && take(")")) return Term::call(name.text, {});
    next_ = start;
    const bool has_brackets =
        is_function ? !peek().is_mark("[") : peek().is_mark("[") && !peek().follows_space;
    const bool has_index = take("_") || (has_brackets && !is_function);
    if (!has_index && peek().kind == Lexeme::Kind::kNumber && !peek().follows_space) {
      name.parts = {Term{Term::Kind::kNumber, lexemes_[next_++].text}};
    } else if (has_index && peek().kind != Lexeme::Kind::kMark) {
      const bool is_number = peek().kind == Lexeme::Kind::kNumber;
      name.parts = {Term{is_number ? Term::Kind::kNumber : Term::Kind::kName, lexemes_[next_++].text}};
    } else if (has_index || has_brackets) {
      std::optional<std::vector<Term>> items = items_in_brackets();
      if (!items) return back_to(start, std::move(name));
      if (!has_index) return Term::call(name.text == "len" ? "abs" : name.text, std::move(*items));
      name.parts = std::move(*items);
    }
    return name;
  }

  std::span<const Lexeme> lexemes_;
  size_t next_;
  int atoms_ = 0;
};

}  // namespace

std::optional<ParsedTerm> parse_term(std::span<const Lexeme> lexemes, size_t first) {
  TermParser parser(lexemes, first);
  std::optional<Term> term = parser.sum();
  if (!term) return std::nullopt;
  return ParsedTerm{std::move(*term), parser.place()};
}

}  // namespace prejudge::statement
