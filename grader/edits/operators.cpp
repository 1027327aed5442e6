// Edits that change an operator, swap its operands or take one away.
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

using Kind = Term::Kind;
using Use = Place::Use;

struct Confusion {
  /// Any of these may stand where another was meant.
  std::vector<std::string_view> signs;
  double cost;
};

const std::vector<Confusion> kConfusions{
    {{"<", "<="}, cost::kPlain},
    {{">", ">="}, cost::kPlain},
    {{"+", "-"}, cost::kCommon},
    {{"+=", "-=", "="}, cost::kCommon},
    {{"==", "!="}, cost::kCommon},
    {{"/", "//"}, cost::kCommon},
    {{"/=", "//="}, cost::kCommon},
    {{"&&", "||"}, cost::kCommon},
    {{"and", "or"}, cost::kCommon},
    {{"in", "not in"}, cost::kCommon},
    {{"++", "--"}, cost::kCommon},
    {{"<", "<=", ">", ">=", "==", "!="}, cost::kFair},
    {{"&", "|", "^"}, cost::kFair},
    {{"<<", ">>"}, cost::kFair},
    {{"+", "-", "*", "/", "//", "%"}, cost::kRare},
    {{"*", "**"}, cost::kRare},
    {{"^", "**"}, cost::kRare},
    {{"=", "+=", "*=", "/=", "//=", "%="}, cost::kRare},
    {{"=", "|=", "&=", "^="}, cost::kContrived},
};

bool is_in_language(std::string_view sign, const Tokens& tokens) {
  return tokens.is_python() || !is_one_of(sign, {"//", "//=", "**"});
}

void change_sign(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  const std::string sign = tokens.text(term.sign);
  const Term& first = term.operands[0];
  if (sign == "=" && (first.kind == Kind::kList || !proposals.may_be_number(first))) return;
  for (const Confusion& confusion : kConfusions) {
    if (!has_item(confusion.signs, sign)) continue;
    for (const std::string_view other : confusion.signs) {
      if (is_in_language(other, tokens)) proposals.replace(term.sign, std::string(other), confusion.cost);
    }
  }
  if (sign == "==" && place.use == Use::kDiscarded) proposals.replace(term.sign, "=", cost::kPlain);
  if (sign == "=" && place.use == Use::kCondition) proposals.replace(term.sign, "==", cost::kPlain);
  if (sign == "==" && tokens.is_java() && !proposals.may_be_number(first) &&
      first.binding == Binding::kWhole) {
    proposals.replace(
        term.span, fmt::format("{}.equals({})", tokens.text(first.span), tokens.text(term.operands[1].span)),
        cost::kCommon);
  }
}

/// `a + b / 2` where `(a + b) / 2` was meant, and the reverse.
void regroup(Proposals& proposals, const Term& term) {
  const Term& left = term.operands[0];
  const Term& right = term.operands[1];
  if (right.kind == Kind::kBinary && right.binding > term.binding && right.is_logical() == term.is_logical())
    proposals.wrap({left.span.begin, right.operands[0].span.end}, "(", ")", cost::kFair);
  if (left.kind == Kind::kBinary && left.is_logical() == term.is_logical())
    proposals.wrap({left.operands[1].span.begin, right.span.end}, "(", ")", cost::kRare);
}

/// `a - b + c / 2` where `(a - b + c) / 2` was meant, `a / b * c` for `a / (b * c)`, and brackets too many.
void move_brackets(Proposals& proposals, const Term& term) {
  const Term* first = &term.operands[1];
  while (first->kind == Kind::kBinary && first->binding > term.binding && !first->is_comparison()) {
    first = &first->operands[0];
    proposals.wrap({term.span.begin, first->span.end}, "(", ")", cost::kRare);
  }
  for (const Term* inner = &term.operands[0]; inner->kind == Kind::kBinary && inner->binding == term.binding;
       inner = &inner->operands[0])
    proposals.wrap({inner->operands[1].span.begin, term.span.end}, "(", ")", cost::kRare);
  const Term& left = term.operands[0];
  const bool is_cast = left.kind == Kind::kPrefix && proposals.tokens.is(left.sign.begin, {"("});
  if (is_cast) proposals.wrap({left.operands[0].span.begin, term.span.end}, "(", ")", cost::kFair);
  for (const Term& operand : term.operands) {
    const bool is_bracketed = operand.kind == Kind::kGroup && proposals.tokens.is(operand.span.begin, {"("});
    if (is_bracketed && operand.operands[0].kind == Kind::kBinary &&
        operand.operands[0].binding <= term.binding)
      proposals.replace(operand.span, proposals.tokens.text(operand.span.inside()), cost::kRare);
  }
}

/// Another variable, and with it the other kind of bound.
void rewrite_comparison(Proposals& proposals, const Term& term) {
  constexpr size_t kMostInComparison = 4;
  static const std::map<std::string_view, std::string> other_bounds{
      {"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}};
  const auto other_bound = other_bounds.find(proposals.tokens.word(term.sign.begin));
  if (other_bound == other_bounds.end()) return;
  for (const Term& side : term.operands) {
    if (side.kind != Kind::kName) continue;
    size_t rank = 0;
    for (const Declared* variable : proposals.variables_near(side.span.begin)) {
      if (variable->family != kNumberFamily || proposals.tokens.has(term.span, {variable->name})) continue;
      if (++rank > kMostInComparison) break;
      proposals.add({proposals.over(side.span, std::string(variable->name)),
                     proposals.over(term.sign, other_bound->second)},
                    cost::kRare + 1);
    }
  }
}

void edit_binary(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  const Term& left = term.operands[0];
  const Term& right = term.operands[1];
  if (term.binding == Binding::kShift && place.use == Use::kDiscarded) {
    if (tokens.is(term.sign.begin, {"<<"})) proposals.reduce(term, left, place, cost::kFair);
    return;
  }
  if (!proposals.needs_its_assignment(left.span.begin)) change_sign(proposals, term, place);
  if (term.binding == Binding::kAssignment) return;
  if (tokens.is(term.sign.begin, {"-", "/", "//", "%", "**", "<<"}))
    proposals.swap(left.span, right.span, cost::kFair);
  if (term.is_comparison()) return rewrite_comparison(proposals, term);
  if (!term.is_logical()) move_brackets(proposals, term);
  const bool is_offset = term.binding == Binding::kSum && right.kind == Kind::kNumber;
  proposals.reduce(term, left, place, is_offset ? cost::kCommon - 0.5 : cost::kFair);
  proposals.reduce(term, right, place, term.is_logical() ? cost::kFair : cost::kRare);
  regroup(proposals, term);
  if (tokens.is(term.sign.begin, {"^"}) && tokens.is(right.span.begin, {"2"}) &&
      left.binding == Binding::kWhole) {
    const Span square{term.sign.begin, right.span.begin + 1};
    proposals.replace(square, "* " + tokens.text(left.span), cost::kCommon);
  }
  if (tokens.is_python() || !tokens.is(term.sign.begin, {"/"}) || left.binding < Binding::kPrefix) return;
  proposals.wrap(left.span, "(double)", "", cost::kFair);
}

void edit_list(Proposals& proposals, const Term& term) {
  constexpr size_t kMostSwapped = 6;
  const std::vector<Term>& items = term.operands;
  if (!proposals.tokens.is(term.sign.begin, {","})) return;
  for (size_t i = 1; i < items.size(); ++i) {
    if (items[i].span.empty() || items[i - 1].span.empty()) continue;
    if (items.size() <= kMostSwapped) proposals.swap(items[i - 1].span, items[i].span, cost::kFair);
    if (!proposals.tokens.is_python()) continue;
    const Tokens& tokens = proposals.tokens;
    proposals.add({{tokens[items[i - 1].span.end - 1].end(), tokens[items[i].span.end - 1].end(), ""}},
                  cost::kRare);
    proposals.add({{tokens[items[i - 1].span.begin].offset, tokens[items[i].span.begin].offset, ""}},
                  cost::kRare);
  }
}

/// Takes a call away, and leaves its argument or its object.
void unwrap_call(Proposals& proposals, const Term& term, const Place& place) {
  const Term& callee = term.operands[0];
  const Term& inside = term.operands[1];
  if (place.use == Use::kDiscarded || place.use == Use::kTarget) return;
  const bool keeps_type =
      proposals.tokens.is(callee.span.end - 1, {"abs", "min", "max", "round", "floor", "ceil"});
  if (!keeps_type && !proposals.tokens.is_python()) return;
  if (callee.kind == Kind::kMember && !keeps_type)
    proposals.reduce(term, callee.operands[0], place, cost::kRare);
  if (inside.kind != Kind::kList) return proposals.reduce(term, inside, place, cost::kRare);
  for (const Term& argument : inside.operands) {
    if (keeps_type) proposals.reduce(term, argument, place, cost::kRare);
  }
}

}  // namespace

void propose_repeated_signs(Proposals& proposals, Span part) {
  const Tokens& tokens = proposals.tokens;
  // In C++ and Java, these may be a stream's or a type's.
  if (!tokens.is_python() && tokens.has(part, {"cin", "cout", "new"})) return;
  for (const Confusion& confusion : kConfusions) {
    if (confusion.cost > cost::kFair) continue;
    for (const std::string_view sign : confusion.signs) {
      for (const std::string_view other : confusion.signs) {
        if (sign != "=" && sign != "in" && is_in_language(other, tokens))
          proposals.replace_each(part, sign, std::string(other), confusion.cost + 0.5);
      }
    }
  }
}

void propose_operators(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  if (term.kind == Kind::kBinary) edit_binary(proposals, term, place);
  if (term.kind == Kind::kList) edit_list(proposals, term);
  if (term.kind == Kind::kCall) unwrap_call(proposals, term, place);
  if (term.kind == Kind::kChoice)
    proposals.swap(term.operands[tokens.is_python() ? 0 : 1].span, term.operands[2].span, cost::kFair);
  if (term.kind == Kind::kIndex && term.operands[0].kind == Kind::kIndex)
    proposals.swap(term.operands[0].operands[1].span, term.operands[1].span, cost::kFair);
  if (term.kind != Kind::kPrefix && term.kind != Kind::kPostfix) return;
  const std::string operand = tokens.text(term.operands[0].span);
  const std::string sign = tokens.text(term.sign);
  if (sign == "++" || sign == "--") {
    change_sign(proposals, term, place);
    if (place.use != Use::kDiscarded)
      proposals.replace(term.span, term.kind == Kind::kPrefix ? operand + sign : sign + operand, cost::kFair);
  } else if (sign != "&") {
    proposals.reduce(term, term.operands[0], place, cost::kCommon + 0.5);
  }
  if (sign == "(int)")
    proposals.replace(term.sign, tokens.is_java() ? "(long)" : "(long long)", cost::kCommon);
  if (sign == "(float)") proposals.replace(term.sign, "(double)", cost::kCommon);
}

}  // namespace prejudge::syntax
