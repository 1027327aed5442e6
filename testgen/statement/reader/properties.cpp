// The rules that a RuleMaker makes of stock properties.
#include "testgen/statement/reader/rule_maker.h"

namespace prejudge::statement {
namespace {

std::vector<Term> arguments_after_first(const Term& call) {
  std::vector<Term> items;
  for (size_t i = 1; i < call.parts.size(); ++i) extend(items, call.parts[i].items());
  return items;
}

}  // namespace

bool RuleMaker::add_property(const Term& property) {
  if (!property.is(Term::Kind::kCall) || property.parts.empty()) return false;
  const std::string& name = property.text;
  const Term& subject = property.parts[0];
  const std::vector<Term> arguments = arguments_after_first(property);
  if (name == "either") return add_either(property.parts);
  if (name == "numbered") return add_numbering(subject, arguments.at(0));
  if (name == "multiple")
    return add_comparisons(Term::operation("%", subject, arguments.at(0)), "=", Term::number(0));
  if (name == "oneof") return add_choice(subject, arguments);
  if (name == "prime") return add_primes(subject);
  if (name == "even" || name == "odd") return add_parity(subject, name == "odd" ? 1 : 0);
  if (claim_.condition) return false;
  if (name == "graph") return add_graph(subject.text);
  if (name == "chars") return add_characters(subject, arguments);
  if (name == "once") return add_marks(subject.items());
  if (name == "distinct") return add_distinct(subject);
  if (name == "ascending" || name == "descending") return add_series_property(subject, {"sorted", name});
  if (name == "permutation") return add_series_property(subject, {"permutation", "true"});
  const std::optional<std::vector<size_t>> variables = variables_in(subject);
  if (!variables) return false;
  if (name == "plain") return std::ranges::none_of(*variables, [&](size_t id) { return is_text(id); });
  if (name == "unique" && variables->size() == 1) return add_distinct(subject);
  if (name == "unique") return add_distinct_rows(*variables);
  for (const size_t id : *variables) {
    if (name == "decimals" && result_.types[id] == ValueType::kReal)
      add(Rule::Kind::kDecimals, id, arguments.at(0));
  }
  return name == "string" || name == "decimals" || name == "code";
}

/// "a_i ≠ a_j or b_i ≠ b_j" says that the rows differ.
bool RuleMaker::add_either(const std::vector<Term>& relations) {
  const auto is_between_rows = [](const Term& chain) {
    return chain.signs == Strings{"≠"} && chain.parts[0].text == chain.parts[1].text &&
           declared_as(chain.parts[0]).is_indexed;
  };
  const auto gives_value = [&](const Term& chain) {
    return chain.signs == Strings{"="} && chain.parts[0] == relations[0].parts[0];
  };
  if (std::ranges::all_of(relations, gives_value) && !claim_.condition)
    return add_choice(relations[0].parts[0],
                      mapped(relations, [](const Term& chain) { return chain.parts[1]; }));
  if (!std::ranges::all_of(relations, is_between_rows)) return add_condition(Term::call("or", relations));
  const std::optional<std::vector<size_t>> columns = variables_in(Term::list(relations));
  return columns && add_distinct_rows(*columns);
}

/// As t is in "if t = 1, the row is an update".
bool RuleMaker::is_code(size_t id) const {
  return std::ranges::any_of(claims_, [&](const Claim& claim) {
    return claim.term.is_call("code") && has_item(known_variables_in(claim.term.parts[0]), id);
  });
}

/// "The nodes are numbered 1 to n" may be all that is said of the series that name nodes. One of n-1 values
/// is likely to give their parents.
bool RuleMaker::add_numbering(const Term& first, const Term& last) {
  const size_t earlier_rules = result_.rules.size();
  for (const Place& place : names_.places()) {
    if (!names_.is_series(place.variable) || is_text(place.variable) || is_code(place.variable)) continue;
    const Term value = Term::of_variable(place.variable);
    const bool gives_parents =
        declared(place.variable).is_array() && declared(place.variable).length->text == "-";
    add_comparisons(first, "≤", value);
    if (gives_parents) {
      add_inequality(value, "≤", plus(Term::call("place", {value}), whole_value(first).value_or(1) - 1));
    } else {
      add_comparisons(value, "≤", last);
    }
  }
  for (Rule& rule : std::span(result_.rules).subspan(earlier_rules)) rule.strength = Strength::kMentioned;
  return true;
}

bool RuleMaker::add_distinct(const Term& subject) {
  const std::vector<Term> items = subject.items();
  const std::optional<std::vector<size_t>> variables = variables_in(subject);
  if (!variables || variables->empty()) return false;
  const bool has_tuples = items[0].is(Term::Kind::kTuple);
  if (has_tuples && names_.is_series(variables->at(0))) return add_distinct_rows(*variables);
  const bool has_arrays = std::ranges::any_of(*variables, [&](size_t id) { return declared(id).is_array(); });
  if (variables->size() == 1) return add_series_property(subject, {"distinct", "true"});
  // Of two columns, "all values are distinct" says more than that the two in a row are.
  const bool is_of_whole_columns = items[0].is(Term::Kind::kVariable) && names_.is_series(variables->at(0)) &&
                                   declared(variables->at(0)).sentence != claim_.sentence;
  if (has_arrays || is_of_whole_columns || has_item(items, Term::Kind::kEllipsis, &Term::kind)) {
    add_series_property(subject, {"distinct", "true"});
    return false;  // Nothing keeps the values of one series from those of another.
  }
  const std::vector<Term> values = has_tuples ? items : mapped(*variables, Term::of_variable);
  bool is_kept = true;
  for (size_t later = 1; later < values.size(); ++later) {
    for (size_t earlier = 0; earlier < later; ++earlier)
      is_kept = add_comparison(values[earlier], "≠", values[later]) && is_kept;
  }
  return is_kept;
}

/// A spec can only say that whole rows differ. Stricter rules stand in for some of their columns.
bool RuleMaker::add_distinct_rows(const std::vector<size_t>& columns) {
  const Part* rows = columns.empty() ? nullptr : names_.place_of(columns[0]).rows();
  if (rows == nullptr) return false;
  if (names_.members_of(*rows) == columns) {
    add(Rule::Kind::kDistinctRows, columns[0]);
    return true;
  }
  const Rule first_column = rule_of(Rule::Kind::kProperty, columns[0], {}, {"distinct", "true"});
  add(Rule::Kind::kGraph, columns[0], {}, {"simple"}).alternatives = {first_column};
  return true;
}

bool RuleMaker::add_series_property(const Term& subject, const Strings& key_and_value) {
  std::vector<size_t> variables = known_variables_in(subject);
  for (const Place& place : names_.places()) {
    const bool is_meant =
        subject.is_call("every") && names_.is_series(place.variable) && !is_text(place.variable);
    if (is_meant && (declared(place.variable).is_array() || place.rows()->parts.size() == 1))
      variables.push_back(place.variable);
  }
  const auto is_series = [&](size_t id) { return names_.is_series(id) && !subject.is_call("abs"); };
  if (!variables.empty() && std::ranges::all_of(variables, is_series)) {
    for (const size_t id : variables) add(Rule::Kind::kProperty, id, {}, key_and_value);
    return true;
  }
  if (variables.size() < 2 || key_and_value[0] != "sorted") return false;
  const std::string sign = key_and_value[1] == "ascending" ? "≤" : "≥";
  bool is_kept = true;
  for (size_t i = 1; i < variables.size(); ++i)
    is_kept = add_comparisons(Term::of_variable(variables[i - 1]), sign, Term::of_variable(variables[i])) &&
              is_kept;
  return is_kept;
}

bool RuleMaker::add_parity(const Term& subject, int remainder) {
  const auto is_kept = [&](const Term& each) {
    return add_condition(Term::chain(Term::operation("%", each, Term::number(2)), remainder == 1 ? "≠" : "=",
                                     Term::number(0)));
  };
  const std::optional<std::vector<size_t>> variables =
      subject.is_call("abs") ? std::nullopt : variables_in(subject);
  return std::ranges::all_of(variables ? mapped(*variables, Term::of_variable) : subject.items(), is_kept);
}

bool RuleMaker::add_primes(const Term& subject) {
  const auto is_kept = [&](size_t id) {
    return !is_text(id) && add_condition(Term::call("prime", {Term::of_variable(id)}));
  };
  const std::optional<std::vector<size_t>> variables = variables_in(subject);
  return variables && std::ranges::all_of(*variables, is_kept);
}

bool RuleMaker::add_choice(const Term& subject, const std::vector<Term>& values) {
  const std::vector<size_t> variables = known_variables_in(subject);
  if (!variables.empty() && is_text(variables[0]) && !subject.is_call("abs"))
    return !claim_.condition && add_characters(subject, values);
  if (values.size() == 1 && !values[0].is(Term::Kind::kLiteral))
    return add_comparisons(subject, "=", values[0]);
  if (values.size() > 2 && has_item(values, Term::Kind::kEllipsis, &Term::kind))
    return add_comparisons(values.front(), "≤", subject) && add_comparisons(subject, "≤", values.back());
  std::set<Wide> numbers;
  for (const Term& value : values) {
    const bool is_spelled = value.is(Term::Kind::kLiteral) && is_whole_number(value.text);
    const std::optional<Wide> number =
        whole_value(is_spelled ? Term{Term::Kind::kNumber, value.text} : value);
    if (!number) return false;
    numbers.insert(*number);
  }
  if (numbers.empty()) return false;
  const Term range{Term::Kind::kChain,
                   "",
                   {Term::number(*numbers.begin()), subject, Term::number(*numbers.rbegin())},
                   {"≤", "≤"}};
  bool is_kept = add_chain(range);
  if (*numbers.rbegin() - *numbers.begin() + 1 == static_cast<Wide>(numbers.size())) return is_kept;
  for (const Term& each : subject.is_call("abs") ? subject.items() : mapped(variables, Term::of_variable)) {
    const auto equals = [&](Wide number) { return Term::chain(each, "=", Term::number(number)); };
    is_kept = add_condition(Term::call("or", mapped(numbers, equals))) && is_kept;
  }
  return is_kept;
}

/// The first rows that begin with two whole numbers.
const Part* RuleMaker::find_edges() const {
  const auto is_end = [&](const Part& part) {
    return part.is(Part::Kind::kValue) && result_.types[part.variable] == ValueType::kInteger &&
           !declared(part.variable).length;
  };
  for (const Place& place : names_.places()) {
    const Part* rows = place.rows();
    if (rows != nullptr && rows->parts.size() >= 2 && is_end(rows->parts[0]) && is_end(rows->parts[1]))
      return rows;
  }
  return nullptr;
}

bool RuleMaker::add_graph(const std::string& kind) {
  const Part* edges = find_edges();
  const bool may_be_tree = edges != nullptr && edges->count.is(Term::Kind::kOperation);
  if (kind == "tree" && !may_be_tree) {
    // Parents that come before their children make one.
    return std::ranges::any_of(result_.rules, [](const Rule& rule) {
      const std::vector<Term> calls = find_all(rule.term, Term::Kind::kCall);
      return rule.kind == Rule::Kind::kInequality && !calls.empty() &&
             is_among(calls[0].text, {"row", "place"});
    });
  }
  if (edges == nullptr) return false;
  const std::vector<size_t> members = names_.members_of(*edges);
  if (kind == "loopless")
    return add_condition(Term::chain(Term::of_variable(members[0]), "≠", Term::of_variable(members[1])));
  const Rule distinct_rows = rule_of(Rule::Kind::kDistinctRows, members[0], {}, {});
  Rule& rule = add(Rule::Kind::kGraph, members[0], {}, {kind == "single" ? "simple" : kind});
  // Loops, or an edge in each direction, may be allowed.
  if (kind == "single" && members.size() == 2) rule.alternatives = {distinct_rows};
  return true;
}

}  // namespace prejudge::statement
