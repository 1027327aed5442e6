// The actions of a SentenceReader that build the outline.
#include "testgen/statement/reader/sentence_reader.h"

namespace prejudge::statement {

SentenceReader::Action SentenceReader::find_action_on_layout(const std::string& name) {
  static const std::map<std::string, Action> actions{{"line", &SentenceReader::begin_line},
                                                     {"oneline", &SentenceReader::begin_some_line},
                                                     {"blockline", &SentenceReader::begin_line_of_block},
                                                     {"caseline", &SentenceReader::begin_line_of_case},
                                                     {"rows", &SentenceReader::begin_rows},
                                                     {"row", &SentenceReader::resume_rows},
                                                     {"item", &SentenceReader::describe_row},
                                                     {"more", &SentenceReader::expect_values},
                                                     {"also", &SentenceReader::allow_more_values},
                                                     {"counter", &SentenceReader::count_cases},
                                                     {"cases", &SentenceReader::begin_cases},
                                                     {"several", &SentenceReader::repeat_to_end},
                                                     {"until", &SentenceReader::repeat_to_terminator}};
  return actions.contains(name) ? actions.at(name) : nullptr;
}

bool SentenceReader::expect_values(Arguments /*none*/) {
  lays_out_ = may_describe_ = expects_values_ = true;
  subject_.reset();
  return true;
}

bool SentenceReader::allow_more_values(Arguments /*none*/) {
  expects_values_ = lays_out_;
  return true;
}

bool SentenceReader::begin_line(Arguments /*none*/) {
  builder_.begin_line();
  return expect_values();
}

/// "A line" may be the one that has been announced, or a part of the story.
bool SentenceReader::begin_some_line(Arguments none) {
  if (builder_.is_line_open()) return expect_values();
  return !has_unknown_word_ && begin_line(none);
}

bool SentenceReader::begin_line_of_block(Arguments none) {
  if (builder_.is_line_open()) builder_.make_rows_blocks();
  const bool are_blocks_cases =
      !builder_.is_in_blocks() && builder_.is_case_empty() && builder_.count_cases();
  return are_blocks_cases ? begin_line_of_case(none) : begin_line(none);
}

bool SentenceReader::begin_line_of_case(Arguments /*none*/) {
  builder_.begin_case();
  return expect_values();
}

bool SentenceReader::begin_rows(Arguments count) {
  builder_.begin_rows(count[0]);
  return expect_values();
}

bool SentenceReader::resume_rows(Arguments /*none*/) {
  if (!builder_.is_in_rows() && !builder_.is_line_open()) {
    const Outline& outline = builder_.outline();
    if (outline.variables.empty() ||
        (outline.cases == Outline::Cases::kCounted && builder_.is_case_empty())) {
      builder_.begin_case();
    } else if (outline.cases == Outline::Cases::kSingle && !lays_out_) {
      builder_.begin_rows({});
    }
  }
  expect_values();
  if (builder_.is_line_open()) return true;
  expects_values_ = false;
  subject_ = builder_.is_in_rows() ? Term::list(mapped(builder_.variables_of_row(), Term::of_variable))
                                   : declarer_.latest(Declarer::Noun::kAnything);
  return true;
}

bool SentenceReader::describe_row(Arguments /*none*/) {
  return builder_.is_line_open() && expect_values();
}

bool SentenceReader::count_cases(Arguments /*none*/) {
  if (builder_.outline().variables.empty()) {
    declarer_.declare(Sort::kInteger, Term::number(1), {});
    expects_values_ = false;
  }
  may_describe_ = true;
  if (!builder_.count_cases()) return false;
  subject_ = Term::of_variable(0);
  return true;
}

bool SentenceReader::begin_cases(Arguments none) {
  return builder_.is_case_empty() ? begin_line_of_case(none) : expect_values();
}

bool SentenceReader::repeat_to_end(Arguments /*none*/) {
  builder_.end_cases_by(Outline::Cases::kSeveral);
  return true;
}

bool SentenceReader::repeat_to_terminator(Arguments sentinel) {
  const Term& value = sentinel[0].is(Term::Kind::kChain) ? sentinel[0].parts.back() : sentinel[0];
  const std::string word =
      value.is(Term::Kind::kLiteral) ? value.text : fmt::to_string(whole_value(value).value_or(0));
  builder_.end_cases_by(Outline::Cases::kTerminated, {word});
  return true;
}

bool SentenceReader::declare(Sort sort, const Term& count, const Term& names) {
  const bool has_names = !names.is_empty();
  // As in "n integers, the values a_1, …, a_n".
  if (has_names && !expects_values_ && declarer_.has_unnamed()) return take_mention({names});

  const bool is_first = builder_.outline().variables.empty();
  const bool is_awaited =
      is_first || expects_values_ || (builder_.is_line_open() && (lays_out_ || has_names));
  const bool are_known = has_names && declarer_.are_known(names);
  const bool is_new = has_names && lays_out_ && !are_known;
  const bool is_said_again = are_known && (has_unknown_word_ || !expects_values_);
  if (section_ != Section::kInput || !(is_awaited || is_new) || is_said_again)
    return has_names && set_subject({names});

  const bool is_sure = is_first || builder_.is_line_open() || (is_new && !has_unknown_word_);
  const std::optional<Term> variables = declarer_.declare(sort, count, names);
  if (!variables) return false;
  if (!is_sure) declarer_.make_tentative(*variables);
  lays_out_ = may_describe_ = true;
  expects_values_ = false;
  subject_ = variables;
  return true;
}

}  // namespace prejudge::statement
