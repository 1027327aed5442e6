#include "testgen/statement/reader/declarer.h"

namespace prejudge::statement {
namespace {

/// More values than this, with no name for each, are an array.
constexpr Wide kMostUnnamed = 6;

/// Nothing if there cannot be so many of these.
std::optional<std::vector<Declared>> counted_out(std::vector<Declared> variables, const Term& count,
                                                 Sort sort) {
  if (count.is_empty()) return variables.empty() ? std::nullopt : std::optional(variables);
  const Wide number = whole_value(count).value_or(INT64_MAX);
  const bool is_few = number <= kMostUnnamed && (sort != Sort::kCharacter || number == 1);
  const bool has_array = std::ranges::any_of(variables, &Declared::is_array);
  const bool is_one_series = variables.size() == 1 && (has_array || !is_few);
  if (is_one_series || (variables.empty() && !is_few)) {
    variables.resize(1);
    if (number > 1 || !has_array) variables[0].length = count;
    return variables;
  }
  if (has_array || number == static_cast<Wide>(variables.size())) return variables;
  if (!is_few || number < static_cast<Wide>(variables.size())) return std::nullopt;
  variables.resize(static_cast<size_t>(number));
  return variables;
}

}  // namespace

void Declarer::begin_sentence(size_t sentence, Tokens tokens) {
  sentence_ = sentence;
  sentences_[sentence] = tokens;
}

size_t Declarer::add(Declared variable, size_t declaration) {
  const std::optional<size_t> earlier = variable.base.empty() ? std::nullopt : builder_.find(variable);
  if (earlier && builder_.variable(*earlier).is_tentative) builder_.variable(*earlier).is_withdrawn = true;
  variable.sentence = sentence_;
  variable.declaration = declaration;
  return builder_.add(std::move(variable));
}

std::optional<Term> Declarer::declare(Sort sort, const Term& count, const Term& names) {
  std::vector<Term> items;
  for (const Term& item : names.items())
    extend(items, item.is(Term::Kind::kTuple) ? item.parts : std::vector{item});
  std::optional<std::vector<Declared>> variables = counted_out(declared_in(items), count, sort);
  if (!variables) return std::nullopt;
  // "3 integers a_i" are an array, where no rows give i another meaning.
  const bool is_plural = variables->size() > 1 || count.is_empty();
  const bool is_short_array =
      items.size() == 1 && is_plural && variables->front().is_indexed && !builder_.is_in_rows();
  if (is_short_array) {
    variables->resize(1);
    variables->front().length = count;
  }
  const size_t declaration = builder_.outline().variables.size();
  std::vector<Term> declared;
  for (Declared& variable : *variables) {
    variable.sort = sort;
    declared.push_back(Term::of_variable(add(std::move(variable), declaration)));
  }
  return Term::list(std::move(declared));
}

void Declarer::make_tentative(const Term& variables) {
  for (const Term& each : variables.items()) builder_.variable(each.variable).is_tentative = true;
}

bool Declarer::are_known(const Term& names) const {
  const auto is_known = [&](const Declared& name) {
    const std::optional<size_t> id = builder_.find(name);
    return id && !builder_.outline().variables[*id].is_tentative;
  };
  return !builder_.is_line_open() && std::ranges::all_of(declared_in(names.items()), is_known);
}

bool Declarer::has_unnamed() const {
  const std::vector<Declared>& variables = builder_.outline().variables;
  return !variables.empty() && variables.back().base.empty() && !builder_.is_line_open();
}

bool Declarer::names_number(const Term& subject) const {
  const std::vector<Term> items = subject.items();
  if (items.empty()) return false;
  const std::optional<size_t> id =
      items[0].is(Term::Kind::kVariable) ? items[0].variable : builder_.find(declared_as(items[0]));
  return id && builder_.outline().variables[*id].sort != Sort::kUnknown &&
         !builder_.outline().variables[*id].is_text();
}

std::vector<Declared> Declarer::new_names_in(const Term& mention) const {
  std::vector<Declared> names;
  for (const Term& side : mention.is(Term::Kind::kChain) ? mention.parts : std::vector{mention}) {
    std::vector<Term> items = side.items();
    std::erase_if(items, [](const Term& item) {
      const bool is_index = is_among(item.text, {"i", "j"});
      return !(item.is(Term::Kind::kName) && !is_index) && !item.is(Term::Kind::kEllipsis);
    });
    for (Declared& name : declared_in(items)) {
      if (!name.base.empty() && !builder_.find(name)) names.push_back(std::move(name));
    }
  }
  return names;
}

bool Declarer::name_the_unnamed(const Term& mention) {
  bool has_named = false;
  const std::vector<Declared>& variables = builder_.outline().variables;
  for (const Declared& name : new_names_in(mention)) {
    const auto waits_for_name = [&](const Declared& each) {
      return each.base.empty() && !each.is_withdrawn && each.declaration == variables.back().declaration;
    };
    const auto first = std::ranges::find_if(variables, waits_for_name);
    if (first == variables.end()) break;
    Declared& unnamed = builder_.variable(static_cast<size_t>(first - variables.begin()));
    const bool is_series = unnamed.length || builder_.is_in_rows();
    const bool is_likely =
        variables.size() == 1 || bounded_.contains(name.base) || (is_series && name.is_indexed);
    // A bound in a string's sentence is on its length.
    if (!is_likely || (unnamed.is_text() && !name.is_indexed && mention.is(Term::Kind::kChain))) continue;
    unnamed.base = name.base;
    unnamed.suffix = name.suffix;
    unnamed.is_indexed = name.is_indexed;
    unnamed.first_index = name.first_index;
    if (!unnamed.length) unnamed.length = name.length;
    has_named = true;
  }
  return has_named;
}

void Declarer::declare_mentioned(const Term& mention) {
  const bool is_line_open = builder_.is_line_open();
  for (Declared& name : new_names_in(mention)) {
    const bool is_stray_element = name.is_indexed && !name.length && !builder_.is_in_rows();
    if (is_stray_element || (!is_line_open && !bounded_.contains(name.base))) continue;
    name.is_tentative = true;
    add(std::move(name), builder_.outline().variables.size());
  }
}

std::vector<size_t> Declarer::find(Noun noun) const {
  std::vector<size_t> found;
  for (const Place& place : places_in(builder_.outline().parts)) {
    const Declared& variable = builder_.outline().variables[place.variable];
    const bool is_series = variable.length || place.rows() != nullptr;
    const bool is_last = place.variable + 1 == builder_.outline().variables.size();
    const bool may_be_text = variable.sort == Sort::kUnknown && variable.is_tentative && is_last;
    const std::map<Noun, bool> fits{{Noun::kText, variable.is_text() || may_be_text},
                                    {Noun::kSeries, is_series},
                                    {Noun::kNumbers, !variable.is_text()},
                                    {Noun::kReals, !variable.is_text() && variable.sort != Sort::kInteger},
                                    {Noun::kAnything, true}};
    if (fits.at(noun) && !variable.is_withdrawn) found.push_back(place.variable);
  }
  return found;
}

Term Declarer::latest(Noun noun, Tokens topic) const {
  const std::vector<Declared>& variables = builder_.outline().variables;
  std::vector<size_t> found = find(noun);
  const auto is_of_topic = [&](size_t id) {
    if (topic.empty() || !sentences_.contains(variables[id].sentence)) return false;
    const std::string stem = topic[0].word.substr(0, topic[0].word.size() - 1);
    return std::ranges::any_of(sentences_.at(variables[id].sentence),
                               [&](const Token& token) { return token.word.starts_with(stem); });
  };
  if (std::ranges::any_of(found, is_of_topic)) std::erase_if(found, std::not_fn(is_of_topic));
  const size_t last = found.empty() ? 0 : variables[found.back()].declaration;
  std::erase_if(found, [&](size_t id) { return variables[id].declaration != last; });
  return Term::list(mapped(found, Term::of_variable));
}

Term Declarer::every(Noun noun) const {
  return Term::list(mapped(find(noun), Term::of_variable));
}

}  // namespace prejudge::statement
