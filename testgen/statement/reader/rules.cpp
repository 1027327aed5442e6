#include "testgen/statement/reader/rule_maker.h"

namespace prejudge::statement {

RuleMaker::RuleMaker(const std::vector<Claim>& claims, const Fit& fit)
    : claims_(claims), fit_(fit), names_(fit.outline) {}

Rules RuleMaker::make() && {
  settle_types();
  find_names_of_lengths();
  // Whether a tree is given by its parents shows in the bounds, so graphs come last.
  for (const bool wants_graphs : {false, true}) {
    for (const Claim& claim : claims_) {
      if (claim.term.is_call("graph") != wants_graphs) continue;
      claim_ = claim;
      // "If i ≠ j" is no condition on a value.
      if (claim.condition && is_about_indices(*claim.condition)) claim_.condition.reset();
      const bool is_kept =
          claim.term.is(Term::Kind::kChain) ? add_chain(claim.term) : add_property(claim.term);
      if (!is_kept && claim.strength == Strength::kStated) result_.unread.insert(claim.sentence);
    }
  }
  add_implied_rules();
  merge_characters();
  return std::move(result_);
}

void RuleMaker::settle_types() {
  for (size_t id = 0; id < fit_.observed.size(); ++id) {
    const std::vector<std::string_view>& words = fit_.observed[id].words;
    const auto is_number = [](std::string_view word) {
      const bool has_leading_zero = word.size() > 1 && word[0] == '0' && is_digit(word[1]);
      return !has_leading_zero && (parse_real(word) || is_whole_number(word));
    };
    ValueType type = std::ranges::all_of(words, is_whole_number) ? ValueType::kInteger : ValueType::kReal;
    if (declared(id).sort == Sort::kReal) type = ValueType::kReal;
    if (declared(id).is_text() || declared(id).is_joined || !std::ranges::all_of(words, is_number))
      type = ValueType::kText;
    result_.types.push_back(type);
  }
  for (const Claim& claim : claims_) {
    const bool says_text = claim.term.is_call("string") || claim.term.is_call("chars");
    if (claim.strength != Strength::kStated || !(says_text || claim.term.is_call("decimals"))) continue;
    claim_ = claim;
    const std::vector<size_t> subjects = known_variables_in(claim.term.parts[0]);
    // Where the samples show which of the numbers have decimals, the others are whole.
    const auto is_real = [&](size_t id) { return result_.types[id] == ValueType::kReal; };
    if (!says_text && std::ranges::any_of(subjects, is_real)) continue;
    for (const size_t id : subjects) {
      const bool is_of_array = declared(id).is_array() && claim.term.is_call("string");
      if (says_text && !is_of_array && declared(id).sort == Sort::kUnknown)
        result_.types[id] = ValueType::kText;
      if (!says_text && declared(id).sort != Sort::kInteger && !is_text(id))
        result_.types[id] = ValueType::kReal;
    }
  }
}

void RuleMaker::find_names_of_lengths() {
  const auto name_length = [&](const Term& name, size_t id) {
    if (name.is(Term::Kind::kName) && is_text(id) && names_.meanings_of(name).empty())
      lengths_.emplace(name.text, id);
  };
  for (const Place& place : names_.places()) {
    if (declared(place.variable).is_joined) name_length(*declared(place.variable).length, place.variable);
  }
  for (const Claim& claim : claims_) {
    if (claim.term.signs != Strings{"="} || !claim.term.parts[0].is_call("abs")) continue;
    claim_ = claim;
    const std::vector<size_t> strings = known_variables_in(claim.term.parts[0]);
    if (!strings.empty()) name_length(claim.term.parts[1], strings[0]);
  }
}

/// What the layout itself says, and what it makes likely.
void RuleMaker::add_implied_rules() {
  for (const Place& place : names_.places()) {
    const Declared& variable = declared(place.variable);
    claim_ = {.sentence = variable.sentence};
    const Term length = Term::call("abs", {Term::of_variable(place.variable)});
    if (variable.is_joined && !variable.length->is_empty()) {
      const std::vector<Term> sizes = resolve(*variable.length);
      if (!sizes.empty() && sizes[0] != Term::of_variable(place.variable))
        add_comparison(length, "=", *variable.length);
    } else if (variable.sort == Sort::kCharacter && !variable.is_joined) {
      add_comparison(length, "=", Term::number(1));
    } else if (is_text(place.variable)) {
      // Only the words that describe n may say that it is the string's length.
      const std::optional<size_t> size =
          first_number_before(place.variable, fit_.observed[place.variable].differs_from, fit_, names_);
      if (size && !is_text(*size)) add_comparison(length, "=", Term::of_variable(*size));
    }
  }
  const Part* edges = find_edges();
  if (edges == nullptr || !edges->count.is(Term::Kind::kOperation) || edges->count.text != "-") return;
  claim_ = {.sentence = declared(edges->parts[0].variable).sentence, .strength = Strength::kGiven};
  add_graph("tree");
}

Rule RuleMaker::rule_of(Rule::Kind kind, size_t variable, Term term, Strings words) const {
  return {kind, variable, std::move(term), std::move(words), claim_.sentence, claim_.strength};
}

Rule& RuleMaker::add(Rule::Kind kind, size_t variable, Term term, Strings words) {
  return result_.rules.emplace_back(rule_of(kind, variable, std::move(term), std::move(words)));
}

std::optional<std::vector<size_t>> RuleMaker::variables_in(const Term& subject) const {
  std::vector<size_t> variables;
  if (subject.is(Term::Kind::kName) || subject.is(Term::Kind::kVariable)) {
    variables = names_.meanings_of(subject, claim_.sentence);
    return variables.empty() && subject.is(Term::Kind::kName) ? std::nullopt : std::optional(variables);
  }
  if (subject.is(Term::Kind::kOperation) || subject.is(Term::Kind::kNumber)) return std::nullopt;
  for (const Term& part : subject.parts) {
    const std::optional<std::vector<size_t>> own = variables_in(part);
    if (!own) return std::nullopt;
    std::ranges::copy_if(*own, std::back_inserter(variables),
                         [&](size_t id) { return !has_item(variables, id); });
  }
  return variables;
}

Rules make_rules(const std::vector<Claim>& claims, const Fit& fit) {
  return RuleMaker(claims, fit).make();
}

}  // namespace prejudge::statement
