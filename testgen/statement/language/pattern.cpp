#include "testgen/statement/language/pattern.h"

namespace prejudge::statement {
namespace {

using TokenClass = bool (*)(const Token&);

bool is_value(const Token& token) {
  return token.term && !token.is(Term::Kind::kChain) && !token.is(Term::Kind::kLiteral) &&
         !token.is(Term::Kind::kEllipsis);
}

/// What may end an input: 0, -1, "n = 0" or a literal.
bool is_sentinel(const Token& token) {
  if (!token.term) return token.word == "zeros" || token.word == "zeroes";
  const std::optional<Wide> value =
      whole_value(is_among("=", token.term->signs) ? token.term->parts.back() : *token.term);
  return token.is(Term::Kind::kLiteral) || value == 0 || value == -1;
}

const std::map<std::string_view, TokenClass>& token_classes() {
  static const std::map<std::string_view, TokenClass> classes{
      {"term", is_value},
      {"name", [](const Token& token) { return token.term && is_named(*token.term); }},
      {"number", [](const Token& token) { return token.term && evaluate(*token.term).has_value(); }},
      {"fraction",
       [](const Token& token) {
         return is_value(token) && evaluate(*token.term).value_or(1) < 1 && !whole_value(*token.term);
       }},
      {"sentinel", is_sentinel},
      {"relation", [](const Token& token) { return token.is(Term::Kind::kChain); }},
      {"literal", [](const Token& token) { return token.is(Term::Kind::kLiteral); }},
      {"word", [](const Token& token) { return !token.word.empty() && is_letter(token.word[0]); }},
      {"open", [](const Token& token) { return token.word == "("; }},
      {"close", [](const Token& token) { return token.word == ")"; }},
      {"below", [](const Token& token) { return token.word == "<"; }},
      {"any", [](const Token& /*any*/) { return true; }}};
  return classes;
}

size_t bucket_of(std::string_view word) {
  constexpr size_t kBuckets = 256;
  return word.empty()
             ? 0
             : (word.size() * 97 + static_cast<size_t>(word.front() * 31 + word.back() * 7)) % kBuckets;
}

void add_way(Match way, std::vector<Match>& ways) {
  if (!has_item(ways, way.end, &Match::end)) ways.push_back(std::move(way));
}

}  // namespace

class PatternParser {
 public:
  using Kind = Pattern::Kind;

  PatternParser(std::string_view text, const Pattern::Named& named) : rest_(text), named_(named) {}

  Pattern choice(std::string_view close) {
    std::vector<Pattern> options{sequence()};
    while (take("|")) options.push_back(sequence());
    if (close.empty() ? !rest_.empty() : !take(close))
      throw UsageError("a bracket does not match, at '{}'", rest_);
    return options.size() == 1 ? std::move(options[0]) : made(Kind::kChoice, std::move(options));
  }

 private:
  static Pattern made(Kind kind, std::vector<Pattern> parts, std::string_view text = "") {
    Pattern pattern;
    pattern.kind_ = kind;
    pattern.parts_ = std::move(parts);
    pattern.text_ = text;
    pattern.settle_first_words();
    return pattern;
  }

  bool take(std::string_view mark) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(mark.size());
    return true;
  }

  Pattern sequence() {
    std::vector<Pattern> parts;
    while (!(rest_ = trim(rest_)).empty() && !contains("|)]}", rest_.substr(0, 1)))
      parts.push_back(element());
    return parts.size() == 1 ? std::move(parts[0]) : made(Kind::kSequence, std::move(parts));
  }

  Pattern element() {
    if (take("(")) return choice(")");
    if (take("[")) return made(Kind::kOptional, {choice("]")});
    if (take("{")) return made(Kind::kRepeated, {choice("}")});
    if (take("!")) return made(Kind::kNot, {element()});
    if (take("<")) return reference();
    const std::string_view word = rest_.substr(0, std::max<size_t>(rest_.find_first_of(" \n|()[]{}<="), 1));
    rest_.remove_prefix(word.size());
    if (take("=")) return made(Kind::kCapture, {element()}, word);
    if (word.size() < 2 || !word.ends_with('?')) return made(Kind::kWord, {}, word);
    return made(Kind::kChoice, {made(Kind::kWord, {}, word.substr(0, word.size() - 1)),
                                made(Kind::kWord, {}, word.substr(0, word.size() - 2))});
  }

  Pattern reference() {
    const std::string_view name = rest_.substr(0, rest_.find('>'));
    rest_.remove_prefix(std::min(name.size() + 1, rest_.size()));
    if (name == "start" || name == "end") return made(name == "start" ? Kind::kStart : Kind::kEnd, {});
    Pattern pattern;
    if (token_classes().contains(name)) {
      pattern.kind_ = Kind::kClass;
      pattern.text_ = name;
      pattern.is_in_class_ = token_classes().at(name);
    } else if (named_.contains(name)) {
      pattern.kind_ = Kind::kNamed;
      pattern.named_ = named_.find(name)->second;
    } else {
      throw UsageError("<{}> is not defined above this place", name);
    }
    pattern.settle_first_words();
    return pattern;
  }

  std::string_view rest_;
  const Pattern::Named& named_;
};

Tokens Match::captured(std::string_view label) const {
  const auto found = std::ranges::find(captures, label, &Capture::label);
  return found == captures.end() ? Tokens() : found->tokens;
}

Pattern Pattern::parse(std::string_view text, const Named& named) {
  return PatternParser(text, named).choice("");
}

void Pattern::settle_first_words() {
  if (kind_ == Kind::kWord) first_words_.set(bucket_of(text_));
  if (kind_ == Kind::kClass) {
    may_begin_with_term_ = true;
    if (is_among(text_, {"word", "any", "open", "close", "sentinel", "below"})) first_words_.set();
  }
  if (kind_ == Kind::kWord || kind_ == Kind::kClass) return;
  may_be_empty_ = kind_ != Kind::kChoice && kind_ != Kind::kCapture && kind_ != Kind::kNamed;
  if (kind_ == Kind::kNot) return;
  for (const Pattern& part : named_ ? std::span(named_.get(), 1) : std::span<const Pattern>(parts_)) {
    first_words_ |= part.first_words_;
    may_begin_with_term_ = may_begin_with_term_ || part.may_begin_with_term_;
    may_be_empty_ = may_be_empty_ || part.may_be_empty_;
    if (kind_ != Kind::kSequence || part.may_be_empty_) continue;
    may_be_empty_ = false;
    return;
  }
}

bool Pattern::may_begin(Tokens tokens, size_t first) const {
  if (may_be_empty_) return true;
  if (first == tokens.size()) return false;
  return (may_begin_with_term_ && tokens[first].term) || first_words_.test(bucket_of(tokens[first].word));
}

std::optional<Match> Pattern::match(Tokens tokens, size_t first) const {
  Matches ways;
  follow(tokens, {first}, ways);
  if (ways.empty()) return std::nullopt;
  return std::move(*std::ranges::max_element(ways, {}, &Match::end));
}

void Pattern::follow(Tokens tokens, const Match& from, Matches& ways) const {
  if (!may_begin(tokens, from.end)) return;
  Matches inner;
  switch (kind_) {
    case Kind::kWord:
    case Kind::kClass:
      if (kind_ == Kind::kWord ? tokens[from.end].word == text_ : is_in_class_(tokens[from.end]))
        add_way({from.end + 1, from.captures}, ways);
      return;
    case Kind::kStart:
    case Kind::kEnd:
      if (from.end == (kind_ == Kind::kStart ? 0 : tokens.size())) add_way(from, ways);
      return;
    case Kind::kNamed:
      return named_->follow(tokens, from, ways);
    case Kind::kSequence:
      return follow_sequence(tokens, from, ways);
    case Kind::kRepeated:
      return follow_repeated(tokens, from, ways);
    case Kind::kChoice:
    case Kind::kOptional:
      for (const Pattern& part : parts_) part.follow(tokens, from, ways);
      if (kind_ == Kind::kOptional) add_way(from, ways);
      return;
    case Kind::kNot:
      parts_[0].follow(tokens, from, inner);
      if (inner.empty()) add_way(from, ways);
      return;
    case Kind::kCapture:
      parts_[0].follow(tokens, from, inner);
      for (Match& way : inner) {
        way.captures.push_back({text_, tokens.subspan(from.end, way.end - from.end)});
        add_way(std::move(way), ways);
      }
      return;
  }
}

void Pattern::follow_sequence(Tokens tokens, const Match& from, Matches& ways) const {
  Matches reached{from};
  for (size_t i = 0; i < parts_.size() && !reached.empty(); ++i) {
    Matches further;
    for (const Match& way : reached) parts_[i].follow(tokens, way, further);
    reached = std::move(further);
  }
  for (Match& way : reached) add_way(std::move(way), ways);
}

void Pattern::follow_repeated(Tokens tokens, const Match& from, Matches& ways) const {
  constexpr size_t kMostWays = 60;
  Matches reached{from};
  for (size_t i = 0; i < reached.size() && i < kMostWays; ++i)
    parts_[0].follow(tokens, Match(reached[i]), reached);
  for (size_t i = reached.size(); i-- > 0;) add_way(std::move(reached[i]), ways);
}

}  // namespace prejudge::statement
