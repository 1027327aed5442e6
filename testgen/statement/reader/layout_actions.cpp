// The actions of a SentenceReader that build the outline.
#include "testgen/statement/reader/sentence_reader.h"

namespace prejudge::statement {
namespace {

std::string spell_sentinel(const Term& sentinel) {
  if (sentinel.is(Term::Kind::kLiteral)) return sentinel.text;
  return fmt::to_string(
      whole_value(sentinel.is(Term::Kind::kChain) ? sentinel.parts.back() : sentinel).value_or(0));
}

}  // namespace

void SentenceReader::begin_values() {
  lays_out_ = may_describe_ = expects_values_ = true;
  subject_.reset();
}

std::optional<bool> SentenceReader::move_through_input(const Term& action) {
  static const Strings actions =
      split_words("line oneline blockline caseline rows row item more also kind counter cases several until");
  const std::string& name = action.text;
  if (!is_among(name, actions)) return std::nullopt;
  if (name == "kind") return add_kind(action.parts[0], action.parts[1]);
  if (section_ != Section::kInput) return false;
  if (name == "counter") return count_cases();
  if (name == "row") return resume_rows();
  if (name == "also") {
    expects_values_ = lays_out_;
    return true;
  }
  if (name == "several" || name == "until") {
    const Strings terminator = name == "until" ? Strings{spell_sentinel(action.parts[0])} : Strings();
    builder_.end_cases_by(name == "until" ? Outline::Cases::kTerminated : Outline::Cases::kSeveral,
                          terminator);
    return true;
  }
  if (name == "item" && !builder_.is_line_open()) return false;
  if (name == "oneline" && is_in_description_ && !builder_.is_line_open()) return false;
  if (name == "blockline" && builder_.is_line_open()) builder_.make_rows_blocks();
  if (name == "blockline" && !builder_.is_in_blocks() && builder_.is_case_empty() && builder_.count_cases())
    builder_.begin_case();
  if (name == "line" || name == "blockline" || (name == "oneline" && !builder_.is_line_open()))
    builder_.begin_line();
  if (name == "caseline" || (name == "cases" && builder_.is_case_empty())) builder_.begin_case();
  if (name == "rows") builder_.begin_rows(action.parts[0]);
  begin_values();
  return true;
}

bool SentenceReader::resume_rows() {
  if (!builder_.is_in_rows() && !builder_.is_line_open()) {
    const bool is_counted = builder_.outline().cases == Outline::Cases::kCounted;
    if (builder_.outline().variables.empty() || (is_counted && builder_.is_case_empty())) {
      builder_.begin_case();
    } else if (builder_.outline().cases == Outline::Cases::kSingle && !lays_out_) {
      builder_.begin_rows({});
    }
  }
  begin_values();
  if (builder_.is_line_open()) return true;
  expects_values_ = false;
  subject_ = builder_.is_in_rows() ? Term::list(mapped(builder_.variables_of_row(), Term::of_variable))
                                   : declarer_.latest(Declarer::Noun::kAnything);
  return true;
}

bool SentenceReader::add_kind(const Term& keyword, const Term& names) {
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

bool SentenceReader::count_cases() {
  if (builder_.outline().variables.empty()) {
    subject_ = declarer_.declare(Sort::kInteger, Term::number(1), {});
    expects_values_ = false;
  }
  may_describe_ = true;
  if (!builder_.count_cases()) return false;
  subject_ = Term::of_variable(0);
  return true;
}

std::optional<bool> SentenceReader::declare(const Term& action) {
  static const std::map<std::string, Sort> sorts{{"integers", Sort::kInteger},  {"numbers", Sort::kNumber},
                                                 {"reals", Sort::kReal},        {"strings", Sort::kString},
                                                 {"letters", Sort::kCharacter}, {"values", Sort::kUnknown}};
  if (!sorts.contains(action.text)) return std::nullopt;
  const Sort sort = sorts.at(action.text);
  const Term& count = action.parts[0];
  const Term& names = action.parts[1];
  const bool is_first = builder_.outline().variables.empty();
  const bool is_awaited =
      is_first || expects_values_ || (builder_.is_line_open() && (lays_out_ || !names.is_empty()));
  const bool are_known = !names.is_empty() && declarer_.are_known(names);
  const bool is_new = !names.is_empty() && lays_out_ && !are_known;
  // As in "n integers, the values a_1, …, a_n".
  if (!names.is_empty() && !expects_values_ && declarer_.has_unnamed()) {
    take_mention(names);
    return true;
  }
  const bool is_said_again = are_known && (is_in_description_ || !expects_values_);
  if (section_ != Section::kInput || !(is_awaited || is_new) || is_said_again) {
    if (names.is_empty()) return false;
    subject_ = names;
    return true;
  }
  const bool is_sure = is_first || builder_.is_line_open() || (is_new && !is_in_description_);
  const std::optional<Term> variables = declarer_.declare(sort, count, names);
  if (!variables) return false;
  if (!is_sure) declarer_.make_tentative(*variables);
  lays_out_ = may_describe_ = true;
  expects_values_ = false;
  subject_ = variables;
  return true;
}

}  // namespace prejudge::statement
