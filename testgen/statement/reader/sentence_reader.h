#pragma once

#include "testgen/statement/reader/claims.h"
#include "testgen/statement/reader/declarer.h"

namespace prejudge::statement {

/// Goes through a sentence from the left, and does what the longest phrase at each place means. A phrase such
/// as "at most 5" speaks of the present subject. A word that no phrase knows ends the subject, so nothing is
/// said of a variable by accident. phrases/words.yaml lists the actions.
class SentenceReader {
 public:
  SentenceReader(size_t sentence, Section section, Declarer& declarer, Claims& claims);

  void read(Tokens tokens);

 private:
  void scan(Tokens tokens);
  void pass_unknown_word();
  bool is_understood() const;
  void begin_restatement(bool is_of_last_sentence);
  /// False if the phrase makes no sense here. Another may then be tried.
  bool apply(const FoundPhrase& found);
  /// With the captures and the pronouns put in. Nothing if a pronoun refers to nothing.
  std::optional<Term> filled(const Term& term, const Match& match);
  std::optional<Term> pronoun(const std::string& name, const Match& match);

  // Each returns nothing for an action that is not its own, and else whether it could be done.
  std::optional<bool> steer(const Term& action, const Match& match);
  std::optional<bool> move_through_input(const Term& action);
  std::optional<bool> declare(const Term& action);

  bool resume_rows();
  bool add_kind(const Term& keyword, const Term& names);
  bool count_cases();
  void take_mention(const Term& mention);
  void claim(Term term);
  void begin_values();

  size_t sentence_;
  Section section_;
  Declarer& declarer_;
  OutlineBuilder& builder_;
  Claims& claims_;
  size_t earlier_claims_;

  std::optional<Term> subject_;
  std::optional<Term> condition_;
  Strength strength_;
  /// Whether it tells where values stand, and whether the next words should name some.
  bool lays_out_ = false;
  bool expects_values_ = false;
  /// Whether unknown words may stand in it, as they do where a value's meaning is told.
  bool may_describe_ = false;
  bool is_in_description_ = false;
  /// After "it is guaranteed", every word must be known.
  bool is_promising_ = false;
  bool is_supposing_ = false;
  bool has_doubtful_word_ = false;
  /// After "that is": the sentence that was not understood, or else that the rest adds nothing.
  std::optional<size_t> restated_;
  bool is_rest_idle_ = false;
};

}  // namespace prejudge::statement
