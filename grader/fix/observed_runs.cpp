#include "grader/fix/observed_runs.h"

#include "common/error.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "testgen/shrink/neighbours.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestInput = 8 * kKiB;
constexpr size_t kMostFiles = 64;
constexpr size_t kInputsInRound = 16;
constexpr uint64_t kSeedsApart = 100'000;
constexpr Duration kReferenceTimeout = 100ms;
/// A run may take this long, plus a few times what the solution took on the counterexample.
constexpr Duration kLeastTime = 15ms;
constexpr int kTimesOriginal = 3;
/// Where the original hung, nothing tells how long a sound run takes.
constexpr Duration kTimeAfterHang = 100ms;
/// Fresh inputs grow by levels, up to one at which either program is slow.
constexpr std::array<uint64_t, 8> kSizes{2, 3, 4, 5, 6, 8, 12, 24};
constexpr std::array<uint64_t, 8> kMagnitudes{3, 6, 10, 30, 100, 1000, 1'000'000, kUnbounded};

class Gatherer {
 public:
  Gatherer(Session& session, Program& solution, const Counterexample& smallest, const Gathering& plan,
           ObservedRuns& found)
      : problem_(session.problem),
        referee_(session.scout.referee),
        solution_(solution),
        smallest_(smallest),
        plan_(plan),
        found_(found),
        random_(session.settings.seed + plan.expedition) {}

  void run() {
    for (const std::vector<ObservedRun>* kind : {&found_.failing, &found_.passing}) {
      for (const ObservedRun& observed : *kind) is_new(observed.test_case.input);
    }
    if (plan_.most_inputs == 0) return;
    if (plan_.expedition == 0) {
      time_counterexample();
      try_all(test_files());
    }
    if (!problem_.can_make_inputs()) return;
    for (size_t tried = 0; tried < plan_.most_inputs && Clock::now() < plan_.deadline;
         tried += kInputsInRound)
      try_all(problem_.format ? next_round() : generated_round(plan_.expedition * kSeedsApart + tried));
  }

 private:
  struct Candidate {
    /// Nothing if the input turns out illegal.
    std::function<std::optional<TestCase>()> make;
    std::optional<size_t> level;
  };

  bool is_new(const Content& input) { return seen_.insert(Hash().add(input).hex()).second; }

  /// Its time so far is that of a fresh process, and the others are warm.
  void time_counterexample() {
    const std::optional<Failure> warm = judge({[this] { return smallest_.test_case; }});
    if (warm && !exceeded_limit(warm->judgement)) found_.failing[0].time = observed_run(problem_, *warm).time;
  }

  std::vector<Candidate> test_files() {
    std::multimap<uint64_t, TestCase> by_size;
    for (const TestFile& file : problem_.files) {
      if (file.answer.empty()) continue;
      const TestCase test{Content::of_user_file(file.input), Content::of_user_file(file.answer), 1,
                          file.checker};
      by_size.emplace(test.input.size(), test);
    }
    const bool has_only_files = !problem_.format || !problem_.can_judge_any_input();
    std::vector<Candidate> files;
    for (const auto& [size, test] : by_size) {
      const bool is_wanted = files.size() < kMostFiles && size <= (has_only_files ? 32 : 1) * kLargestInput;
      if (is_wanted && is_new(test.input)) files.push_back({[copy = test] { return copy; }});
    }
    return files;
  }

  std::vector<Candidate> generated_round(uint64_t first_seed) {
    std::vector<Candidate> round;
    for (uint64_t seed = first_seed; seed < first_seed + kInputsInRound; ++seed)
      round.push_back({[this, seed] { return referee_.generate(seed + 1, kReferenceTimeout); }});
    return round;
  }

  std::optional<Case> fresh_case(size_t level) {
    const Style style{.kind = random_.one_in(4) ? CaseKind::kEdge : CaseKind::kRandom,
                      .variant = random_.below(kInputsInRound),
                      .size_cap = kSizes[random_.below(level + 1)],
                      .magnitude_cap = kMagnitudes[level]};
    Case values;
    return Generator(*problem_.format).generate(style, random_, values) ? std::optional(values)
                                                                        : std::nullopt;
  }

  /// Every other one is a failing input with one of its cases changed a little.
  std::vector<Candidate> next_round() {
    const Format& format = *problem_.format;
    std::vector<Candidate> round;
    for (size_t i = 0; i < kInputsInRound; ++i) {
      const size_t level = random_.below(levels_);
      const std::optional<Case> fresh = fresh_case(level);
      if (!fresh) continue;
      std::vector<Case> cases = found_.failing[random_.log_below(found_.failing.size())].cases;
      if (i % 2 == 0 && !cases.empty()) {
        Case& changed = cases[random_.below(cases.size())];
        changed = neighbour_of(format, changed, *fresh, random_).value_or(*fresh);
      } else {
        cases = {*fresh};
      }
      std::optional<Input> input = make_input(format, cases);
      if (!input || input->text.size() > kLargestInput || !is_new(Content(input->text))) continue;
      round.push_back({[this, made = std::move(*input)] { return answer(made); }, level});
    }
    return round;
  }

  std::optional<TestCase> answer(const Input& input) {
    if (!referee_.inputs.accept(Content(input.text))) return std::nullopt;
    return referee_.answers.attach(input, kReferenceTimeout);
  }

  std::optional<Failure> judge(const Candidate& candidate) {
    try {
      const std::optional<TestCase> test_case = candidate.make();
      if (!test_case) return std::nullopt;
      if (!test_case->answer && problem_.has_reference()) return Failure{*test_case};
      Limits limits = problem_.limits;
      limits.time = std::min(limits.time, found_.failing[0].time + kTimeAfterHang);
      return Failure{*test_case, referee_.probe(solution_, *test_case, limits)};
    } catch (const JudgeError&) {
      return std::nullopt;  // An input from a guess may be illegal.
    }
  }

  void try_all(const std::vector<Candidate>& candidates) {
    std::vector<std::optional<Failure>> runs(candidates.size());
    run_in_order(candidates.size(), plan_.jobs, [&](uint64_t i) {
      if (Clock::now() > plan_.deadline && candidates[i].level) return Next::kNoMore;
      runs[i] = judge(candidates[i]);
      return Next::kContinue;
    });
    for (size_t i = 0; i < runs.size(); ++i) {
      if (runs[i]) record(*runs[i], candidates[i].level);
    }
  }

  void record(const Failure& run, std::optional<size_t> level) {
    const Judgement& judgement = run.judgement;
    const bool passed = judgement.verdict == Verdict::kAC;
    if (judgement.is_discarded) return;
    // The limit here is short, so only a solution that is known to hang is taken to.
    const bool is_only_slow = exceeded_limit(judgement) && !exceeded_limit(smallest_.judgement);
    if (is_only_slow || (passed && !judgement.checked)) {
      if (level) levels_ = std::clamp<size_t>(*level, 2, levels_);
      return;
    }
    (passed ? found_.passing : found_.failing).push_back(observed_run(problem_, run));
  }

  const Problem& problem_;
  Referee& referee_;
  Program& solution_;
  const Counterexample& smallest_;
  const Gathering& plan_;
  ObservedRuns& found_;
  Random random_;
  std::set<std::string> seen_;
  size_t levels_ = kSizes.size();
};

}  // namespace

ObservedRun observed_run(const Problem& problem, const Failure& run) {
  const auto& [test_case, judgement] = run;
  const Duration time =
      exceeded_limit(judgement) ? kTimeAfterHang : kLeastTime + kTimesOriginal * judgement.run.cpu;
  ObservedRun observed{.test_case = test_case, .time = std::min(time, problem.limits.time)};
  if (problem.format && test_case.input.size() <= kLargestInput)
    observed.cases = read_cases(*problem.format, test_case.input).value_or(std::vector<Case>());
  return observed;
}

void observe_runs(Session& session, Program& solution, const Counterexample& smallest, const Gathering& plan,
                  ObservedRuns& found) {
  Gatherer(session, solution, smallest, plan, found).run();
}

}  // namespace prejudge
