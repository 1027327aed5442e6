// What the phrases find in a statement, before it is held against the samples.
#pragma once

#include "testgen/statement/language/phrasebook.h"
#include "testgen/statement/page/document.h"
#include "testgen/statement/reader/outline.h"

namespace prejudge::statement {

enum class Strength {
  /// It is said of the input. If it cannot be kept, that is reported.
  kStated,
  /// The legend says it of what is given. It is kept if the samples agree.
  kGiven,
  /// It may be about something else, so it only fills what is left open.
  kMentioned,
};

struct Claim {
  /// A relation, or a property such as distinct(a).
  Term term;
  /// Where it holds only if this does.
  std::optional<Term> condition;
  size_t sentence = 0;
  Strength strength = Strength::kStated;
};

struct Claims {
  Outline outline;
  std::vector<Claim> claims;
  /// The sentences that no phrase consumed.
  std::set<size_t> unread;
  std::set<const Phrase*> phrases_used;
};

/// A document's sentences as tokens. One that is too long has none.
using TokenisedSentences = std::vector<std::optional<std::vector<Token>>>;

Claims find_claims(const Document& document, const TokenisedSentences& sentences);

}  // namespace prejudge::statement
