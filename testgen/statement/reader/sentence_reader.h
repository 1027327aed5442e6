#pragma once

#include "testgen/statement/reader/claims.h"
#include "testgen/statement/reader/declarer.h"

namespace prejudge::statement {

/// Goes through a sentence from the left, and does what the longest phrase at each place means. A phrase such
/// as "at most 5" speaks of the present subject. A word that no phrase knows ends the subject, so nothing is
/// said of a variable by accident.
class SentenceReader {
 public:
  SentenceReader(size_t sentence, Section section, Declarer& declarer, Claims& claims);

  void read(Tokens tokens);

 private:
  using Arguments = const std::vector<Term>&;
  /// One of those that phrases/words.yaml lists. It returns false if it makes no sense at this place.
  using Action = bool (SentenceReader::*)(Arguments);

  void scan(Tokens tokens);
  /// False if the phrase makes no sense here. Another may then be tried.
  bool apply(const FoundPhrase& found);
  bool perform(const Term& meaning);
  /// With the captures and the pronouns put in. Nothing if a pronoun refers to nothing.
  std::optional<Term> filled(const Term& term, const Match& match);
  std::optional<Term> pronoun(const std::string& name, const Match& match);
  void claim(Term term);
  bool is_understood() const;
  bool has_claims() const { return claims_.claims.size() > earlier_claims_; }

  // In actions_on_sentence.cpp.
  static Action find_action_on_sentence(const std::string& name);
  bool set_subject(Arguments subjects);
  bool take_mention(Arguments mention);
  bool set_condition(Arguments condition);
  bool suppose(Arguments none);
  bool add_hint(Arguments property);
  bool shape_graph(Arguments subject_and_shape);
  bool require_number(Arguments subject);
  bool begin_promise(Arguments none);
  bool begin_given(Arguments none);
  bool begin_restatement(Arguments none);
  bool pass_aside(Arguments none);
  bool allow_description(Arguments none);
  bool pass_unknown_word(Arguments none = {});
  bool doubt(Arguments none);
  bool add_kind(Arguments keyword_and_names);

  // In actions_on_layout.cpp. These make sense only in the section on the input.
  static Action find_action_on_layout(const std::string& name);
  bool begin_line(Arguments none);
  bool begin_some_line(Arguments none);
  bool begin_line_of_block(Arguments none);
  bool begin_line_of_case(Arguments none);
  bool begin_rows(Arguments count);
  bool resume_rows(Arguments none);
  bool describe_row(Arguments none);
  bool expect_values(Arguments none = {});
  bool allow_more_values(Arguments none);
  bool count_cases(Arguments none);
  bool begin_cases(Arguments none);
  bool repeat_to_end(Arguments none);
  bool repeat_to_terminator(Arguments sentinel);
  /// Elsewhere, it makes the names the subject.
  bool declare(Sort sort, const Term& count, const Term& names);

  size_t sentence_;
  Section section_;
  Declarer& declarer_;
  OutlineBuilder& builder_;
  Claims& claims_;
  size_t earlier_claims_;
  Strength strength_;
  bool is_at_start_ = true;

  std::optional<Term> subject_;
  std::optional<Term> condition_;
  /// Whether it tells where values stand, and whether the next words should name some.
  bool lays_out_ = false;
  bool expects_values_ = false;

  /// Whether unknown words may stand in it, as they do where a value's meaning is told.
  bool may_describe_ = false;
  bool has_unknown_word_ = false;
  bool has_doubtful_word_ = false;
  /// After "it is guaranteed", every word must be known.
  bool is_promising_ = false;
  /// After "if the cell is free,".
  bool is_supposing_ = false;
  /// After "that is": the sentence that was not understood, or else that the rest adds nothing.
  std::optional<size_t> restated_;
  bool is_rest_idle_ = false;
};

}  // namespace prejudge::statement
