#include "grader/fix/observed_runs.h"

#include "common/hash.h"
#include "common/parallel.h"
#include "testgen/shrink/fresh.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

constexpr size_t kMostFiles = 64;
constexpr size_t kInputsInRound = 16;
constexpr uint64_t kSeedsApart = 100'000;
constexpr int kTimesOriginal = 3;
/// Where the original hung, nothing tells how long a sound run takes.
constexpr Duration kTimeAfterHang = 100ms;
/// So many runs that are only slow show that further ones would be too.
constexpr size_t kMostSlowRuns = 16;
/// Fresh inputs grow by levels, up to one at which either program is slow.
constexpr std::array<uint64_t, 8> kSizes{2, 3, 4, 5, 6, 8, 12, 24};
constexpr std::array<uint64_t, 8> kMagnitudes{3, 6, 10, 30, 100, 1000, 1'000'000, kUnbounded};

ObservedRun observed_run(const JudgePlan& plan, const Margins& margins, const TestCase& test_case,
                         Verdict verdict, Duration cpu) {
  const Duration time = exceeded_limit(verdict) ? kTimeAfterHang : margins.least_time + kTimesOriginal * cpu;
  ObservedRun observed{.test_case = test_case, .time = std::min(time, plan.limits.time)};
  if (plan.inputs.format && test_case.input.size() <= kLargestObservedInput)
    observed.cases = read_cases(*plan.inputs.format, test_case.input).value_or(std::vector<Case>());
  return observed;
}

class Gatherer {
 public:
  Gatherer(const Session& session, Program& solution, const Counterexample& smallest, uint64_t expedition,
           ObservedRuns& found)
      : session_(session),
        plan_(session.plan),
        solution_(solution),
        smallest_(smallest),
        expedition_(expedition),
        found_(found),
        random_(session.plan.seed + expedition) {}

  void run(const Budget& budget) {
    deadline_ = Clock::now() + budget.time.value();
    for (const std::vector<ObservedRun>* kind : {&found_.failing, &found_.passing}) {
      for (const ObservedRun& observed : *kind) is_new(observed.test_case.input);
    }
    if (budget.runs == 0) return;
    if (expedition_ == 0) {
      time_counterexample();
      try_all(test_files());
    }
    if (!plan_.can_make_inputs()) return;
    for (size_t tried = 0; tried < budget.runs && may_go_on(); tried += kInputsInRound)
      try_all(plan_.inputs.format ? next_round() : generated_round(expedition_ * kSeedsApart + tried));
  }

 private:
  struct Candidate {
    /// Nothing if the input turns out illegal.
    std::function<std::optional<TestCase>()> make;
    std::optional<size_t> level;
  };

  struct Probed {
    TestCase test_case;
    Hint hint{Verdict::kAC};
  };

  bool may_go_on() const { return Clock::now() < deadline_ && slow_runs_ < kMostSlowRuns; }

  bool is_new(const Content& input) { return seen_.insert(digest_of(input)).second; }

  /// Its time so far is that of a fresh process, and the others are warm.
  void time_counterexample() {
    const std::optional<Probed> warm = probe({[this] { return smallest_.test_case; }});
    if (warm && !exceeded_limit(warm->hint.seems))
      found_.failing[0].time =
          observed_run(plan_, margins_, warm->test_case, warm->hint.seems, warm->hint.run.cpu).time;
  }

  std::vector<Candidate> test_files() {
    std::multimap<uint64_t, TestCase> by_size;
    for (const TestFile& file : plan_.files) {
      if (file.answer.empty()) continue;
      const TestCase test = TestCase::of(file);
      by_size.emplace(test.input.size(), test);
    }
    const bool has_only_files = !plan_.inputs.format || !plan_.can_judge_any_input();
    std::vector<Candidate> files;
    for (const auto& [size, test] : by_size) {
      const bool is_wanted = files.size() < kMostFiles &&
                             size <= (has_only_files ? margins_.largest_file : kLargestObservedInput);
      if (is_wanted && is_new(test.input)) files.push_back({[copy = test] { return copy; }});
    }
    return files;
  }

  std::vector<Candidate> generated_round(uint64_t first_seed) {
    std::vector<Candidate> round;
    for (uint64_t seed = first_seed; seed < first_seed + kInputsInRound; ++seed)
      round.push_back({[this, seed] { return maker().generate(seed + 1, margins_.for_reference); }});
    return round;
  }

  std::optional<Case> fresh_case(size_t level) {
    const Style style{.kind = random_.one_in(4) ? CaseKind::kEdge : CaseKind::kRandom,
                      .variant = random_.below(kInputsInRound),
                      .size_cap = kSizes[random_.below(level + 1)],
                      .magnitude_cap = kMagnitudes[level]};
    Case values;
    return Generator(*plan_.inputs.format).generate(style, random_, values) ? std::optional(values)
                                                                            : std::nullopt;
  }

  /// Every other one is a failing input with one of its cases changed a little.
  std::vector<Candidate> next_round() {
    const Format& format = *plan_.inputs.format;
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
      if (!input || input->text.size() > kLargestObservedInput || !is_new(Content(input->text))) continue;
      round.push_back(
          {[this, made = std::move(*input)] { return maker().prepare(made, margins_.for_reference); },
           level});
    }
    return round;
  }

  TestMaker& maker() const { return session_.oracle.maker(); }

  std::optional<Probed> probe(const Candidate& candidate) {
    try {
      const std::optional<TestCase> test_case = candidate.make();
      if (!test_case) return std::nullopt;
      if (!test_case->answer && plan_.reference) return Probed{*test_case};
      const Limits limits = plan_.limits.within(found_.failing[0].time + kTimeAfterHang);
      return Probed{*test_case, session_.oracle.probe(solution_, *test_case, limits)};
    } catch (const JudgeError&) {
      return std::nullopt;  // An input from a guess may be illegal.
    }
  }

  void try_all(const std::vector<Candidate>& candidates) {
    std::vector<std::optional<Probed>> runs(candidates.size());
    run_in_order(candidates.size(), session_.jobs, [&](uint64_t i) {
      if (Clock::now() > deadline_ && candidates[i].level) return Next::kNoMore;
      runs[i] = probe(candidates[i]);
      return Next::kContinue;
    });
    for (size_t i = 0; i < runs.size(); ++i) {
      if (runs[i]) record(*runs[i], candidates[i].level);
    }
  }

  void record(const Probed& run, std::optional<size_t> level) {
    const Hint& hint = run.hint;
    const bool passed = hint.seems == Verdict::kAC;
    if (hint.is_discarded) return;
    // The limit here is short, so only a solution that is known to hang is taken to.
    const bool is_only_slow = exceeded_limit(hint.seems) && !exceeded_limit(smallest_.judgement.verdict);
    if (is_only_slow || (passed && !hint.was_checked)) {
      if (is_only_slow) ++slow_runs_;
      if (level) levels_ = std::clamp<size_t>(*level, 2, levels_);
      return;
    }
    (passed ? found_.passing : found_.failing)
        .push_back(observed_run(plan_, margins_, run.test_case, hint.seems, hint.run.cpu));
  }

  const Session& session_;
  const JudgePlan& plan_;
  Program& solution_;
  const Counterexample& smallest_;
  uint64_t expedition_;
  ObservedRuns& found_;
  Clock::time_point deadline_;
  Random random_;
  std::set<std::string> seen_;
  const Margins& margins_ = found_.margins;
  size_t levels_ = margins_.levels;
  size_t slow_runs_ = 0;
};

}  // namespace

ObservedRun observed_run(const JudgePlan& plan, const Margins& margins, const Failure& run) {
  return observed_run(plan, margins, run.test_case, run.judgement.verdict, run.judgement.run.cpu);
}

void observe_runs(const Session& session, Program& solution, const Counterexample& smallest,
                  const Budget& budget, uint64_t expedition, ObservedRuns& found) {
  Gatherer(session, solution, smallest, expedition, found).run(budget);
}

}  // namespace prejudge
