#include "testgen/statement/reader/reading.h"

#include "testgen/statement/reader/arbitration.h"

namespace prejudge::statement {
namespace {

Fit fit_or_refuse(const Document& document, const Outline& outline, const Strings& samples) {
  if (!has_item(document.sentences, Section::kInput, &Sentence::section))
    throw UsageError("it has no section called Input");
  if (outline.variables.empty()) throw UsageError("nothing in its description of the input was understood");
  std::optional<Fit> fit = fit_to_samples(outline, samples);
  if (fit) return std::move(*fit);
  throw UsageError(samples.empty()
                       ? "its description of the input is unclear, and there is no sample to settle it"
                       : "the samples do not fit its description of the input, as that was understood");
}

}  // namespace

Reading read_statement(const Document& document, const Strings& samples) {
  const TokenisedSentences sentences =
      mapped(document.sentences, [](const Sentence& sentence) { return tokenise(sentence.text); });
  Reading reading{.judging = find_judging(document, sentences)};
  reading.phrases_used = reading.judging.phrases_used;
  std::set<size_t> unread;
  try {
    if (reading.judging.is_interactive) throw UsageError("the problem is interactive");
    Claims claims = find_claims(document, sentences);
    unread = std::move(claims.unread);
    reading.phrases_used.merge(claims.phrases_used);

    const Fit fit = fit_or_refuse(document, claims.outline, samples);
    Rules rules = make_rules(claims.claims, fit);
    unread.merge(rules.unread);

    Arbitrated kept = arbitrate(fit, rules, samples, document.sentences);
    unread.merge(kept.unusable);
    for (const auto& [sentence, fault] : kept.broken) {
      if (!unread.contains(sentence)) reading.broken.push_back({document.sentences[sentence].shown(), fault});
    }
    reading.is_complete = unread.empty() && kept.broken.empty() && !kept.draft.lacks_bounds;
    reading.input = {std::move(kept.draft.yaml), std::move(kept.format), std::move(kept.draft.guessed)};
  } catch (const UsageError& error) {
    reading.lack = error.what();
  }
  reading.unread = mapped(unread, [&](size_t sentence) { return document.sentences[sentence].shown(); });
  return reading;
}

}  // namespace prejudge::statement
