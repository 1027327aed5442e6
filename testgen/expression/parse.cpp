#include "testgen/expression/expression.h"

namespace prejudge {
namespace {

using Operators = std::initializer_list<std::pair<std::string_view, Op>>;

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}

/// What to write in place of `rest`, where it begins as another language would.
std::string_view advice_on(std::string_view rest) {
  if (rest.starts_with(',') || rest.starts_with('_')) return "; write a number without separators, or as 2e9";
  if (rest.starts_with('=')) return "; compare with ==";
  if (contains("&|!", rest.substr(0, 1))) return "; write 'and', 'or' and 'not' as words";
  return "";
}

}  // namespace

/// No word is reserved. `and` and `or` are operators only where an operator can stand, and a function's name
/// only before a '('.
class ExpressionParser {
 public:
  ExpressionParser(const Strings& names, Expression& result)
      : text_(result.text_),
        rest_(text_),
        names_(names),
        steps_(result.steps_),
        comparisons_(result.comparisons_) {}

  void parse() {
    disjunction();
    if (!trim(rest_).empty()) fail_here();
  }

 private:
  [[noreturn]] void fail_here() const {
    const std::string_view rest = trim(rest_);
    if (rest.empty()) throw UsageError("'{}' ends too soon", text_);
    throw UsageError("unexpected '{}' in '{}'{}", rest, text_, advice_on(rest));
  }

  bool take(std::string_view token) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(token)) return false;
    const bool word_goes_on =
        is_in_name(token[0]) && rest_.size() > token.size() && is_in_name(rest_[token.size()]);
    if (word_goes_on) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::optional<Op> take_one_of(Operators operators) {
    for (const auto& [token, op] : operators) {
      if (take(token)) return op;
    }
    return std::nullopt;
  }

  template <class Belongs>
  std::string_view take_while(Belongs belongs) {
    rest_ = trim(rest_);
    const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
    rest_.remove_prefix(word.size());
    return word;
  }

  /// Operands with operators between them, which bind from the left.
  void chain(void (ExpressionParser::*operand)(), Operators operators) {
    (this->*operand)();
    while (const std::optional<Op> op = take_one_of(operators)) {
      (this->*operand)();
      steps_.push_back({*op});
    }
  }

  void disjunction() { chain(&ExpressionParser::conjunction, {{"or", Op::kOr}}); }
  void conjunction() { chain(&ExpressionParser::negation, {{"and", Op::kAnd}}); }
  void sum() { chain(&ExpressionParser::product, {{"+", Op::kAdd}, {"-", Op::kSubtract}}); }
  void product() {
    chain(&ExpressionParser::factor, {{"*", Op::kMultiply}, {"/", Op::kDivide}, {"%", Op::kRemainder}});
  }

  bool take_not() {
    const std::string_view before = rest_;
    if (!take("not")) return false;
    const std::string_view after = rest_;
    const bool operator_follows =
        take("and") || take("or") || rest_.empty() || !(is_in_name(rest_[0]) || rest_[0] == '(');
    const bool is_variable = operator_follows && is_among("not", names_);
    rest_ = is_variable ? before : after;
    return !is_variable;
  }

  void negation() {
    if (!take_not()) return comparison();
    negation();
    steps_.insert(steps_.end(), {{Op::kNumber, 0}, {Op::kEqual}});
  }

  /// a < b < c is a < b and b < c.
  void comparison() {
    constexpr size_t kMostSteps = 2000;
    size_t first = steps_.size();
    sum();
    std::vector<Expression::Step> middle;
    while (const std::optional<Op> op = take_one_of({{"<=", Op::kAtMost},
                                                     {">=", Op::kAtLeast},
                                                     {"==", Op::kEqual},
                                                     {"!=", Op::kUnequal},
                                                     {"<", Op::kLess},
                                                     {">", Op::kGreater}})) {
      const bool is_chained = !middle.empty();
      if (is_chained) first = steps_.size();
      extend(steps_, middle);
      const auto right = std::ssize(steps_);
      sum();
      middle.assign(steps_.begin() + right, steps_.end());
      comparisons_.push_back({first, steps_.size()});
      steps_.push_back({*op});
      if (is_chained) steps_.push_back({Op::kAnd});
      if (steps_.size() > kMostSteps) throw UsageError("'{}' nests too many comparisons", text_);
    }
  }

  void factor() {
    if (take("-")) {
      steps_.push_back({Op::kNumber, 0});
      factor();
      steps_.push_back({Op::kSubtract});
      return;
    }
    atom();
    if (!take("^")) return;
    factor();
    steps_.push_back({Op::kPower});
  }

  void atom() {
    if (take("(")) {
      disjunction();
      if (!take(")")) fail_here();
      return;
    }
    if (!rest_.empty() && is_digit(rest_[0])) return number();
    const std::string_view name = take_while(is_in_name);
    if (name.empty()) fail_here();
    if (take("(")) return call(name);
    if (!add_slot(name)) fail_unknown(name);
  }

  void number() {
    const std::string_view digits =
        take_while([](char c) { return is_digit(c) || c == '.' || to_lower(c) == 'e'; });
    const std::optional<Wide> value = parse_scaled(digits, 0);
    if (!value)
      throw UsageError("'{}' is not a whole number of up to 30 digits", text_.size() < 20 ? text_ : digits);
    steps_.push_back({Op::kNumber, *value});
  }

  /// Such as sum(a), which has a slot of its own.
  bool take_total(std::string_view function) {
    const std::string_view before = rest_;
    const std::string_view name = take_while(is_in_name);
    if (take(")") && add_slot(fmt::format("{}({})", function, name))) return true;
    rest_ = before;
    if (function == "len")
      throw UsageError("len takes an array or a string that is known at this point, not '{}'", name);
    if (function == "sum")
      throw UsageError("sum takes an array of whole numbers that is known at this point, not '{}'", name);
    return false;
  }

  void call(std::string_view function) {
    static const std::map<std::string_view, Op> of_one{
        {"abs", Op::kAbs}, {"sqrt", Op::kRoot}, {"prime", Op::kPrime}};
    if (take_total(function)) return;
    if (function == "min" || function == "max") {
      chain(&ExpressionParser::disjunction, {{",", function == "min" ? Op::kMin : Op::kMax}});
    } else if (of_one.contains(function)) {
      disjunction();
      steps_.insert(steps_.end(), {{Op::kNumber, 0}, {of_one.at(function)}});
    } else {
      throw UsageError("unknown function '{}'; there are min, max, abs, sqrt, prime, len and sum", function);
    }
    if (trim(rest_).empty())
      throw UsageError("'{}' lacks a ')'; inside {{ }} or [ ], an expression with a comma needs quotes",
                       text_);
    if (!take(")")) fail_here();
  }

  bool add_slot(std::string_view name) {
    const auto found = std::ranges::find(names_, name);
    if (found == names_.end()) return false;
    steps_.push_back({Op::kSlot, found - names_.begin()});
    return true;
  }

  [[noreturn]] void fail_unknown(std::string_view name) const {
    Strings totals;
    Strings known;
    for (const std::string& each : names_) {
      if (each.ends_with(fmt::format("({})", name))) totals.push_back(each);
      if (!each.empty() && !each.ends_with(')')) known.push_back(each);
    }
    if (!totals.empty())
      throw UsageError("'{}' is not one whole number; there is {}", name, join(totals, ", "));
    std::string advice = suggestion(name, known);
    if (advice.empty() && !known.empty()) advice = "those are: " + join(known, ", ");
    throw UsageError("'{}' is not a whole number that is known at this point{}{}", name,
                     advice.empty() ? "" : "; ", advice);
  }

  std::string_view text_;
  std::string_view rest_;
  const Strings& names_;
  std::vector<Expression::Step>& steps_;
  std::vector<Expression::Comparison>& comparisons_;
};

Expression Expression::parse(std::string_view text, const Strings& names, std::string place, int decimals) {
  if (text.size() > kMaxLength)
    throw UsageError("an expression may be {} characters long at most", kMaxLength);
  Expression result;
  result.text_ = trim(text);
  if (const std::optional<Wide> plain = parse_scaled(result.text_, decimals)) {
    result.steps_ = {{Op::kNumber, *plain}};
  } else {
    ExpressionParser(names, result).parse();
    for (int i = 0; i < decimals; ++i)
      result.steps_.insert(result.steps_.end(), {{Op::kNumber, 10}, {Op::kMultiply}});
  }
  std::set<size_t> slots;
  for (const Step& step : result.steps_) {
    if (step.op == Op::kSlot) slots.insert(static_cast<size_t>(step.operand));
  }
  result.slots_.assign(slots.begin(), slots.end());
  if (slots.empty()) {
    result.constant_ = result.compute({});
    result.steps_.clear();
    result.comparisons_.clear();
  }
  result.place_ = std::move(place);
  return result;
}

}  // namespace prejudge
