#include "testgen/statement/language/token.h"

#include "testgen/statement/language/term_parser.h"

namespace prejudge::statement {
namespace {

/// The terms between two signs of comparison, with commas between them.
struct Side {
  std::vector<ParsedTerm> items;
  /// The sign after it, if any.
  std::string sign;
};

bool is_constant(const ParsedTerm& item) {
  return evaluate(item.term).has_value();
}

bool is_simple(const ParsedTerm& item) {
  return is_named(item.term) || item.term.is(Term::Kind::kEllipsis);
}

std::optional<ParsedTerm> parse_item(std::span<const Lexeme> lexemes, size_t first) {
  if (first >= lexemes.size()) return std::nullopt;
  if (lexemes[first].is_mark("…")) return ParsedTerm{{Term::Kind::kEllipsis}, first + 1};
  if (lexemes[first].kind == Lexeme::Kind::kLiteral)
    return ParsedTerm{{Term::Kind::kLiteral, lexemes[first].text}, first + 1};
  return parse_term(lexemes, first);
}

std::vector<Side> parse_sides(std::span<const Lexeme> lexemes, size_t next) {
  constexpr size_t kMostItems = 40;
  static const Strings signs{"<", "≤", ">", "≥", "=", "≠", "∈"};
  std::vector<Side> sides(1);
  for (size_t i = 0; i < kMostItems; ++i) {
    std::optional<ParsedTerm> item = parse_item(lexemes, next);
    if (!item) break;
    next = item->end;
    const bool is_ellipsis = item->term.is(Term::Kind::kEllipsis);
    sides.back().items.push_back(std::move(*item));
    if (next == lexemes.size()) break;
    if (lexemes[next].kind == Lexeme::Kind::kMark && is_among(lexemes[next].text, signs)) {
      sides.back().sign = lexemes[next++].text;
      sides.emplace_back();
    } else if (lexemes[next].is_mark(",")) {
      ++next;
    } else if (!is_ellipsis && !lexemes[next].is_mark("…")) {
      break;
    }
  }
  if (sides.back().items.empty()) sides.pop_back();
  if (!sides.empty()) sides.back().sign.clear();
  return sides;
}

/// In "n, 1 ≤ n" and in "b, a < b", the chain begins after the comma.
bool begins_later(const std::vector<Side>& sides) {
  const std::vector<ParsedTerm>& items = sides[0].items;
  if (items.size() == 1) return false;
  const auto is_first = [&](const ParsedTerm& other) { return other.term == items[0].term; };
  return !std::ranges::all_of(items, is_simple) || std::any_of(items.begin() + 1, items.end(), is_first) ||
         std::ranges::any_of(sides[1].items, is_first);
}

/// How many of a side's items belong to the chain that has led up to it. "1 ≤ n, m ≤ 100" is one chain, and
/// "k ≤ n, k-1 ≤ m" is two.
size_t count_own_items(const std::vector<Side>& sides, size_t place) {
  const Side& side = sides[place];
  const std::string& before = sides[place - 1].sign;
  if (side.sign.empty()) {
    const bool lists_values = before == "=" && is_constant(side.items[0]);
    const bool lists_names =
        place == 1 && is_constant(sides[0].items[0]) && std::ranges::all_of(side.items, is_simple);
    return lists_values || lists_names ? side.items.size() : 1;
  }
  const auto is_rising = [](const std::string& sign) { return sign == "<" || sign == "≤"; };
  if (!is_rising(before) || !is_rising(side.sign) || is_constant(side.items[0])) return 1;
  const bool follows_constant = place == 1 && is_constant(sides[0].items[0]);
  for (size_t i = 1; i < side.items.size(); ++i) {
    const auto has_it = [&](const Side& earlier) {
      return has_item(earlier.items, side.items[i].term, &ParsedTerm::term);
    };
    const bool is_repeated =
        std::any_of(sides.begin(), sides.begin() + static_cast<ptrdiff_t>(place), has_it);
    if (is_constant(side.items[i]) || is_repeated || (!is_simple(side.items[i]) && !follows_constant))
      return i;
  }
  return is_simple(side.items[0]) || follows_constant ? side.items.size() : 1;
}

std::optional<ParsedTerm> parse_formula(std::span<const Lexeme> lexemes, size_t first) {
  const std::vector<Side> sides = parse_sides(lexemes, first);
  if (sides.empty()) return std::nullopt;
  if (sides.size() == 1 || begins_later(sides)) return sides[0].items[0];
  ParsedTerm chain{{Term::Kind::kChain}};
  for (size_t place = 0; place < sides.size(); ++place) {
    const std::vector<ParsedTerm>& items = sides[place].items;
    const size_t own = place == 0 ? items.size() : count_own_items(sides, place);
    chain.term.parts.push_back(Term::list(mapped(std::span(items).first(own), &ParsedTerm::term)));
    chain.end = items[own - 1].end;
    if (own < items.size() || sides[place].sign.empty()) break;
    chain.term.signs.push_back(sides[place].sign);
  }
  return chain;
}

std::optional<Term> number_called(const std::string& word) {
  static const Strings words =
      split_words("zero one two three four five six seven eight nine ten eleven twelve");
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? std::nullopt : std::optional(Term::number(found - words.begin()));
}

}  // namespace

std::optional<std::vector<Token>> tokenise(std::string_view sentence) {
  constexpr size_t kMostLexemes = 600;
  std::vector<Lexeme> lexemes = lex(sentence);
  if (lexemes.size() > kMostLexemes) return std::nullopt;
  if (lexemes.size() > 1 && lexemes.back().is_mark(".")) lexemes.pop_back();
  std::vector<Token> tokens;
  for (size_t next = 0; next < lexemes.size();) {
    std::optional<ParsedTerm> formula = parse_formula(lexemes, next);
    if (!formula) {
      tokens.push_back({lexemes[next].text, number_called(lexemes[next].text)});
      ++next;
      continue;
    }
    // MB and ms look like names.
    const Term& term = formula->term;
    const bool may_be_unit = term.is(Term::Kind::kName) && term.text.size() == 2 && term.parts.empty();
    const bool is_word_too = may_be_unit || term.is(Term::Kind::kNumber) || term.is(Term::Kind::kEllipsis);
    tokens.push_back({is_word_too ? lower_case(lexemes[next].text) : "", std::move(formula->term)});
    next = formula->end;
  }
  return tokens;
}

Term terms_in(Tokens tokens) {
  std::vector<Term> terms;
  for (const Token& token : tokens) {
    if (token.term) terms.push_back(*token.term);
  }
  return Term::list(std::move(terms));
}

}  // namespace prejudge::statement
