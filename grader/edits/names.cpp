// Edits that put one name in place of another.
#include <cmath>

#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

using Use = Place::Use;

constexpr size_t kMostVariables = 14;

/// Names of the libraries that are taken for each other.
const std::vector<std::vector<std::string_view>> kLookAlikes{
    {"min", "max"},
    {"min_element", "max_element"},
    {"floor", "ceil", "round"},
    {"true", "false"},
    {"True", "False"},
    {"any", "all"},
    {"first", "second"},
    {"front", "back"},
    {"lower_bound", "upper_bound"},
    {"bisect", "bisect_left", "bisect_right"},
    {"floorKey", "lowerKey"},
    {"ceilingKey", "higherKey"},
    {"ceiling", "higher"},
    {"push_back", "push_front"},
    {"pop_back", "pop_front"},
    {"pop", "popleft"},
    {"append", "appendleft"},
    {"addFirst", "addLast"},
    {"pollFirst", "pollLast"},
    {"find", "rfind"},
    {"indexOf", "lastIndexOf"},
    {"keys", "values"},
    {"print", "println"},
    {"next", "nextLine"},
    {"upper", "lower"},
    {"toupper", "tolower"},
    {"toUpperCase", "toLowerCase"},
    {"set", "sorted", "list"},
    {"combinations", "permutations"},
    {"sin", "cos"},
    {"sqrt", "sqrtl"},
    {"sqrtf", "sqrt"},
    {"MAX_VALUE", "MIN_VALUE"},
    {"INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN"},
    {"Integer", "Long"},
};

void replace_look_alike(Proposals& proposals, size_t token) {
  const Tokens& tokens = proposals.tokens;
  if (tokens.is_python() && tokens.is(token, {"print"})) return;
  for (const std::vector<std::string_view>& names : kLookAlikes) {
    if (!has_item(names, tokens.word(token))) continue;
    for (const std::string_view name : names)
      proposals.replace({token, token + 1}, std::string(name), cost::kCommon);
  }
}

/// By another that the source names after the same object.
void replace_member(Proposals& proposals, size_t member) {
  const Tokens& tokens = proposals.tokens;
  if (tokens.is(member + 1, {"(", "."}) || !tokens.is_name(member - 2)) return;
  std::set<std::string_view> others;
  for (size_t i = 2; i < tokens.code().end && others.size() < kMostVariables; ++i) {
    const bool is_alike =
        tokens.word(i - 2) == tokens.word(member - 2) && tokens.word(i - 1) == tokens.word(member - 1);
    if (is_alike && !tokens.is(i + 1, {"(", "."})) others.insert(tokens.word(i));
  }
  for (const std::string_view other : others)
    proposals.replace({member, member + 1}, std::string(other), cost::kFair + 0.5);
}

bool may_stand_for(const Declared& one, const Declared& other) {
  if (one.name == other.name) return false;
  return one.family == other.family || one.family.empty() || other.family.empty();
}

/// Java lets a lambda use only variables that are never assigned again, so no edit may make the first such
/// assignment.
bool is_ever_assigned(const Tokens& tokens, const Declared& variable) {
  for (size_t i = variable.token + 1; i < variable.scope.end; ++i) {
    if (tokens.word(i) == variable.name && tokens.is(i + 1, {"=", "+=", "-=", "*=", "/=", "%=", "++", "--"}))
      return true;
  }
  return false;
}

/// As in `a >= a`, which nobody means.
bool would_face_itself(const Tokens& tokens, size_t token, std::string_view name) {
  const Words signs{"<", "<=", ">", ">=", "==", "!=", "-", "/", "//", "%", "=", "-=", ","};
  const bool follows = tokens.is(token - 1, signs) && tokens.word(token - 2) == name;
  const bool precedes = tokens.is(token + 1, signs) && tokens.word(token + 2) == name;
  const size_t first = follows ? token - 2 : token;
  const Words arithmetic{"+", "-", "*", "/", "//", "%", "[", "."};
  return (follows || precedes) && !tokens.is(first - 1, arithmetic) && !tokens.is(first + 3, arithmetic);
}

/// Those that are named nearby are likelier.
double cost_of_rank(size_t rank) {
  return cost::kFair - 0.5 + std::log2(static_cast<double>(rank + 1)) / 2;
}

std::vector<size_t> mentions_in(const Outline& outline, Span span, const Declared* variable) {
  std::vector<size_t> found;
  for (size_t i = span.begin; i < span.end; ++i) {
    if (outline.tokens.word(i) == variable->name && outline.find_variable(i) == variable) found.push_back(i);
  }
  return found;
}

}  // namespace

void propose_names(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  const size_t token = term.span.end - 1;
  const Declared* variable = proposals.outline.find_variable(token);
  if (variable == nullptr) replace_look_alike(proposals, token);
  if (term.kind == Term::Kind::kMember) replace_member(proposals, token);
  if (variable == nullptr || proposals.needs_its_assignment(token)) return;
  const bool is_target = place.use == Use::kTarget;
  size_t rank = 0;
  for (const Declared* other : proposals.variables_near(token)) {
    if (!may_stand_for(*variable, *other) || rank >= kMostVariables) continue;
    if (is_target && (other->is_constant || (tokens.is_java() && !is_ever_assigned(tokens, *other))))
      continue;
    const double cost = cost_of_rank(rank++) + (is_target ? 0.5 : 0);
    const bool is_odd = would_face_itself(tokens, token, other->name);
    proposals.replace(term.span, std::string(other->name), is_odd ? cost::kContrived : cost);
  }
  if (!proposals.may_be_number(term)) return;
  if (place.use == Use::kValue) proposals.replace(term.span, "0", cost::kRare + 0.5);
  if (place.use == Use::kValue || place.use == Use::kOperand)
    proposals.replace(term.span, "1", cost::kRare + 0.5);
}

void propose_renamings(Proposals& proposals, Span part) {
  constexpr size_t kMostRenamings = 5;
  const Outline& outline = proposals.outline;
  std::map<std::string_view, const Declared*> named;
  for (size_t i = part.begin; i < part.end; ++i) {
    const Declared* variable = outline.tokens.is_name(i) ? outline.find_variable(i) : nullptr;
    if (variable != nullptr && !proposals.needs_its_assignment(i)) named[variable->name] = variable;
  }
  const auto rename = [&](const Declared* from, const Declared* to, std::vector<Splice>& splices) {
    for (const size_t i : mentions_in(outline, part, from))
      splices.push_back(proposals.over({i, i + 1}, std::string(to->name)));
  };
  for (const auto& [name, variable] : named) {
    size_t rank = 0;
    for (const Declared* other : proposals.variables_near(part.begin)) {
      if (!may_stand_for(*variable, *other) || rank >= kMostRenamings) continue;
      std::vector<Splice> splices;
      rename(variable, other, splices);
      rename(other, variable, splices);
      if (splices.size() > 1) proposals.add(std::move(splices), cost_of_rank(rank) + 1);
      ++rank;
    }
  }
}

}  // namespace prejudge::syntax
