#include "testgen/format/read.h"
#include "testgen/infer/input_text.h"
#include "testgen/infer/widen.h"
#include "testgen/text/validate.h"

namespace prejudge {

// Validation stops at the first violation. So each rule is put into the wider format alone, and tried there.
Strings rules_broken(const Format& guess, const Format& wider, const Content& input) {
  const std::optional<Violation> first = validate(guess, input).violation;
  if (!first) return {};

  Strings broken;
  const auto try_with = [&](const std::function<void(infer::InputText&)>& put_back) {
    infer::InputText text(wider);
    put_back(text);
    try {
      const Format format = read_format(Yaml::parse(text.text(), "the guess").at("input"));
      const std::optional<Violation> violation = validate(format, input).violation;
      if (violation && !is_among(violation->message, broken)) broken.push_back(violation->message);
    } catch (const UsageError&) {
      return;  // That rule makes no sense without the others.
    }
  };
  for (const Yaml& variable : guess.declaration->at("vars").entries())
    try_with([&](infer::InputText& text) { text.set_variable(variable.key(), infer::flow_text(variable)); });
  for (const Expression& condition : guess.conditions)
    try_with([&](infer::InputText& text) { text.set("require", infer::flow_list({condition.text()})); });
  for (const char* key : {"cases", "lines"}) {
    if (const Yaml* entry = guess.declaration->find(key))
      try_with([&](infer::InputText& text) { text.set(key, infer::flow_text(*entry)); });
  }
  return broken.empty() ? Strings{first->message} : broken;
}

}  // namespace prejudge
