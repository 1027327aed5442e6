#include "testgen/statement/reader/reading.h"

#include "testgen/statement/reader/arbitration.h"
#include "testgen/statement/reader/guessed_outline.h"

namespace prejudge::statement {
namespace {

std::string why_nothing_fits(const Document& document, const Outline& outline, const Strings& samples) {
  if (!has_item(document.sentences, Section::kInput, &Sentence::section))
    return "it has no section called Input";
  if (outline.variables.empty()) return "nothing in its description of the input was understood";
  if (samples.empty()) return "its description of the input is unclear, and there is no sample to settle it";
  return "the samples do not fit its description of the input, as that was understood";
}

/// Leaves only the claims that go by names, as the others are of the text's own outline.
std::optional<Fit> fit_guessed_outline(std::vector<Claim>& claims, const Strings& samples) {
  std::erase_if(claims,
                [](const Claim& claim) { return !find_all(claim.term, Term::Kind::kVariable).empty(); });
  const std::optional<Outline> outline = guess_outline(claims, samples);
  return outline ? fit_to_samples(*outline, samples) : std::nullopt;
}

/// Adds to the unread sentences as it goes. Throws UsageError.
void read_input(const Document& document, Claims& claims, const Strings& samples, Reading& reading) {
  std::optional<Fit> fit =
      claims.outline.variables.empty() ? std::nullopt : fit_to_samples(claims.outline, samples);
  const bool is_layout_guessed = !fit;
  if (!fit) fit = fit_guessed_outline(claims.claims, samples);
  if (!fit) throw UsageError(why_nothing_fits(document, claims.outline, samples));

  Rules rules = make_rules(claims.claims, *fit);
  claims.unread.merge(rules.unread);
  Arbitrated kept = arbitrate(*fit, rules, samples, document.sentences);
  claims.unread.merge(kept.unusable);
  // Then the names may well have gone to the wrong values.
  if (is_layout_guessed && !kept.broken.empty())
    throw UsageError(why_nothing_fits(document, claims.outline, samples));

  for (const auto& [sentence, fault] : kept.broken) {
    if (!claims.unread.contains(sentence))
      reading.broken.push_back({document.sentences[sentence].shown(), fault});
  }
  if (is_layout_guessed) kept.draft.guessed.emplace(kept.draft.guessed.begin(), "the layout");
  reading.is_complete =
      claims.unread.empty() && kept.broken.empty() && !kept.draft.lacks_bounds && !is_layout_guessed;
  reading.input = {std::move(kept.draft.yaml), std::move(kept.format), std::move(kept.draft.guessed)};
}

}  // namespace

Reading read_statement(const Document& document, const Strings& samples) {
  const TokenisedSentences sentences =
      mapped(document.sentences, [](const Sentence& sentence) { return tokenise(sentence.text); });
  Reading reading{.judging = find_judging(document, sentences)};
  Claims claims;
  try {
    if (reading.judging.is_interactive) throw UsageError("the problem is interactive");
    claims = find_claims(document, sentences);
    read_input(document, claims, samples, reading);
  } catch (const UsageError& error) {
    reading.lack = error.what();
  }
  reading.unread =
      mapped(claims.unread, [&](size_t sentence) { return document.sentences[sentence].shown(); });
  reading.phrases_used = reading.judging.phrases_used;
  reading.phrases_used.merge(claims.phrases_used);
  return reading;
}

}  // namespace prejudge::statement
