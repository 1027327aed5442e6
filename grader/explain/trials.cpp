#include "grader/explain/trials.h"

#include "common/hash.h"
#include "common/text.h"
#include "grader/explain/patterns.h"
#include "testgen/generate/generator.h"

namespace prejudge {
namespace {

constexpr uint64_t kFurtherInputs = 32;
/// Each must have its turn: on small inputs nearly any fault is off by one.
constexpr std::array<uint64_t, 8> kSizes{3, 6, 12, 25, 50, 100, 300, 1000};
constexpr Duration kSurveyTime = 2s;
constexpr Duration kReferenceTimeout = 1s;
constexpr uint64_t kLargestSurveyed = 4 * kMiB;
/// So many different inputs, or cases, must fail alike, and on so many different right answers.
constexpr uint64_t kConvincingInputs = 8;
constexpr size_t kConvincingAnswers = 5;

class Survey {
 public:
  void add(const Failure& failure) {
    const auto& [test_case, judgement] = failure;
    if (!judgement.difference || !inputs_seen_.insert(Hash().add(test_case.input).hex()).second) return;
    if (std::max(test_case.answer->size(), judgement.run.output.size()) > kLargestSurveyed) {
      is_refuted_ = true;  // Nothing can be said of every wrong number.
      return;
    }
    std::optional<NumberDifference> seen =
        recognise_number_difference(test_case.answer->text(), judgement.run.output.text());
    is_refuted_ = is_refuted_ || !seen || (pattern_ && seen->pattern != *pattern_);
    if (is_refuted_) return;
    pattern_ = seen->pattern;
    failing_inputs_ += std::min<uint64_t>(seen->lines.size(), test_case.cases);
    answers_.merge(seen->lines);
  }

  bool is_open() const { return pattern_ && !is_refuted_; }

  std::optional<Diagnostic> conclusion() const {
    if (!is_open() || failing_inputs_ < kConvincingInputs || answers_.size() < kConvincingAnswers)
      return std::nullopt;
    return pattern_->as_cause();
  }

 private:
  std::optional<NumberPattern> pattern_;
  bool is_refuted_ = false;
  std::set<std::string> inputs_seen_;
  uint64_t failing_inputs_ = 0;
  std::set<std::string> answers_;
};

std::optional<Input> make_varied_input(const Format& format, uint64_t index) {
  constexpr std::array<uint64_t, 3> kMagnitudes{10, 1000, kUnbounded};
  constexpr uint64_t kCasesInInput = 8;
  const Style style{.size_cap = kSizes[index % kSizes.size()],
                    .magnitude_cap = kMagnitudes[index % kMagnitudes.size()]};
  Random random(0, index);
  Generator generator(format);
  InputBuilder builder(format);
  Case values;
  for (uint64_t i = 0; i < std::min(kCasesInInput, format.cases.most_generated); ++i) {
    if (generator.generate(style, random, values)) builder.add(values);
  }
  return builder.cases() > 0 ? std::optional(builder.finish()) : std::nullopt;
}

std::optional<TestCase> make_further_input(Session& session, uint64_t index) {
  const Problem& problem = session.problem;
  Referee& referee = session.scout.referee;
  if (problem.has_reference() && problem.generator) return referee.generate(index, kReferenceTimeout);
  if (problem.has_reference() && problem.format) {
    std::optional<Input> input = make_varied_input(*problem.format, index);
    if (!input || !referee.inputs.accept(Content(input->text))) return std::nullopt;
    return referee.answers.attach(std::move(*input), kReferenceTimeout);
  }
  const size_t count = problem.files.size();
  const size_t place = count <= kFurtherInputs ? index : index * count / kFurtherInputs;
  if (place >= count || problem.files[place].answer.empty()) return std::nullopt;
  const TestFile& file = problem.files[place];
  return TestCase{Content::of_user_file(file.input), Content::of_user_file(file.answer), 1, file.checker};
}

}  // namespace

std::optional<Diagnostic> survey_numbers(Session& session, Program& solution,
                                         const std::vector<Failure>& failures) {
  Survey survey;
  for (const Failure& failure : failures) survey.add(failure);
  const auto deadline = Clock::now() + kSurveyTime;
  for (uint64_t index = 0; index < kFurtherInputs && survey.is_open(); ++index) {
    if (Clock::now() > deadline) return index >= kSizes.size() ? survey.conclusion() : std::nullopt;
    const std::optional<TestCase> test_case = make_further_input(session, index);
    if (!test_case || !test_case->answer) continue;
    survey.add({*test_case, session.scout.referee.probe(solution, *test_case, session.problem.limits)});
  }
  return survey.conclusion();
}

std::optional<Diagnostic> try_cases_apart(Session& session, Program& solution, const TestCase& failing) {
  const Format& format = session.problem.format.value();
  const std::vector<Case> cases = read_cases(format, failing.input).value_or(std::vector<Case>());
  if (cases.size() < 2 || format.cases.least > 1) return std::nullopt;
  const auto passes = [&](std::span<const Case> some) {
    const Input input = make_input(format, some).value();
    if (!session.referee.inputs.accept(Content(input.text))) return false;
    const TestCase test_case = session.referee.answers.attach(input);
    const Judgement judgement = session.referee.judge_once(solution, test_case, session.problem.limits);
    return judgement.verdict == Verdict::kAC && judgement.checked;
  };
  const size_t earlier = cases.size() - 1;
  if (!passes(std::span(cases).last(1)) || !passes(std::span(cases).first(earlier))) return std::nullopt;
  const std::string place =
      earlier == 1 ? "second" : fmt::format("after the {} others", with_commas(earlier));
  return Diagnostic::cause(code::kFailsAfterAnotherCase,
                           "the last case passes alone, and fails when it comes " + place);
}

}  // namespace prejudge
