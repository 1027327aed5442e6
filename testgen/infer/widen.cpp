#include "testgen/infer/widen.h"

#include "testgen/infer/input_text.h"
#include "testgen/infer/loosen.h"
#include "testgen/infer/stages.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

using namespace infer;

std::optional<Format> try_reading(const Model& model) {
  try {
    return read_input(write_spec(model));
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

/// A program's "Yes" is no word of its input.
Mentions without_answers(Mentions mentions, const std::vector<Example>& examples) {
  constexpr uint64_t kMostRead = 4 * kKiB;
  std::set<std::string> answered;
  for (const Example& example : examples) {
    if (!example.answer) continue;
    for (const std::string& word : split_words(example.answer->text(kMostRead))) answered.insert(word);
  }
  for (const Example& example : examples) {
    for (const std::string& word : split_words(example.input.text(kMostRead))) answered.erase(word);
  }
  std::erase_if(mentions.texts, [&](const std::string& text) { return answered.contains(text); });
  return mentions;
}

}  // namespace

std::vector<WiderGuess> widen_guess(const std::vector<Example>& examples, const Mentions& mentions) {
  using enum Reach;
  const Documents documents(examples);
  std::optional<Model> model = find_model(documents.all());
  if (!model) return {};
  const std::vector<Guessed> variables = model->variables;
  const Mentions of_input = without_answers(mentions, examples);

  std::vector<WiderGuess> wider;
  std::string last = write_spec(*model);
  for (const Reach reach : {kAccidents, kOne, kRoundNumbers, kPromises, kZero, kSources}) {
    model->variables = variables;
    restore_bounds(*model);
    drop_doubtful_rules(*model, reach);
    stretch_ranges(*model, reach, of_input);
    tidy_bounds(*model);
    if (reach >= kZero) allow_no_edges(*model);

    const std::string spec = write_spec(*model);
    if (spec == std::exchange(last, spec)) continue;
    if (std::optional<Format> format = try_reading(*model))
      wider.push_back({std::move(*format), reach == kSources});
  }
  return wider;
}

std::optional<Format> guess_admitting(const std::vector<Example>& examples, const Content& input) {
  const Documents samples(examples);
  const std::optional<Model> narrow = find_model(samples.all());
  std::vector<Example> all = examples;
  all.push_back({input});
  const Documents documents(all);
  if (!narrow || documents.all().empty()) return std::nullopt;
  std::optional<Evidence> evidence = read_documents(narrow->layout, documents.all());
  if (!evidence) return std::nullopt;

  Model model = find_rules(narrow->layout, std::move(*evidence));
  model.names = narrow->names;
  for (const size_t id : model.order) {
    Guessed& variable = model.variables[id];
    if (variable.kind != narrow->variables[id].kind) return std::nullopt;
    // One more value may have made a parity seem telling.
    if (!narrow->variables[id].keeps_parity) variable.keeps_parity = false;
    if (variable.is_integer())
      variable.range.low = std::min(variable.range.low, narrow->variables[id].range.low);
  }
  std::optional<Format> format = try_reading(model);
  return format && !validate(*format, input).violation ? format : std::nullopt;
}

}  // namespace prejudge
