// Patterns over tokens. phrases/words.yaml explains their notation.
#pragma once

#include <bitset>

#include "testgen/statement/language/token.h"

namespace prejudge::statement {

struct Match {
  struct Capture {
    std::string_view label;
    Tokens tokens;
  };

  /// The token after it.
  size_t end = 0;
  std::vector<Capture> captures;

  /// Empty where that part of the pattern matched nothing.
  Tokens captured(std::string_view label) const;
};

class Pattern {
 public:
  using Named = std::map<std::string, std::shared_ptr<const Pattern>, std::less<>>;

  /// `named` gives what <NAME> stands for. Throws UsageError.
  static Pattern parse(std::string_view text, const Named& named);

  /// The longest that begins at `first`.
  std::optional<Match> match(Tokens tokens, size_t first) const;

 private:
  friend class PatternParser;
  enum class Kind {
    kWord,
    kClass,
    kNamed,
    kSequence,
    kChoice,
    kOptional,
    kRepeated,
    kNot,
    kCapture,
    kStart,
    kEnd
  };
  using Matches = std::vector<Match>;

  /// Adds each way to go on from `from`, the greediest first, and one for each end.
  void follow(Tokens tokens, const Match& from, Matches& ways) const;
  void follow_sequence(Tokens tokens, const Match& from, Matches& ways) const;
  void follow_repeated(Tokens tokens, const Match& from, Matches& ways) const;
  void settle_first_words();
  bool may_begin(Tokens tokens, size_t first) const;

  Kind kind_ = Kind::kSequence;
  /// A word, or a capture's label.
  std::string text_;
  bool (*is_in_class_)(const Token&) = nullptr;
  std::shared_ptr<const Pattern> named_;
  std::vector<Pattern> parts_;

  // With these, most patterns fail at a glance.
  std::bitset<256> first_words_;
  bool may_begin_with_term_ = false;
  bool may_be_empty_ = false;
};

}  // namespace prejudge::statement
