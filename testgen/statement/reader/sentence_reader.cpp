#include "testgen/statement/reader/sentence_reader.h"

namespace prejudge::statement {

using Noun = Declarer::Noun;

SentenceReader::SentenceReader(size_t sentence, Section section, Declarer& declarer, Claims& claims)
    : sentence_(sentence),
      section_(section),
      declarer_(declarer),
      builder_(declarer.builder()),
      claims_(claims),
      earlier_claims_(claims.claims.size()),
      strength_(section == Section::kInput || section == Section::kConstraints ? Strength::kStated
                                                                               : Strength::kMentioned) {}

void SentenceReader::read(Tokens tokens) {
  declarer_.begin_sentence(sentence_, tokens);
  scan(tokens);
  if (strength_ != Strength::kStated || is_rest_idle_) return;
  if (!is_understood() || (restated_ && !has_claims())) {
    claims_.unread.insert(sentence_);
  } else if (restated_) {
    claims_.unread.erase(*restated_);
  }
}

bool SentenceReader::is_understood() const {
  return !has_doubtful_word_ && (may_describe_ || !has_unknown_word_);
}

void SentenceReader::scan(Tokens tokens) {
  for (size_t next = 0; next < tokens.size() && !is_rest_idle_; is_at_start_ = false) {
    const std::vector<FoundPhrase> found = phrases_at(tokens, next, Topic::kInput);
    const auto applied = std::ranges::find_if(found, [&](const FoundPhrase& each) { return apply(each); });
    if (applied == found.end()) {
      pass_unknown_word();
      ++next;
    } else {
      claims_.phrases_used.insert(applied->phrase);
      next = applied->match.end;
    }
  }
}

bool SentenceReader::apply(const FoundPhrase& found) {
  for (const Term& meant : found.phrase->means) {
    if (meant.is_call("read")) {
      scan(found.match.captured(meant.parts[0].text));
      continue;
    }
    const std::optional<Term> meaning = filled(meant, found.match);
    if (!meaning || !perform(*meaning)) return false;
  }
  return true;
}

bool SentenceReader::perform(const Term& meaning) {
  static const std::map<std::string, Sort> sorts{{"integers", Sort::kInteger},  {"numbers", Sort::kNumber},
                                                 {"reals", Sort::kReal},        {"strings", Sort::kString},
                                                 {"letters", Sort::kCharacter}, {"values", Sort::kUnknown}};
  const std::string& name = meaning.text;
  if (sorts.contains(name)) return declare(sorts.at(name), meaning.parts[0], meaning.parts[1]);
  if (const Action action = find_action_on_sentence(name)) return (this->*action)(meaning.parts);
  if (const Action action = find_action_on_layout(name))
    return section_ == Section::kInput && (this->*action)(meaning.parts);
  claim(meaning);
  return true;
}

std::optional<Term> SentenceReader::filled(const Term& term, const Match& match) {
  if (term.is(Term::Kind::kName)) {
    if (term.text.size() > 1) return pronoun(term.text, match);
    return terms_in(match.captured(term.text));
  }
  Term result = term;
  for (Term& part : result.parts) {
    std::optional<Term> own = filled(part, match);
    if (!own) return std::nullopt;
    part = std::move(*own);
  }
  return result;
}

std::optional<Term> SentenceReader::pronoun(const std::string& name, const Match& match) {
  static const std::map<std::string, Noun> nouns{{"STRING", Noun::kText},
                                                 {"SERIES", Noun::kSeries},
                                                 {"NUMBER", Noun::kNumbers},
                                                 {"REAL", Noun::kReals},
                                                 {"VALUE", Noun::kAnything}};
  if (name == "IT" || (name == "TEXT" && subject_ && !declarer_.names_number(*subject_))) return subject_;
  if (name == "EVERY") return Term::call("every", {});
  const bool is_text = name == "TEXT" || name == "STRING";
  // "Each character is . or #" may be the first that is said of a grid.
  if (is_text && section_ == Section::kInput && builder_.is_line_open() &&
      (builder_.is_in_rows() || lays_out_))
    return declarer_.declare(Sort::kString, Term::number(1), {});
  const bool means_every = name.ends_with('S') && name != "SERIES";
  const Noun noun = is_text ? Noun::kText : nouns.at(means_every ? name.substr(0, name.size() - 1) : name);
  const Term variables = means_every ? declarer_.every(noun) : declarer_.latest(noun, match.captured("W"));
  // Away from the input's description, there is no "last" one.
  const bool is_ambiguous = section_ != Section::kInput && variables != declarer_.every(noun);
  if (variables.is_empty() || is_ambiguous) return std::nullopt;
  return variables;
}

void SentenceReader::claim(Term term) {
  // As in "a_i = 1 if the cell is free", which tells a meaning and no rule.
  const bool tells_meaning = term.signs == Strings{"="} && has_unknown_word_ && !term.parts[0].is_call("abs");
  if (tells_meaning || (is_supposing_ && term.is_call("oneof"))) return;
  if (is_supposing_ && !term.is_call("chars")) {
    has_doubtful_word_ = true;
    return;
  }
  claims_.claims.push_back({std::move(term), condition_, sentence_, strength_});
}

}  // namespace prejudge::statement
