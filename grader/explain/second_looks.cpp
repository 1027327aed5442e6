#include "grader/explain/explain.h"
#include "grader/explain/sanitizers.h"
#include "grader/explain/unset_memory.h"
#include "testgen/groups/groups.h"

namespace prejudge {
namespace {

/// One that has passed, with its place in the suite.
struct PassedTest {
  size_t index;
  const TestOutcome* outcome;
};

std::vector<PassedTest> passed_tests(const Suite& suite, const TestResults& results) {
  std::map<std::string_view, const TestOutcome*> by_name;
  for (const TestOutcome& test : results.tests) by_name[test.name] = &test;
  std::vector<PassedTest> passed;
  for (size_t i = 0; i < suite.tests().size(); ++i) {
    const auto found = by_name.find(suite.tests()[i].name);
    if (found != by_name.end() && found->second->was_run) passed.push_back({i, found->second});
  }
  return passed;
}

/// Of a sweep, its core.
NamedInputs inputs_to_sanitize(Suite& suite, const std::vector<PassedTest>& tests) {
  NamedInputs inputs{
      .inputs_of = [&suite, tests](size_t place) { return suite.test_cases(tests[place].index, 0); }};
  for (const PassedTest& test : tests) inputs.names.push_back(test.outcome->name);
  return inputs;
}

/// The largest, which overflow. For the author also a spread of the others, as a run on those costs little.
std::vector<PassedTest> pick_unchecked(const JudgePlan& plan, std::vector<PassedTest> tests) {
  constexpr size_t kLargest = 6;
  constexpr size_t kOthers = 24;
  constexpr uint64_t kSmallInput = 64 * kKiB;
  std::erase_if(tests, [](const PassedTest& test) { return test.outcome->unchecked == 0; });
  std::ranges::stable_sort(tests, std::greater(),
                           [](const PassedTest& test) { return test.outcome->largest_input; });
  if (tests.size() <= kLargest) return tests;
  std::vector<PassedTest> others(tests.begin() + kLargest, tests.end());
  tests.resize(kLargest);
  if (!plan.is_for_author()) return tests;

  std::erase_if(others, [](const PassedTest& test) { return test.outcome->largest_input > kSmallInput; });
  const size_t count = std::min(others.size(), kOthers);
  for (size_t i = 1; i <= count; ++i) tests.push_back(others[i * others.size() / count - 1]);
  return tests;
}

std::optional<Diagnostic> find_luck(const Session& session, Suite& suite, const Build& build,
                                    std::vector<PassedTest> tests) {
  constexpr size_t kTestsAfterWarning = 12;
  constexpr Duration kQuickRun = 50ms;
  // A further run for each of a thousand submissions needs a reason.
  if (build.language->fill_flag.empty() || (session.plan.is_graded() && !build.unset_read))
    return std::nullopt;
  std::erase_if(tests, [&](const PassedTest& test) {
    return !test.outcome->was_checked || (test.outcome->cpu > kQuickRun && !build.unset_read);
  });
  tests.resize(std::min<size_t>(tests.size(), build.unset_read ? kTestsAfterWarning : 1));
  UnsetMemory memory(session, build);
  for (const PassedTest& test : tests) {
    for (const TestCase& test_case : suite.test_cases(test.index, 0)) {
      std::optional<Diagnostic> finding = memory.explain_pass(test_case, test.outcome->cpu);
      if (!finding) continue;
      finding->message += fmt::format(" (on test {}, which passed here by luck)", test.outcome->name);
      return finding;
    }
  }
  return std::nullopt;
}

}  // namespace

Explanation look_again(const Session& session, Suite& suite, const Build& build, const TestResults& results) {
  const std::vector<PassedTest> passed = passed_tests(suite, results);
  const std::vector<PassedTest> unchecked = pick_unchecked(session.plan, passed);
  Explanation explanation;
  if (session.options.sanitize) {
    sanitize_tests(session, build, inputs_to_sanitize(suite, passed), explanation);
  } else if (!unchecked.empty() && !build.language->sanitize_flags.empty()) {
    sanitize_tests(session, build, inputs_to_sanitize(suite, unchecked), explanation);
    // That would say too much of so few tests.
    std::erase_if(explanation.diagnostics,
                  [](const Diagnostic& each) { return each.code == code::kSanitizersFoundNothing; });
  }
  explanation.add(find_luck(session, suite, build, passed));
  return explanation;
}

Explanation look_at_largest_input(const Session& session, const Build& build) {
  constexpr uint64_t kCandidates = 8;
  const JudgePlan& plan = session.plan;
  if (!plan.inputs.format || plan.inputs.generator || build.language->sanitize_flags.empty()) return {};
  const TestGroup group{.name = "max", .kind = TestGroup::Kind::kMax, .count = kCandidates};
  const CaseSource source = make_source(*plan.inputs.format, group, plan.seed, 1);
  Case values;
  for (uint64_t i = 0; i < source.size; ++i) {
    const std::optional<Input> input =
        source.make(i, values) ? make_input(*plan.inputs.format, {&values, 1}) : std::nullopt;
    if (!input || input->cases == 0 || !session.referee.maker.inputs.accept(Content(input->text))) continue;
    const TestCase test_case{.input = Content(input->text), .answer = Content()};
    const std::optional<Diagnostic> warning =
        sanitize_briefly(session, build, test_case, "the largest input");
    return warning ? Explanation{.diagnostics = {*warning}} : Explanation();
  }
  return {};
}

}  // namespace prejudge
