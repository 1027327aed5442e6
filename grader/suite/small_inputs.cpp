#include "grader/suite/small_inputs.h"

#include "common/hash.h"
#include "grader/suite/doubtful_input.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

// These keep the search within 1.5 s for a solution and a reference in Python.
constexpr uint64_t kInputsOfOneCase = 500;
constexpr uint64_t kInputsOfSeveralCases = 200;
constexpr uint64_t kCasesInEach = 12;
constexpr uint64_t kInputsFromGenerator = 250;
constexpr uint64_t kInputsForDialogue = 250;
/// Where even the first input is large, there are fewer.
constexpr uint64_t kBytesInAll = 512 * kKiB;
constexpr uint64_t kLargestAnswer = 64 * kKiB;

/// After so many inputs whose values were too much for the reference, the like get small values at once.
constexpr uint64_t kMostSetbacks = 3;

uint64_t cases_in_each(const JudgePlan& plan) {
  // A filter would refuse most inputs of several cases.
  return plan.spec.filter ? 1 : std::min(plan.inputs.format->cases.most_generated, kCasesInEach);
}

uint64_t count_inputs(const JudgePlan& plan) {
  if (plan.inputs.generator) return kInputsFromGenerator;
  if (cases_in_each(plan) > 1) return kInputsOfSeveralCases;
  return plan.spec.interactor ? kInputsForDialogue : kInputsOfOneCase;
}

std::string name_of_answer(const Content& input) {
  return "answer " + digest_of(input);
}

std::vector<size_t> subtasks_holding(const JudgePlan& plan, const Content& input) {
  std::vector<size_t> places;
  for (size_t i = 0; i < plan.spec.subtasks.size(); ++i) {
    const Subtask& subtask = plan.spec.subtasks[i];
    if (subtask.format ? !validate(*subtask.format, input).violation : subtask.globs.empty())
      places.push_back(i);
  }
  return places;
}

}  // namespace

SmallInputs::SmallInputs(const Session& session, const Values& written) : session_(session) {
  const JudgePlan& plan = session.plan;
  const auto add_sequence = [&](const Format& format, const std::vector<TestGroup>& groups) {
    sequences_.emplace_back(format, groups, session.plan.seed, written).keep_small(cases_in_each(plan));
  };
  if (!plan.inputs.generator) {
    for (const Subtask& subtask : plan.spec.subtasks) {
      if (subtask.format) add_sequence(*subtask.format, {});
    }
    add_sequence(*plan.inputs.format, plan.groups);
  }
  uint64_t count = std::min(count_inputs(plan), plan.spec.most_search_inputs);
  if (const std::optional<Input> first = make_input_at(0)) {
    count = std::min(count, kBytesInAll / (first->text.size() + 1));
    // A timing must not choose the inputs that a grade rests on.
    if (count > 0 && plan.reference.program && !plan.spec.interactor && !plan.is_graded())
      timeout_ = brief_reference_wait(session, Content(first->text));
  }
  slots_ = std::vector<Slot>(count);
}

std::optional<Input> SmallInputs::make_input_at(uint64_t index, Magnitudes magnitudes) {
  if (sequences_.empty()) return generate(generator_seed(session_.plan.seed, index));
  std::optional<Input> input =
      sequences_[index % sequences_.size()].make(index / sequences_.size(), magnitudes);
  // Under a guess, the run that answers it tells whether it is legal.
  if (session_.plan.inputs.is_guessed()) return input;
  return input && is_accepted(*input) ? input : std::nullopt;
}

std::optional<Input> SmallInputs::generate(uint64_t seed) {
  const std::string name = fmt::format("input {}", seed);
  if (const std::optional<std::string> known = memo_.find(name)) {
    // The format may have changed since.
    const Validation validation = validate(*session_.plan.inputs.format, Content(*known));
    if (!validation.violation) return Input{*known, validation.cases};
  }
  std::optional<Input> input = session_.oracle.maker().generate_input(seed);
  if (input) memo_.add(name, input->text);
  return input;
}

bool SmallInputs::is_accepted(const Input& input) {
  const Content text(input.text);
  // Only a legal input gets an answer.
  return memo_.find(name_of_answer(text)) || session_.oracle.maker().inputs.accept(text);
}

TestCase SmallInputs::attach_answer(const Input& input, Duration timeout) {
  const Content text(input.text);
  const std::string name = name_of_answer(text);
  if (std::optional<std::string> known = memo_.find(name)) {
    TestCase remembered{text, Content(std::move(*known)), input.cases};
    remembered.is_answered_by_program = true;
    return remembered;
  }
  TestCase test_case = session_.oracle.maker().answers.attach(text, input.cases, timeout);
  if (test_case.answer && test_case.answer->size() <= kLargestAnswer)
    memo_.add(name, test_case.answer->text());
  return test_case;
}

/// Grows with the work that it is likely to give a brute force.
uint64_t SmallInputs::weight_of(uint64_t index, const Input& input) const {
  if (has_sizes()) return sequences_[index % sequences_.size()].weight(index / sequences_.size());
  return input.text.size() / std::max<uint64_t>(input.cases, 1);
}

SmallInputs::Answered SmallInputs::answer(uint64_t index, const Input& input, Duration timeout) {
  const std::optional<TestCase> legal = session_.plan.inputs.is_guessed()
                                            ? answer_doubtful(session_, input, timeout)
                                            : attach_answer(input, timeout);
  if (!legal) return {};
  TestCase test_case = *legal;
  if (!test_case.answer && session_.plan.reference) return {.is_too_much = true, .is_too_slow = true};
  if (test_case.answer && test_case.answer->size() > kLargestAnswer) return {.is_too_much = true};
  // A run's output holds a descriptor open.
  if (test_case.answer) test_case.answer = Content(test_case.answer->text());
  if (sequences_.empty()) test_case.generator_seed = generator_seed(session_.plan.seed, index);
  return {Entry{test_case, subtasks_holding(session_.plan, test_case.input)}};
}

std::optional<SmallInputs::Entry> SmallInputs::make(uint64_t index) {
  std::optional<Input> made = make_input_at(index);
  if (!made) return std::nullopt;
  const uint64_t weight = weight_of(index, *made);
  if (weight >= too_heavy_) return std::nullopt;
  if (setbacks_ < kMostSetbacks || weight < lightest_setback_) {
    Answered first = answer(index, *made, timeout_);
    if (!first.is_too_much) return std::move(first.entry);
  }

  // One slow run may be a busy machine's. Or it is due to a value, such as the number of a graph's vertices.
  if (has_sizes()) made = make_input_at(index, Magnitudes::kSmall);
  if (!made) return std::nullopt;
  Answered second = answer(index, *made, 2 * timeout_);
  if (second.is_too_much) {
    too_heavy_ = std::min(too_heavy_.load(), weight);
    if (second.is_too_slow) was_reference_too_slow_ = true;
  } else if (has_sizes()) {
    ++setbacks_;
    lightest_setback_ = std::min(lightest_setback_.load(), weight);
  }
  return std::move(second.entry);
}

const SmallInputs::Entry* SmallInputs::get(uint64_t index) {
  Slot& slot = slots_.at(index);
  const std::lock_guard lock(slot.mutex);
  if (!slot.is_made) slot.entry = make(index);
  slot.is_made = true;
  return slot.entry ? &*slot.entry : nullptr;
}

}  // namespace prejudge
