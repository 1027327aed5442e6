#include "common/hash.h"
#include "grader/explain/clues.h"
#include "grader/explain/patterns.h"
#include "testgen/generate/generator.h"

namespace prejudge {
namespace {

/// Each must have its turn: on small inputs nearly any fault is off by one.
constexpr std::array<uint64_t, 8> kSizes{3, 6, 12, 25, 50, 100, 300, 1000};
constexpr uint64_t kLargestSurveyed = 4 * kMiB;
/// So many different inputs, or cases, must fail alike, and on so many different right answers.
constexpr uint64_t kConvincingInputs = 8;
constexpr size_t kConvincingAnswers = 5;

class Survey {
 public:
  void add(const TestCase& test_case, const Content& wrong_output) {
    if (!inputs_seen_.insert(digest_of(test_case.input)).second) return;
    if (std::max(test_case.answer->size(), wrong_output.size()) > kLargestSurveyed) {
      is_refuted_ = true;  // Nothing can be said of every wrong number.
      return;
    }
    std::optional<NumberDifference> seen =
        recognise_number_difference(test_case.answer->text(), wrong_output.text());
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

std::optional<TestCase> make_further_input(const Session& session, uint64_t index) {
  const JudgePlan& plan = session.plan;
  TestMaker& maker = session.oracle.maker();
  if (plan.reference && plan.inputs.generator) return maker.generate(index, budgets::kReferenceInSearch);
  if (plan.reference && plan.inputs.format) {
    const std::optional<Input> input = make_varied_input(*plan.inputs.format, index);
    return input ? maker.prepare(*input, budgets::kReferenceInSearch) : std::nullopt;
  }
  const size_t count = plan.files.size();
  const size_t place = count <= budgets::kSurvey.runs ? index : index * count / budgets::kSurvey.runs;
  if (place >= count || plan.files[place].answer.empty()) return std::nullopt;
  return TestCase::of(plan.files[place]);
}

}  // namespace

std::optional<Diagnostic> survey_numbers(const Session& session, Program& solution,
                                         const std::vector<Failure>& failures) {
  Survey survey;
  for (const auto& [test_case, judgement] : failures) {
    if (judgement.difference) survey.add(test_case, judgement.run.output);
  }
  std::optional<std::pair<TestCase, OutputDigest>> last_seen;
  const Spent spent = spend(budgets::kSurvey, 1, [&](uint64_t index) {
    if (!survey.is_open()) return Next::kStop;
    const std::optional<TestCase> test_case = make_further_input(session, index);
    if (!test_case || !test_case->answer) return Next::kContinue;
    const Hint hint = session.oracle.probe(solution, *test_case, session.plan.limits);
    if (!hint.has_difference) return Next::kContinue;
    survey.add(*test_case, hint.run.output);
    last_seen = {*test_case, OutputDigest::of(*test_case, hint.run)};
    return Next::kContinue;
  });
  std::optional<Diagnostic> cause = spent.runs >= kSizes.size() ? survey.conclusion() : std::nullopt;
  if (!cause || !last_seen) return cause;
  // Failures that only warm runs have would agree just as well.
  return session.oracle.confirm(solution, last_seen->first, last_seen->second).failure ? cause : std::nullopt;
}

std::optional<Diagnostic> try_cases_apart(const Session& session, Program& solution,
                                          const TestCase& failing) {
  const Format& format = *session.plan.inputs.format;
  const std::vector<Case> cases = read_cases(format, failing.input).value_or(std::vector<Case>());
  if (cases.size() < 2 || format.cases.least > 1) return std::nullopt;
  const auto passes = [&](std::span<const Case> some) {
    const std::optional<TestCase> test_case = session.referee.maker.prepare(make_input(format, some).value());
    if (!test_case) return false;
    const Judgement judgement = session.referee.judge_once(solution, *test_case, session.plan.limits);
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
