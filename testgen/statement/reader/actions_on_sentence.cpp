// The actions of a SentenceReader that set its subject, and how its further words are taken.
#include "testgen/statement/reader/sentence_reader.h"

namespace prejudge::statement {

SentenceReader::Action SentenceReader::find_action_on_sentence(const std::string& name) {
  static const std::map<std::string, Action> actions{{"about", &SentenceReader::set_subject},
                                                     {"mention", &SentenceReader::take_mention},
                                                     {"when", &SentenceReader::set_condition},
                                                     {"suppose", &SentenceReader::suppose},
                                                     {"hint", &SentenceReader::add_hint},
                                                     {"shape", &SentenceReader::shape_graph},
                                                     {"numeric", &SentenceReader::require_number},
                                                     {"promise", &SentenceReader::begin_promise},
                                                     {"given", &SentenceReader::begin_given},
                                                     {"restates", &SentenceReader::begin_restatement},
                                                     {"aside", &SentenceReader::pass_aside},
                                                     {"describes", &SentenceReader::allow_description},
                                                     {"unknown", &SentenceReader::pass_unknown_word},
                                                     {"doubt", &SentenceReader::doubt},
                                                     {"kind", &SentenceReader::add_kind}};
  return actions.contains(name) ? actions.at(name) : nullptr;
}

bool SentenceReader::set_subject(Arguments subjects) {
  subject_ = Term::list(subjects);
  return true;
}

bool SentenceReader::take_mention(Arguments mention) {
  const Term& term = mention[0];
  if (!term.is(Term::Kind::kChain)) subject_ = term;
  if (section_ != Section::kInput) return true;
  const size_t known = builder_.outline().variables.size();
  if (declarer_.name_the_unnamed(term)) may_describe_ = true;
  if (lays_out_) declarer_.declare_mentioned(term);
  if (builder_.outline().variables.size() > known) expects_values_ = false;
  // The words around a pair of bounds only lead up to it.
  const bool has_index = std::ranges::any_of(find_all(term, Term::Kind::kName), is_running_index);
  if (term.signs.size() > 1 && !has_index) may_describe_ = true;
  return true;
}

bool SentenceReader::set_condition(Arguments condition) {
  if (has_unknown_word_) return false;
  condition_ = condition[0];
  // "If c = 1, the node has a coin" tells what a value means.
  if (section_ != Section::kInput || condition_->signs != Strings{"="}) return true;
  may_describe_ = true;
  claims_.claims.push_back(
      {Term::call("code", {condition_->parts[0]}), std::nullopt, sentence_, Strength::kMentioned});
  return true;
}

bool SentenceReader::suppose(Arguments /*none*/) {
  is_supposing_ = may_describe_ = section_ == Section::kInput;
  return pass_unknown_word();
}

bool SentenceReader::add_hint(Arguments property) {
  claims_.claims.push_back({property[0], std::nullopt, sentence_, Strength::kGiven});
  return true;
}

bool SentenceReader::shape_graph(Arguments subject_and_shape) {
  if (subject_and_shape[0].text != "graph") return false;
  claim(Term::call("graph", {subject_and_shape[1]}));
  return true;
}

bool SentenceReader::require_number(Arguments subject) {
  return declarer_.names_number(subject[0]);
}

bool SentenceReader::begin_promise(Arguments /*none*/) {
  // In a legend, the words before a promise are the story's.
  if (strength_ != Strength::kStated) has_unknown_word_ = has_doubtful_word_ = false;
  strength_ = Strength::kStated;
  is_promising_ = true;
  lays_out_ = false;
  return true;
}

bool SentenceReader::begin_given(Arguments /*none*/) {
  if (strength_ != Strength::kMentioned || section_ != Section::kLegend) return false;
  strength_ = Strength::kGiven;
  return true;
}

bool SentenceReader::begin_restatement(Arguments /*none*/) {
  const size_t restated = is_at_start_ ? sentence_ - 1 : sentence_;
  const bool is_known = is_at_start_ ? !claims_.unread.contains(restated) : is_understood();
  if (is_known) {
    is_rest_idle_ = !lays_out_ && (!is_at_start_ || section_ == Section::kInput);
    return true;
  }
  restated_ = restated;
  earlier_claims_ = claims_.claims.size();
  has_doubtful_word_ = has_unknown_word_ = false;
  is_promising_ = true;
  return true;
}

bool SentenceReader::pass_aside(Arguments /*none*/) {
  return is_promising_ && has_claims();
}

bool SentenceReader::allow_description(Arguments /*none*/) {
  may_describe_ = true;
  return true;
}

bool SentenceReader::pass_unknown_word(Arguments /*none*/) {
  subject_.reset();
  expects_values_ = false;
  has_unknown_word_ = true;
  if (is_promising_) has_doubtful_word_ = true;
  return true;
}

bool SentenceReader::doubt(Arguments /*none*/) {
  subject_.reset();
  has_doubtful_word_ = true;
  return true;
}

/// The kinds of query may be listed in the legend.
bool SentenceReader::add_kind(Arguments keyword_and_names) {
  const Term& keyword = keyword_and_names[0];
  const Term& names = keyword_and_names[1];
  // A lone sign is rather a cell of a grid.
  const bool is_word = keyword.is(Term::Kind::kLiteral) && (keyword.text.size() > 1 || !names.is_empty());
  const bool is_likely = is_word || (keyword.text.size() == 1 && is_digit(keyword.text[0]));
  const auto is_letter_name = [](const Term& name) { return name.text.size() <= 2; };
  if (section_ == Section::kLegend && !std::ranges::all_of(names.items(), is_letter_name)) return false;
  if (section_ == Section::kNotes || section_ == Section::kOutput || !is_likely) return false;
  if (!builder_.has_kind(keyword.text)) {
    if (section_ == Section::kConstraints || !builder_.begin_kind(keyword.text)) return false;
    subject_ = declarer_.declare(Sort::kUnknown, {}, names);
  }
  may_describe_ = section_ == Section::kInput;
  return true;
}

}  // namespace prejudge::statement
