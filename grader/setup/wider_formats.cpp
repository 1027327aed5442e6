#include "grader/setup/wider_formats.h"

#include "grader/search/search.h"
#include "grader/setup/examples.h"
#include "testgen/infer/where.h"
#include "testgen/infer/widen.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

/// Null where the two do not go together.
std::shared_ptr<const Format> within_where(const Format& format, const Options& options) {
  try {
    return std::make_shared<const Format>(apply_where(format, options.where));
  } catch (const UsageError&) {
    return nullptr;
  }
}

Mentions find_mentions(const Session& session, const JudgePlan& plan, const fs::path& solution) {
  std::string code = read_code(session, session.request_for(solution));
  if (plan.reference.program) code += read_code(session, {.path = *plan.reference.program});
  return {numbers_written_in(code), texts_written_in(code)};
}

}  // namespace

std::vector<WiderFormat> plan_wider_formats(const Session& session, const JudgePlan& plan,
                                            const Format& guess, const fs::path& solution) {
  const std::vector<Example> examples = examples_to_guess_from(plan);
  if (plan.spec.format) {
    const std::optional<Guess> afresh = guess_format(examples);
    if (!afresh || summarise(afresh->format) != summarise(guess)) return {};
  }
  std::vector<WiderFormat> formats;
  for (const WiderGuess& wider : widen_guess(examples, find_mentions(session, plan, solution))) {
    if (std::shared_ptr<const Format> format = within_where(wider.format, session.options))
      formats.push_back({std::move(format), wider.follows_sources});
  }
  return formats;
}

std::shared_ptr<const Format> find_format_admitting(const Session& session, const Content& input) {
  const InputSource& inputs = session.plan.inputs;
  const auto allows = [&](const std::shared_ptr<const Format>& format) {
    return format && !validate(*format, input).violation;
  };
  const auto nearest = std::ranges::find_if(inputs.wider, allows, &WiderFormat::format);
  if (nearest == inputs.wider.end() || allows(inputs.format)) return nullptr;
  const std::optional<Format> admitting = guess_admitting(examples_to_guess_from(session.plan), input);
  std::shared_ptr<const Format> format = admitting ? within_where(*admitting, session.options) : nullptr;
  return allows(format) ? format : nearest->format;
}

}  // namespace prejudge
