// Goes through an expression, and works out what each of its terms is there for.
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

using Kind = Term::Kind;
using Use = Place::Use;

class TermWalker {
 public:
  TermWalker(const Tokens& tokens, const TermVisitor& visitor) : tokens_(tokens), visitor_(visitor) {}

  void visit(const Term& term, const Place& place) {
    visitor_(term, place);
    if (term.kind == Kind::kBinary) {
      visit_sides(term, place);
    } else {
      for (size_t i = 0; i < term.operands.size(); ++i) visit(term.operands[i], place_within(term, place, i));
    }
  }

 private:
  bool is_stream(const Term& term, std::string_view sign) const {
    return tokens_.is(term.span.begin, {"cin", "cout", "cerr", "std"}) &&
           tokens_.word(term.sign.begin) == sign;
  }

  void visit_sides(const Term& term, const Place& place) {
    Place left{Use::kOperand, term.binding};
    Place right{Use::kOperand, tighter_than(term.binding)};
    if (term.binding == Binding::kAssignment) {
      left.use = Use::kTarget;
      right = {Use::kValue, Binding::kList, true};
      // It is the name of an argument.
      if (tokens_.is_python() && place.use == Use::kValue && !place.is_result)
        return visit(term.operands[1], {});
    } else if (term.is_logical()) {
      left.use = right.use = Use::kCondition;
    } else if (term.is_comparison()) {
      left.use = right.use = Use::kValue;
    } else if (is_stream(term, "<<")) {
      left.use = Use::kDiscarded;
      right = {Use::kValue, right.floor, true};
    } else if (is_stream(term, ">>")) {
      left.use = Use::kDiscarded;
      right.use = Use::kTarget;
    }
    visit(term.operands[0], left);
    visit(term.operands[1], right);
  }

  Place place_within(const Term& term, const Place& place, size_t operand) const {
    const size_t sign = term.sign.begin;
    switch (term.kind) {
      case Kind::kPrefix:
      case Kind::kPostfix:
        if (tokens_.is(sign, {"!", "not"})) return {Use::kCondition, term.binding};
        return {tokens_.is(sign, {"++", "--", "&"}) ? Use::kTarget : Use::kOperand, Binding::kPrefix};
      case Kind::kChoice:
        if (operand == (tokens_.is_python() ? 1 : 0)) return {Use::kCondition, Binding::kOr};
        return {Use::kValue, Binding::kOr, place.is_result};
      case Kind::kList:
        return {place.use == Use::kOperand ? Use::kValue : place.use, Binding::kAssignment, place.is_result};
      case Kind::kComprehension:
        return {tokens_.is(term.operands[operand].span.begin - 1, {"if"}) ? Use::kCondition : Use::kValue,
                Binding::kOr};
      case Kind::kGroup:
        return {place.use == Use::kTarget || place.use == Use::kCondition ? place.use : Use::kValue};
      case Kind::kCall:
        if (operand == 1)
          return {.is_result = tokens_.is(term.operands[0].span.end - 1, {"print", "println", "printf"})};
        return {Use::kObject, Binding::kWhole};
      default:
        return operand == 0 ? Place{Use::kObject, Binding::kWhole} : Place{};
    }
  }

  const Tokens& tokens_;
  const TermVisitor& visitor_;
};

Span without_return(const Tokens& tokens, Span span) {
  return {tokens.is(span.begin, {"return"}) ? span.begin + 1 : span.begin, span.end};
}

}  // namespace

void for_each_term(const Tokens& tokens, const Part& part, const TermVisitor& visitor) {
  Place place{Use::kDiscarded};
  if (part.role == Part::Role::kCondition) place.use = Use::kCondition;
  if (part.role == Part::Role::kValue) place = {Use::kValue, Binding::kAssignment, true};
  if (tokens.is(part.span.begin, {"return"})) place = {Use::kValue, Binding::kList, true};
  TermWalker(tokens, visitor).visit(read_term(tokens, without_return(tokens, part.span)), place);
}

void propose_for_part(Proposals& proposals, const Part& part) {
  for_each_term(proposals.tokens, part, [&](const Term& term, const Place& place) {
    if (term.kind == Kind::kName || term.kind == Kind::kMember) propose_names(proposals, term, place);
    if (term.kind == Kind::kNumber) propose_numbers(proposals, term, place);
    if (term.kind == Kind::kString) propose_strings(proposals, term.span.begin);
    propose_operators(proposals, term, place);
    propose_additions(proposals, term, place);
  });
  const Span span = without_return(proposals.tokens, part.span);
  propose_renamings(proposals, span);
  propose_repeated_signs(proposals, span);
  propose_repeated_numbers(proposals, span);
}

}  // namespace prejudge::syntax
