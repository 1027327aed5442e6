#include "grader/setup/test_fit.h"

#include "grader/setup/resolve.h"
#include "testgen/text/validate.h"

namespace prejudge {

TestFit::TestFit(const ProblemSpec& problem, const Options& options)
    : problem_(problem),
      options_{.jobs = options.jobs,
               .containment = options.containment,
               .include_folders = options.include_folders,
               .generator_arguments = options.generator_arguments} {}

const Session& TestFit::session() {
  if (!session_) session_.emplace(plan_as_given(problem_, Purpose::kGenerate, options_), options_);
  return *session_;
}

std::optional<std::string> TestFit::fault_of_input(const Content& input) {
  std::optional<Violation> violation = validate(problem_.format.value(), input).violation;
  if (!violation && problem_.filter) violation = session().referee.maker.inputs.validate(input).violation;
  return violation ? std::optional(describe(*violation)) : std::nullopt;
}

std::optional<std::string> TestFit::fault_of_answer(const TestFile& test) {
  Referee& referee = session().referee;
  const TestCase answered = referee.maker.answers.attach(Content::of_user_file(test.input), 1,
                                                         longest_reference_wait(problem_.limits));
  if (!answered.answer) return "it is too much for the reference";
  const Comparison comparison = referee.compare(answered, Content::of_user_file(test.answer)).value();
  if (comparison.result != Comparison::Result::kWrong) return std::nullopt;
  const std::optional<Difference>& difference = comparison.main_difference();
  if (!difference) return "its answer is wrong: " + comparison.message.substr(0, kLongestReason);
  return fmt::format("line {} of its answer is '{}', and not '{}'", difference->line,
                     trim(difference->actual), trim(difference->expected));
}

std::optional<std::string> TestFit::fault_of_test(const TestFile& test) {
  if (std::optional<std::string> fault = fault_of_input(Content::of_user_file(test.input))) return fault;
  return test.answer.empty() ? std::nullopt : fault_of_answer(test);
}

std::optional<std::string> TestFit::fault_of_generator(const fs::path& generator) {
  constexpr uint64_t kSeeds = 3;
  JudgePlan plan = session().plan;
  plan.inputs.generator = generator;
  const Session generating = session().with_plan(std::move(plan));
  for (uint64_t seed = 1; seed <= kSeeds; ++seed) {
    const Content input = generating.referee.maker.inputs.run_generator(seed);
    if (std::optional<std::string> fault = fault_of_input(input)) return fault;
  }
  return std::nullopt;
}

std::optional<std::string> TestFit::fault_of_brute_force(const fs::path& brute_force) {
  const std::optional<ReferenceFault> fault = fault_of_reference(session(), brute_force);
  return fault ? std::optional(fault->message) : std::nullopt;
}

}  // namespace prejudge
