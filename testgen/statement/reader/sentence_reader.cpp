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
  const bool says_more = claims_.claims.size() > earlier_claims_;
  if (!is_understood() || (restated_ && !says_more)) {
    claims_.unread.insert(sentence_);
  } else if (restated_) {
    claims_.unread.erase(*restated_);
  }
}

bool SentenceReader::is_understood() const {
  return !has_doubtful_word_ && (may_describe_ || !is_in_description_);
}

void SentenceReader::begin_restatement(bool is_of_last_sentence) {
  const bool is_known = is_of_last_sentence ? !claims_.unread.contains(sentence_ - 1) : is_understood();
  if (is_known) {
    is_rest_idle_ = !lays_out_ && (!is_of_last_sentence || section_ == Section::kInput);
    return;
  }
  restated_ = is_of_last_sentence ? sentence_ - 1 : sentence_;
  earlier_claims_ = claims_.claims.size();
  has_doubtful_word_ = is_in_description_ = false;
  is_promising_ = true;
}

void SentenceReader::scan(Tokens tokens) {
  for (size_t next = 0; next < tokens.size() && !is_rest_idle_;) {
    const std::vector<FoundPhrase> found = phrases_at(tokens, next, Topic::kInput);
    const auto applied = std::ranges::find_if(found, [&](const FoundPhrase& each) { return apply(each); });
    if (applied != found.end()) {
      claims_.phrases_used.insert(applied->phrase);
      next = applied->match.end;
      continue;
    }
    pass_unknown_word();
    ++next;
  }
}

void SentenceReader::pass_unknown_word() {
  subject_.reset();
  expects_values_ = false;
  is_in_description_ = true;
  has_doubtful_word_ = has_doubtful_word_ || is_promising_;
}

bool SentenceReader::apply(const FoundPhrase& found) {
  for (const Term& meant : found.phrase->means) {
    const std::optional<Term> action = filled(meant, found.match);
    if (!action) return false;
    std::optional<bool> is_done;
    if (action->is(Term::Kind::kCall)) {
      is_done = steer(meant.is_call("read") ? meant : *action, found.match);
      if (!is_done) is_done = move_through_input(*action);
      if (!is_done) is_done = declare(*action);
    }
    if (!is_done) claim(*action);
    if (!is_done.value_or(true)) return false;
  }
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

std::optional<bool> SentenceReader::steer(const Term& action, const Match& match) {
  const std::string& name = action.text;
  if (name == "about") {
    subject_ = Term::list(action.parts);
  } else if (name == "suppose") {
    is_supposing_ = may_describe_ = section_ == Section::kInput;
    pass_unknown_word();
  } else if (name == "aside") {
    return is_promising_ && claims_.claims.size() > earlier_claims_;
  } else if (name == "numeric") {
    return declarer_.names_number(action.parts[0]);
  } else if (name == "unknown") {
    pass_unknown_word();
  } else if (name == "shape") {
    if (action.parts[0].text != "graph") return false;
    claim(Term::call("graph", {action.parts[1]}));
  } else if (name == "mention") {
    take_mention(action.parts[0]);
  } else if (name == "read") {
    scan(match.captured(action.parts[0].text));
  } else if (name == "when") {
    if (is_in_description_) return false;
    condition_ = action.parts[0];
    may_describe_ = may_describe_ || (section_ == Section::kInput && condition_->signs == Strings{"="});
  } else if (name == "restates") {
    begin_restatement(match.end <= 3 && !is_in_description_ && claims_.claims.size() == earlier_claims_);
  } else if (name == "hint") {
    claims_.claims.push_back({action.parts[0], std::nullopt, sentence_, Strength::kGiven});
  } else if (name == "promise") {
    if (strength_ != Strength::kStated) is_in_description_ = has_doubtful_word_ = false;
    strength_ = Strength::kStated;
    is_promising_ = true;
    lays_out_ = false;
  } else if (name == "given") {
    if (strength_ != Strength::kMentioned || section_ != Section::kLegend) return false;
    strength_ = Strength::kGiven;
  } else if (name == "describes") {
    may_describe_ = true;
  } else if (name == "doubt") {
    has_doubtful_word_ = true;
    subject_.reset();
  } else {
    return std::nullopt;
  }
  return true;
}

void SentenceReader::take_mention(const Term& mention) {
  if (section_ == Section::kInput) {
    const size_t known = builder_.outline().variables.size();
    if (declarer_.name_the_unnamed(mention)) may_describe_ = true;
    if (lays_out_) declarer_.declare_mentioned(mention);
    if (builder_.outline().variables.size() > known) expects_values_ = false;
  }
  if (!mention.is(Term::Kind::kChain)) subject_ = mention;
  // The words around a pair of bounds only lead up to it.
  const bool is_range = mention.signs.size() > 1 &&
                        std::ranges::none_of(find_all(mention, Term::Kind::kName), is_running_index);
  may_describe_ = may_describe_ || (is_range && section_ == Section::kInput);
}

void SentenceReader::claim(Term term) {
  // As in "a_i = 1 if the cell is free", which tells a meaning and no rule.
  const bool tells_meaning = term.is(Term::Kind::kChain) && term.signs == Strings{"="} &&
                             is_in_description_ && !term.parts[0].is_call("abs");
  if (is_supposing_) {
    has_doubtful_word_ = has_doubtful_word_ || !(tells_meaning || term.is_call("chars") || term.is_call("oneof"));
    if (!term.is_call("chars")) return;
  }
  if (!tells_meaning) claims_.claims.push_back({std::move(term), condition_, sentence_, strength_});
}

}  // namespace prejudge::statement
