#include "common/ledger.h"
#include "common/parallel.h"
#include "grader/results/conclude.h"
#include "grader/setup/resolve.h"
#include "grader/suite/suite.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

WrittenTests write_suite(const Session& session, const fs::path& folder) {
  Suite suite(session, Suite::Use::kOnce);
  const size_t tests = suite.tests().size();
  WrittenTests written;
  Ledger ledger(folder);
  Strings lightened;
  std::mutex mutex;
  run_in_order(tests, session.jobs, [&](uint64_t index) {
    const Suite::Test& test = suite.tests()[index];
    session.status.show("writing " + test.name, index, tests);
    const std::vector<TestCase> test_cases = suite.whole(index);
    for (size_t i = 0; i < test_cases.size(); ++i) {
      const std::string name = numbered_name(replace_all(test.name, "/", "-"), i, test_cases.size());
      const std::optional<Content>& answer = test_cases[i].answer;
      // An answer of the user's must not come to stand beside another input.
      if (!answer) ledger.require_own(name + ".ans");
      ledger.write(name + ".in", test_cases[i].input);
      if (answer) {
        ledger.write(name + ".ans", *answer);
      } else {
        ledger.remove_if_own(name + ".ans");
      }
      const std::lock_guard lock(mutex);
      ++written.count;
      if (!test_cases[i].lightened.empty())
        lightened.push_back(fmt::format("{} ({})", name, test_cases[i].lightened));
      if (!answer) written.unanswered.push_back(name);
    }
    return Next::kContinue;
  });
  std::ranges::sort(written.unanswered, natural_less);
  std::ranges::sort(lightened, natural_less);
  note_lightened(lightened, written.caveats);
  for (size_t test = 0; test < tests; ++test) written.discarded += suite.discarded(test, 0);
  note_discarded(session.plan, written.discarded, written.caveats);
  note_tests_left_out(session.plan, written.caveats);
  return written;
}

std::string make_filtered_input(const Session& session, const InputRequest& request) {
  constexpr uint64_t kAttempts = 200;
  constexpr uint64_t kFilterRuns = 24;
  // Where the number of cases is given, all of them are needed.
  constexpr uint64_t kRunsForEachCase = 4;
  const Format& format = *session.plan.inputs.format;
  std::vector<Case> kept;
  Effort effort;
  for (uint64_t attempt = 0; attempt < kAttempts; ++attempt) {
    const uint64_t seed = attempt == 0 ? request.seed : Random(request.seed, attempt).next();
    const CaseSource source =
        make_kind_source(format, session.plan.groups, request.kind, request.cases, seed);
    Case values;
    for (uint64_t i = 0; i < source.size && (!request.cases || kept.size() < *request.cases); ++i) {
      if (source.make(i, values)) kept.push_back(values);
    }
    std::optional<Input> input = make_input(format, std::exchange(kept, {}));
    if (!input) continue;
    input = session.referee.maker.filter.keep_legal_cases(
        std::move(*input), kFilterRuns + kRunsForEachCase * request.cases.value_or(0), effort);
    if (!input) continue;
    if (!request.cases || input->cases == *request.cases) return std::move(input->text);
    kept = read_cases(format, Content(std::move(input->text))).value();
  }
  throw JudgeError("the filter accepted no such input in {}", counted(kAttempts, "attempt"));
}

}  // namespace prejudge
