#include "grader/suite/doubtful_input.h"

namespace prejudge {

std::optional<TestCase> answer_doubtful(const Session& session, const Input& input, Duration timeout) {
  TestMaker& maker = session.oracle.maker();
  const Content text(input.text);
  if (maker.inputs.validate(text).violation) return std::nullopt;
  // That it does not build is no fault of the input's.
  if (session.plan.reference.program) session.helpers.get(*session.plan.reference.program, "the reference");
  try {
    return maker.answers.attach(text, input.cases, timeout);
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

Duration brief_reference_wait(const Session& session, const Content& usual) {
  constexpr Duration kLeastWait = 20ms;
  constexpr int kTimesUsual = 3;
  const Duration wait = kLeastWait + kTimesUsual * session.referee.maker.answers.time_fresh_run(usual);
  return std::min(wait, budgets::kReferenceInSearch);
}

}  // namespace prejudge
