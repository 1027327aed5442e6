#include "grader/suite/suite.h"

namespace prejudge {
namespace {

/// `count` of the cases, evenly spread.
std::optional<Input> spread_of(const Format& format, const std::vector<Case>& cases, size_t count) {
  std::vector<Case> some;
  some.reserve(count);
  for (size_t i = 0; i < count; ++i) some.push_back(cases[i * cases.size() / count]);
  return make_input(format, some);
}

}  // namespace

TestCase reduce_case_count(const JudgePlan& plan, TestMaker& maker, const Content& input, uint64_t cases,
                           Burden burden) {
  constexpr size_t kGrowth = 4;
  Answers& answers = maker.answers;
  if (!plan.reference.program || plan.spec.interactor || cases <= plan.inputs.format->cases.fewest())
    return answers.attach(input, cases);

  Answers::Allowance allowance{answers.usual_timeout(), plan.limits.output};
  if (burden == Burden::kTimeAndOutput) allowance.time = plan.limits.time;
  const Answers::Attempt whole = answers.attempt(input, allowance);
  if (whole.answer || (burden == Burden::kOutput && !whole.was_flood))
    return {.input = input, .answer = whole.answer, .cases = cases, .is_answered_by_program = true};

  // What is kept leaves a solution like the reference room to spare.
  allowance = {allowance.time / 2, allowance.output / 2};
  const Format& format = *plan.inputs.format;
  const std::vector<Case> all = read_cases(format, input).value();
  std::optional<TestCase> best;
  for (size_t count = format.cases.fewest(); count < all.size(); count *= kGrowth) {
    const std::optional<Input> some = spread_of(format, all, count);
    if (!some || !maker.inputs.accept(Content(some->text))) continue;
    TestCase lighter{.input = Content(some->text), .cases = some->cases, .is_answered_by_program = true};
    const Answers::Attempt attempt = answers.attempt(lighter.input, allowance);
    // One case is no fault of ours, however much it prints.
    if (attempt.was_flood && !best) best = answers.attach(lighter.input, lighter.cases);
    if (!attempt.answer) break;
    lighter.answer = attempt.answer;
    best = std::move(lighter);
    if (attempt.answer->size() > allowance.output / kGrowth) break;
  }
  // A brute force that cannot pass even one case says nothing of how many are fair.
  if (!best) return answers.attach(input, cases);
  best->lightened =
      fmt::format("{} of its {}, as the reference {} on all", with_commas(best->cases),
                  counted(cases, "case"), whole.was_flood ? "passes the output limit" : "runs out of time");
  return *best;
}

}  // namespace prejudge
