#include "grader/suite/suite.h"

#include "common/cancel.h"
#include "common/hash.h"
#include "grader/suite/sweep_budget.h"
#include "testgen/groups/groups.h"

namespace prejudge {
namespace {

/// A larger test file that has its own answer is not read twice just to count its cases.
constexpr uint64_t kLargestCounted = 16 * kMiB;

/// For this sweep and all like it.
uint64_t graded_cases_for(const PlannedTest& sweep) {
  const auto is_large = [](const std::string& word) { return std::abs(parse_real(word).value_or(0)) > 1e5; };
  for (const Input& core : sweep.make(0)) {
    if (std::ranges::any_of(split_words(core.text), is_large)) return budgets::kGradedLargeCases;
  }
  return budgets::kGradedSmallCases;
}

}  // namespace

Suite::Suite(const Session& session, Use use, Start start)
    : session_(session),
      use_(use),
      start_(start),
      maker_(start == Start::kWarm ? session.oracle.maker() : session.referee.maker),
      folder_(session.workspace.make_folder()) {
  const JudgePlan& plan = session.plan;
  tests_.reserve(plan.files.size());
  for (const TestFile& file : plan.files) tests_.push_back({.name = file.name, .file = &file});
  for (const TestGroup& group : plan.groups) {
    if (group.kind == TestGroup::Kind::kLiteral) {
      tests_.push_back({.name = group.name, .is_sweep = !group.timed, .group = &group});
    } else if (group.kind == TestGroup::Kind::kExternal) {
      // Small enough for a generator that reads its seed into an int.
      const uint64_t first_seed = hash64(group.name, session.plan.seed) % 1'000'000'000;
      for (uint64_t i = 0; i < group.count; ++i) {
        tests_.push_back({.name = numbered_name(group.name, i, group.count),
                          .is_sweep = !group.timed,
                          .group = &group,
                          .generator_seed = first_seed + i});
      }
    } else {
      for (PlannedTest& planned : plan_tests(format_of(group), group, session.plan.seed)) {
        tests_.push_back({.name = planned.name(), .is_sweep = planned.is_sweep(), .group = &group});
        tests_.back().planned = std::make_unique<PlannedTest>(std::move(planned));
      }
    }
  }
  if (plan.spec.scoring) find_shared_files();
  if (plan.is_graded() && plan.spec.lists_tests) sample_sweeps();
}

void Suite::sample_sweeps() {
  std::map<uint64_t, std::vector<Test*>> by_budget;
  for (Test& test : tests_) {
    if (test.is_sweep && test.planned) by_budget[graded_cases_for(*test.planned)].push_back(&test);
  }
  for (const auto& [cases, sweeps] : by_budget) {
    const auto size_of = [](const Test* test) { return test->planned->size(); };
    const uint64_t most = share_of_each_sweep(mapped(sweeps, size_of), cases);
    for (Test* test : sweeps) {
      test->is_sampled = size_of(test) > most;
      if (test->is_sampled)
        test->planned = std::make_unique<PlannedTest>(test->planned->sample(most, session_.plan.seed));
    }
  }
}

void Suite::find_shared_files() {
  const JudgePlan& plan = session_.plan;
  std::map<Strings, size_t> first_with;
  for (size_t i = 0; i < plan.files.size(); ++i) {
    const TestFile& file = plan.files[i];
    const Checker& checker = file.checker ? *file.checker : plan.checker;
    Strings identity = checker.flags;
    std::error_code reported_by_reading;
    identity.push_back(fs::weakly_canonical(file.input, reported_by_reading));
    identity.push_back(fs::weakly_canonical(file.answer, reported_by_reading));
    identity.push_back(
        fmt::format("{} {}", static_cast<int>(checker.marking.kind), checker.marking.full.value_or(-1)));
    const auto [first, is_new] = first_with.try_emplace(std::move(identity), i);
    if (!is_new && !reported_by_reading) tests_[i].same_as = first->second;
  }
}

const ScoreGroup* Suite::scoring() {
  const JudgePlan& plan = session_.plan;
  if (plan.spec.subtasks.empty()) return plan.spec.scoring ? &*plan.spec.scoring : nullptr;
  const std::lock_guard lock(scoring_mutex_);
  if (!scoring_) scoring_ = sort_into_subtasks(session_, *this);
  return &*scoring_;
}

SmallInputs& Suite::small_inputs(const Values& written) {
  const std::lock_guard lock(small_inputs_mutex_);
  return small_inputs_.try_emplace(written, session_, written).first->second;
}

void Suite::note_tests_in_no_subtask(Caveats& caveats) {
  if (session_.plan.spec.subtasks.empty()) return;
  std::vector<bool> is_held(tests_.size());
  for (const ScorePart& subtask : scoring()->parts) {
    for (const ScorePart& test : std::get<ScoreGroup>(subtask.kind).parts)
      is_held[std::get<ScoredTest>(test.kind).index] = true;
  }
  Strings names;
  for (size_t i = 0; i < tests_.size(); ++i) {
    const bool is_sample = tests_[i].file != nullptr && !tests_[i].file->is_secret();
    if (!is_held[i] && !is_sample) names.push_back(tests_[i].name);
  }
  if (names.empty()) return;
  caveats.add(caveat::kTestInNoSubtask,
              "these tests are in no subtask, so failing them costs no points: " + listed(names));
}

TestCase Suite::read(const TestFile& file) {
  const Content input = Content::of_user_file(file.input);
  if (file.answer.empty()) {
    // The reference's answer to an illegal input is no ground for a verdict.
    const Validation validation = maker_.inputs.validate(input, file.validator_flags);
    if (validation.violation)
      throw UsageError("{} is not a valid input: {}", file.input, describe(*validation.violation));
    const Duration timeout =
        std::max(longest_reference_wait(session_.plan.limits), maker_.answers.usual_timeout());
    TestCase test_case = maker_.answers.attach(input, validation.cases, timeout);
    if (file.is_sample && !test_case.answer && session_.plan.reference)
      throw JudgeError("the reference runs out of time or memory on " + file.name);
    test_case.checker = file.checker;
    return test_case;
  }
  TestCase test_case{input, Content::of_user_file(file.answer), 1, file.checker};
  const Format* format = session_.plan.inputs.format.get();
  if (format != nullptr && input.size() <= kLargestCounted) {
    const Validation validation = validate(*format, input);
    if (!validation.violation) test_case.cases = validation.cases;
  }
  if (file.is_sample && session_.plan.reference.program)
    session_.referee.check_reference(test_case, file.name);
  return test_case;
}

std::vector<Input> Suite::keep_legal_cases(const Test& test, std::vector<Input> inputs, Effort& effort) {
  constexpr uint64_t kFilterRuns = 24;
  std::vector<Input> kept;
  const auto try_input = [&](Input input) {
    std::optional<Input> legal = maker_.filter.keep_legal_cases(std::move(input), kFilterRuns, effort);
    if (legal) kept.push_back(std::move(*legal));
  };
  const bool may_substitute = !inputs.empty() && test.planned;
  for (Input& input : inputs) try_input(std::move(input));
  for (uint64_t attempt = 0; kept.empty() && may_substitute; ++attempt) {
    std::optional<Input> other =
        make_substitute(format_of(*test.group), *test.group, test.name, session_.plan.seed, attempt);
    if (!other) break;
    if (other->cases > 0) try_input(std::move(*other));
  }
  return kept;
}

TestCase::Scaler Suite::scaler_of(const Test& test) const {
  if (!test.planned || test.is_sweep) return nullptr;
  const Format& format = format_of(*test.group);
  const bool is_maximal =
      test.group->kind == TestGroup::Kind::kMax || test.group->kind == TestGroup::Kind::kLopsided;
  if (!is_maximal || !format.has_sizes()) return nullptr;
  return std::bind_front(scale_down, std::cref(format), std::cref(*test.group), session_.plan.seed,
                         test.planned->first());
}

/// Nothing for an input that may be illegal, going by what the reference makes of it.
std::optional<TestCase> Suite::answer_generated(const TestGroup& group, const Content& input,
                                                uint64_t cases) {
  const JudgePlan& plan = session_.plan;
  const Burden burden = group.guessed_per_input ? Burden::kTimeAndOutput : Burden::kOutput;
  if (!plan.inputs.is_guessed()) return reduce_case_count(plan, maker_, input, cases, burden);
  if (!plan.inputs.has_stated_bounds()) {
    // The reference may be stuck on an input that is illegal.
    TestCase test_case = reduce_case_count(plan, maker_, input, cases, burden);
    return test_case.answer ? std::optional(std::move(test_case)) : std::nullopt;
  }
  try {
    // The filter has just given the reference this long, and a brute force would gain nothing from more.
    TestCase test_case = maker_.answers.attach(input, cases, budgets::kReferenceInSearch);
    if (test_case.answer || burden == Burden::kOutput) return test_case;
    return reduce_case_count(plan, maker_, input, cases, burden);
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

std::vector<TestCase> Suite::answer_all(const Test& test, size_t part, std::vector<Input> inputs) {
  Effort effort;
  std::vector<TestCase> test_cases;
  if (test.planned) inputs = keep_legal_cases(test, std::move(inputs), effort);
  for (Input& input : inputs) {
    const Content text(std::move(input.text));
    std::optional<Violation> violation = test.planned ? std::nullopt : maker_.inputs.run_filter(text);
    if (violation) throw JudgeError("test {} is not legal: {}", test.name, violation->message);
    violation = maker_.inputs.run_validators(text);
    if (violation) {
      throw JudgeError("the spec's 'input' allows test {}, but {}{}", test.name, violation->message,
                       kAdviceOnValidator);
    }
    if (!test.planned) {
      test_cases.push_back(maker_.answers.attach(text, input.cases));
    } else if (std::optional<TestCase> answered = answer_generated(*test.group, text, input.cases)) {
      test_cases.push_back(std::move(*answered));
    } else {
      ++effort.discarded;
    }
  }
  for (TestCase& test_case : test_cases) test_case.scaled_down = scaler_of(test);
  if (effort.fell_short && !test_cases.empty() && test_cases[0].lightened.empty())
    test_cases[0].lightened = "smaller than the bounds allow, as no larger legal case was found";
  note_discarded(test, part, effort.discarded);
  return test_cases;
}

std::vector<TestCase> Suite::generate(const Test& test) {
  constexpr uint64_t kAttempts = 20;
  // Beyond the seeds of the group's other tests, and still within an int.
  constexpr uint64_t kSeedsApart = 1'000'003;
  std::optional<TestCase> test_case;
  uint64_t refused = 0;
  for (; refused < kAttempts; ++refused) {
    test_case = maker_.generate(test.generator_seed + refused * kSeedsApart);
    if (test_case) break;
  }
  note_discarded(test, 0, refused);
  return test_case ? std::vector{*test_case} : std::vector<TestCase>();
}

void Suite::note_discarded(const Test& test, size_t part, uint64_t count) {
  if (count == 0) return;
  const std::lock_guard lock(mutex_);
  discarded_[{&test, part}] = count;
}

uint64_t Suite::discarded(size_t test, size_t part) {
  const std::lock_guard lock(mutex_);
  const auto found = discarded_.find({&tests_[test], part});
  return found == discarded_.end() ? 0 : found->second;
}

std::vector<TestCase> Suite::make(const Test& test, size_t part) {
  std::vector<TestCase> test_cases;
  if (test.file != nullptr) {
    test_cases = {read(*test.file)};
  } else if (test.planned) {
    test_cases = answer_all(test, part, test.planned->make(part));
  } else if (test.is_given()) {
    test_cases = answer_all(test, part, {{test.group->literal, test.group->count}});
  } else {
    test_cases = generate(test);
  }
  for (TestCase& test_case : test_cases) {
    test_case.is_timed = !test.is_sweep;
    test_case.is_given = test.is_given();
  }
  return test_cases;
}

std::vector<TestCase> Suite::whole(size_t test) {
  const PlannedTest* planned = tests_[test].planned.get();
  return planned != nullptr ? answer_all(tests_[test], 0, planned->make_whole()) : make(tests_[test], 0);
}

/// What is kept lives on disk, so that the grader's memory does not grow with the suite.
Content Suite::spill(const Content& content) {
  if (content.size() <= 4 * kKiB) return Content(content.text());
  const fs::path file = *folder_ / std::to_string(++spilled_);
  content.save(file);
  return Content::of_file(file, folder_);
}

std::vector<TestCase> Suite::fetch(size_t test, size_t part, Use use) {
  const Test& wanted = tests_[test];
  const bool needs_no_making =
      wanted.file != nullptr && !wanted.file->answer.empty() && !wanted.file->is_sample;
  std::unique_lock table_lock(mutex_);
  if (needs_no_making || (use == Use::kOnce && !kept_.contains({test, part}))) {
    table_lock.unlock();
    return make(wanted, part);
  }
  Kept& kept = kept_[{test, part}];
  table_lock.unlock();
  const std::lock_guard lock(kept.mutex);
  if (!kept.test_cases) {
    std::vector<TestCase> made = make(wanted, part);
    for (TestCase& test_case : made) {
      test_case.input = spill(test_case.input);
      if (test_case.answer) test_case.answer = spill(*test_case.answer);
    }
    kept.test_cases = std::move(made);
  }
  return *kept.test_cases;
}

std::vector<TestCase> Suite::test_cases(size_t test, size_t part) {
  return fetch(test, part, use_);
}

void Suite::start_preparing() {
  if (session_.jobs > 1) preparing_.emplace([this] { prepare(); });
}

void Suite::stop_preparing() {
  if (preparing_ && !session_.plan.reference.program) preparing_.reset();
}

void Suite::prepare() {
  constexpr size_t kMostParts = 8;
  try {
    if (!session_.plan.filters_inputs() && !session_.plan.inputs.generator) scoring();
    for (size_t test = 0; test < tests_.size(); ++test) {
      const bool cheap =
          tests_[test].planned && !session_.plan.reference.program && !session_.plan.filters_inputs();
      const bool builds_reference = tests_[test].file != nullptr && tests_[test].file->is_sample;
      for (size_t part = 0; (cheap || builds_reference) && part < std::min(tests_[test].parts(), kMostParts);
           ++part) {
        throw_if_cancelled();
        keep(test, part);
      }
    }
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace prejudge
