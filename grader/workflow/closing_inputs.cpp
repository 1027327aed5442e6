#include "grader/workflow/closing_inputs.h"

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

/// The reference gets this, and a few times what it takes on the first input.
constexpr Duration kLeastTimeout = 20ms;
constexpr int kTimesFirstInput = 3;
/// After so many inputs whose values were too much for the reference, the like get small values at once.
constexpr uint64_t kMostSetbacks = 3;

uint64_t cases_in_each(const Problem& problem) {
  // A filter would refuse most inputs of several cases.
  return problem.filter ? 1 : std::min(problem.format->cases.most_generated, kCasesInEach);
}

uint64_t count_inputs(const Problem& problem) {
  if (problem.generator) return kInputsFromGenerator;
  if (cases_in_each(problem) > 1) return kInputsOfSeveralCases;
  return problem.interactor ? kInputsForDialogue : kInputsOfOneCase;
}

std::vector<size_t> subtasks_holding(const Problem& problem, const Content& input) {
  std::vector<size_t> places;
  for (size_t i = 0; i < problem.subtasks.size(); ++i) {
    const Subtask& subtask = problem.subtasks[i];
    if (subtask.format ? !validate(*subtask.format, input).violation : subtask.globs.empty())
      places.push_back(i);
  }
  return places;
}

}  // namespace

ClosingInputs::ClosingInputs(Session& session, const Values& written) : session_(session) {
  const Problem& problem = session.problem;
  const auto add_sequence = [&](const Format& format, const std::vector<TestGroup>& groups) {
    sequences_.emplace_back(format, groups, session.settings.seed, written)
        .keep_small(cases_in_each(problem));
  };
  if (!problem.generator) {
    for (const Subtask& subtask : problem.subtasks) {
      if (subtask.format) add_sequence(*subtask.format, {});
    }
    add_sequence(problem.format.value(), problem.groups);
  }
  uint64_t count = count_inputs(problem);
  if (const std::optional<TestCase> first = make_unanswered(0)) {
    count = std::min(count, kBytesInAll / (first->input.size() + 1));
    if (count > 0 && problem.reference && !problem.interactor)
      timeout_ = std::min(
          timeout_, kLeastTimeout + kTimesFirstInput * session.referee.answers.time_fresh_run(first->input));
  }
  slots_ = std::vector<Slot>(count);
}

uint64_t ClosingInputs::generator_seed(uint64_t index) const {
  return (session_.settings.seed + index) % INT32_MAX;
}

std::optional<TestCase> ClosingInputs::make_unanswered(uint64_t index, Magnitudes magnitudes) {
  Referee& referee = session_.scout.referee;
  if (sequences_.empty()) return referee.generate_unanswered(generator_seed(index));
  std::optional<Input> input =
      sequences_[index % sequences_.size()].make(index / sequences_.size(), magnitudes);
  if (!input) return std::nullopt;
  const TestCase test_case{.input = Content(std::move(input->text)), .cases = input->cases};
  return referee.inputs.accept(test_case.input) ? std::optional(test_case) : std::nullopt;
}

/// Grows with the work that it is likely to give a brute force.
uint64_t ClosingInputs::weight_of(uint64_t index, const TestCase& test_case) const {
  if (has_sizes()) return sequences_[index % sequences_.size()].weight(index / sequences_.size());
  return test_case.input.size() / std::max<uint64_t>(test_case.cases, 1);
}

/// Nothing if it is too much for the reference.
std::optional<ClosingInputs::Entry> ClosingInputs::answer(const TestCase& unanswered, Duration timeout) {
  TestCase test_case = session_.scout.referee.answers.attach(unanswered.input, unanswered.cases, timeout);
  if (!test_case.answer && session_.problem.has_reference()) return std::nullopt;
  if (test_case.answer && test_case.answer->size() > kLargestAnswer) return std::nullopt;
  // A run's output holds a descriptor open.
  test_case.input = Content(test_case.input.text());
  if (test_case.answer) test_case.answer = Content(test_case.answer->text());
  return Entry{test_case, subtasks_holding(session_.problem, test_case.input)};
}

std::optional<ClosingInputs::Entry> ClosingInputs::make(uint64_t index) {
  std::optional<TestCase> made = make_unanswered(index);
  if (!made) return std::nullopt;
  const uint64_t weight = weight_of(index, *made);
  if (weight >= too_heavy_) return std::nullopt;
  if (setbacks_ < kMostSetbacks || weight < lightest_setback_) {
    if (std::optional<Entry> entry = answer(*made, timeout_)) return entry;
  }
  // One slow run may be a busy machine's. Or it is due to a value, such as the number of a graph's vertices.
  if (has_sizes()) made = make_unanswered(index, Magnitudes::kSmall);
  if (!made) return std::nullopt;
  std::optional<Entry> entry = answer(*made, 2 * timeout_);
  if (!entry) {
    too_heavy_ = std::min(too_heavy_.load(), weight);
  } else if (has_sizes()) {
    ++setbacks_;
    lightest_setback_ = std::min(lightest_setback_.load(), weight);
  }
  return entry;
}

const ClosingInputs::Entry* ClosingInputs::get(uint64_t index) {
  Slot& slot = slots_.at(index);
  const std::lock_guard lock(slot.mutex);
  if (!slot.is_made) slot.entry = make(index);
  slot.is_made = true;
  return slot.entry ? &*slot.entry : nullptr;
}

}  // namespace prejudge
