#include "grader/setup/examples.h"
#include "grader/setup/resolve.h"
#include "grader/setup/wider_formats.h"

namespace prejudge {
namespace {

/// All the examples together if one format fits them, and else those that come from where the failure does.
std::optional<Guess> guess_for(const Session& session, const TestCase& failing, bool is_from_file) {
  const std::vector<Example> files = examples_to_guess_from(session.plan);
  const std::vector<Example> generated =
      session.plan.inputs.generator ? examples_from_generator(session) : std::vector<Example>();
  std::vector<Example> akin = is_from_file ? files : generated;
  akin.push_back({failing.input});
  std::vector<Example> all = is_from_file ? generated : files;
  extend(all, akin);
  std::optional<Guess> guess = guess_format(all);
  return guess || all.size() == akin.size() ? guess : guess_format(akin);
}

/// What has answered the failing test and what has checked it, with other inputs.
JudgePlan plan_search(const JudgePlan& judged, const TestResults& results, Reference reference,
                      InputSource inputs) {
  const std::shared_ptr<const Checker>& own_checker = results.failure->test_case.checker;
  const auto file = std::ranges::find(judged.files, results.failed_test, &TestFile::name);
  const bool keeps_families = !inputs.is_guessed();
  return {.spec = judged.spec,
          .purpose = judged.purpose,
          .seed = judged.seed,
          .limits = judged.limits,
          .named_files = judged.named_files,
          .checker = own_checker ? *own_checker : judged.checker,
          .reference = std::move(reference),
          .inputs = std::move(inputs),
          .validator_flags = file != judged.files.end() ? file->validator_flags : judged.validator_flags,
          .files = judged.files,
          .groups = keeps_families ? judged.groups : std::vector<TestGroup>()};
}

std::optional<JudgePlan> plan_guess(const Session& session, const fs::path& solution,
                                    const TestResults& results) {
  const JudgePlan& judged = session.plan;
  const TestCase& failing = results.failure->test_case;
  if (judged.inputs.has_declared_format() || failing.input.size() > kMostExampleBytes) return std::nullopt;
  if (judged.inputs.format && !validate(*judged.inputs.format, failing.input).violation) return std::nullopt;
  const Reference reference =
      judged.reference ? judged.reference : Reference{.program = find_accepted_reference(session, solution)};
  if (!reference && (judged.spec.interactor || !judged.checker.program)) return std::nullopt;

  const bool is_from_file = has_item(judged.files, results.failed_test, &TestFile::name);
  std::optional<Guess> guess = guess_for(session, failing, is_from_file);
  if (!guess)
    return plan_search(judged, results, reference, {.generator = judged.inputs.generator, .cuts_text = true});
  const auto format = std::make_shared<const Format>(std::move(guess->format));
  return plan_search(judged, results, reference,
                     {.format = format, .replaced_generator = judged.inputs.generator});
}

std::optional<JudgePlan> plan_within_subtask(const JudgePlan& judged, const TestResults& results) {
  const std::vector<SubtaskGrade>& grades = results.grade.subtasks;
  const auto failed = std::ranges::find(grades, results.failed_test, &SubtaskGrade::failed_test);
  if (judged.spec.subtasks.empty() || failed == grades.end()) return std::nullopt;
  const Subtask& subtask = judged.spec.subtasks[static_cast<size_t>(failed - grades.begin())];
  const InputSource inputs{.format = subtask.format ? subtask.format : judged.inputs.format,
                           .generator = judged.inputs.generator};
  return plan_search(judged, results, judged.reference, inputs);
}

}  // namespace

std::optional<JudgePlan> plan_shrinking(const Session& session, const fs::path& solution,
                                        const TestResults& results) {
  const TestCase& failing = results.failure->test_case;
  if (const auto format = failing.is_given ? nullptr : find_format_admitting(session, failing.input))
    return plan_search(session.plan, results, session.plan.reference, {.format = format});

  const bool may_guess = session.plan.is_for_author() && session.options.shrink &&
                         results.failure->judgement.verdict != Verdict::kRF;
  if (std::optional<JudgePlan> guessed = may_guess ? plan_guess(session, solution, results) : std::nullopt)
    return guessed;
  return plan_within_subtask(session.plan, results);
}

}  // namespace prejudge
