#include "grader/setup/resolve.h"

#include "common/parallel.h"
#include "grader/setup/examples.h"
#include "grader/spec/load.h"
#include "testgen/groups/plan.h"

namespace prejudge {
namespace {

/// Each is timed, and none is checked, so a few will do.
constexpr uint64_t kUnansweredTests = 5;

class Resolver {
 public:
  Resolver(const Session& given, const fs::path& solution)
      : session_(given),
        solution_(solution),
        plan_(given.plan),
        folder_(plan_.spec.solution_folder.value_or(SolutionFolder())) {}

  JudgePlan resolve() {
    const bool is_unnamed = plan_.spec.solution_folder.has_value();
    pick_generator();
    pick_reference();
    if (is_unnamed && !plan_.can_judge_any_input() && !plan_.spec.scoring) leave_out_unanswered();
    review_saved_guess();
    if (purpose_ == Purpose::kJudge || purpose_ == Purpose::kStress) replace_repeating_generator();
    const bool wants_inputs = purpose_ == Purpose::kStress || is_unnamed || session_.options.reference;
    const bool has_inputs = plan_.inputs.format || plan_.inputs.generator;
    if (purpose_ != Purpose::kRun && wants_inputs && !has_inputs) guess_from_tests();
    if (purpose_ == Purpose::kJudge) plan_fresh_inputs();
    require_enough();
    return std::move(plan_);
  }

 private:
  void adopt(Guess guess) { plan_.inputs.format = std::make_shared<const Format>(std::move(guess.format)); }

  bool is_source(const fs::path& file) const {
    return session_.toolchain.languages().by_extension(file) != nullptr;
  }

  void pick_generator() {
    const auto first = std::ranges::find_if(folder_.generator_candidates,
                                            [&](const fs::path& file) { return is_source(file); });
    if (plan_.inputs.generator || first == folder_.generator_candidates.end()) return;
    plan_.inputs.generator = *first;
    has_new_generator_ = true;
  }

  void pick_reference() {
    const bool is_given =
        session_.options.reference && (plan_.spec.solution_folder || purpose_ == Purpose::kJudge);
    // In a folder of several problems, the spec may be another's though the tests fit it.
    if (is_given || (folder_.is_shared && plan_.reference.program)) {
      const std::optional<std::string> fault = fault_of_reference(session_, *plan_.reference.program);
      if (fault) throw JudgeError(*fault);
      plan_.reference.is_vetted = true;
    }
    for (const fs::path& candidate : folder_.reference_candidates) {
      if (plan_.reference || !is_source(candidate)) continue;
      if (const std::optional<std::string> fault = fault_of_reference(session_, candidate)) {
        faults_.push_back(*fault);
      } else {
        plan_.reference.program = candidate;
        plan_.reference.is_vetted = true;
      }
    }
    if (!plan_.can_judge_any_input() && purpose_ == Purpose::kStress) {
      plan_.reference.program = find_accepted_reference(session_, solution_);
      plan_.reference.is_vetted = true;
    }
    if (plan_.reference || faults_.empty()) return;
    if (purpose_ == Purpose::kStress) throw JudgeError(faults_[0]);
    plan_.caveats.add(caveat::kReferenceNotUsed, "no brute force was used, as " + faults_[0]);
  }

  void leave_out_unanswered() {
    for (const TestFile& file : plan_.files) {
      if (file.answer.empty())
        plan_.left_out.push_back(fs::path(file.input).lexically_relative(plan_.spec.folder).string() +
                                 " (it has no answer)");
    }
    std::erase_if(plan_.files, [](const TestFile& file) { return file.answer.empty(); });
  }

  /// A generator knows the problem better than a guess does, and without a reference nothing could discard
  /// an illegal input.
  void review_saved_guess() {
    if (!plan_.inputs.has_guessed_format()) return;
    if (plan_.inputs.generator || !plan_.reference || purpose_ == Purpose::kRun) return drop_guess(plan_);
    // The folder may have been put to another problem since.
    const auto is_refused = [&](const Example& test) {
      return validate(*plan_.inputs.format, test.input).violation.has_value();
    };
    const std::vector<Example> tests = examples_from(plan_.files, kMiB);
    if (!plan_.spec.solution_folder || tests.empty() || !std::ranges::all_of(tests, is_refused)) return;
    plan_.caveats.add(caveat::kGuessNotUsed, "the guess in {} fits none of these tests, and was not used",
                      folder_.spec_name);
    drop_guess(plan_);
  }

  /// One that is seeded by the clock prints the same for a second, and would pass any solution.
  void replace_repeating_generator() {
    if (!plan_.inputs.generator || !plan_.reference || plan_.spec.interactor || plan_.spec.is_scored())
      return;
    if (!plan_.spec.validators.empty() && plan_.inputs.format) return;  // Then the format lacks some rules.
    TestMaker maker(plan_, session_.helpers, Start::kCold);
    const Strings outputs = outputs_of_repeating_generator(maker);
    if (outputs.empty()) return;
    std::vector<Example> examples = examples_from(plan_.files, kMostExampleBytes / 4);
    for (const std::string& text : outputs) examples.push_back({Content(text)});
    std::optional<Guess> guess = plan_.inputs.format ? std::nullopt : guess_format(examples);
    if (!guess && !plan_.inputs.format) return;

    plan_.caveats.add(caveat::kGeneratorIgnoresSeed,
                      "{} prints the same whatever its seed, as it would with srand(time(0)), so further "
                      "inputs were made from {}. Seed it with its argument",
                      plan_.inputs.generator->filename(), guess ? "a guess at its format" : "the spec");
    std::erase_if(plan_.groups,
                  [](const TestGroup& group) { return group.kind == TestGroup::Kind::kExternal; });
    plan_.inputs.replaced_generator = std::exchange(plan_.inputs.generator, std::nullopt);
    has_new_generator_ = true;
    if (guess) adopt(std::move(*guess));
    lists_tests_ = true;
    plan_.inputs.generator_outputs = outputs;
    for (size_t i = 0; i < outputs.size(); ++i) {
      TestGroup& group = plan_.groups.emplace_back();
      group.name = numbered_name("generated", i, outputs.size());
      group.kind = TestGroup::Kind::kLiteral;
      group.count = 1;
      group.literal = outputs[i];
    }
  }

  void guess_from_tests() {
    if (!plan_.reference || plan_.spec.interactor || plan_.files.empty()) return;
    std::optional<Guess> guess = guess_format(examples_from(plan_.files, kMostExampleBytes / 4));
    if (guess) return adopt(std::move(*guess));
    const std::string lack = "no format that prejudge can guess fits the tests";
    const char* cure = plan_.spec.solution_folder ? "Put a generator, such as gen.py, beside the solution"
                                                  : "Name a generator with --generator";
    if (purpose_ == Purpose::kStress) throw UsageError("stress needs inputs, and {}. {}", lack, cure);
    plan_.caveats.add(caveat::kTestsNotRun, "no further inputs were tried, as {}. {}", lack, cure);
  }

  void plan_fresh_inputs() {
    // A search starts small and backs off from a slow reference, which the default suite does not.
    if (plan_.inputs.has_guessed_format() && !lists_tests_) plan_.groups.clear();
    if (has_new_generator_ && !plan_.reference)
      plan_.groups.push_back(
          {.name = "generated", .kind = TestGroup::Kind::kExternal, .count = kUnansweredTests});

    const bool is_improvised =
        has_new_generator_ || plan_.reference.is_vetted || plan_.inputs.has_guessed_format();
    plan_.search = SearchAfterTests::kNone;
    if (is_improvised && plan_.reference && plan_.can_make_inputs())
      plan_.search = SearchAfterTests::kFreshInputs;
    if (has_small_input_search(plan_)) plan_.search = SearchAfterTests::kSmallInputs;
  }

  void require_enough() const {
    const std::string name = solution_.filename();
    if (purpose_ == Purpose::kStress && plan_.spec.solution_folder && !plan_.can_judge_any_input())
      throw UsageError(
          "stress needs answers: put a brute force, such as brute.py, beside {}, or pass --against", name);
    if (purpose_ == Purpose::kRun || !plan_.files.empty() || plan_.can_make_inputs() || !plan_.groups.empty())
      return;
    refuse_missing_interactor(plan_.spec);
    std::string message = fmt::format(
        "there are no tests {0} {1}: save a sample as {2}1.in and its answer as {2}1.out, or name a problem "
        "before the solution",
        folder_.is_shared ? "for" : "beside", name, folder_.is_shared ? solution_.stem().string() + "-" : "");
    if (!plan_.left_out.empty()) message += ". Left out: " + listed(plan_.left_out);
    throw UsageError(plan_.spec.solution_folder
                         ? message
                         : "there are no tests, and nothing could answer a generated input");
  }

  const Session& session_;
  const fs::path& solution_;
  JudgePlan plan_;
  const SolutionFolder folder_;
  const Purpose purpose_ = plan_.purpose;
  Strings faults_;
  bool has_new_generator_ = session_.options.generator.has_value();
  bool lists_tests_ = plan_.spec.lists_tests;
};

bool may_try_reference(const Session& given) {
  const std::optional<SolutionFolder>& folder = given.plan.spec.solution_folder;
  return given.options.reference || (folder && !folder->reference_candidates.empty());
}

}  // namespace

Session resolve(const ProblemSpec& spec, const fs::path& solution, Purpose purpose, const Options& options,
                Status& status) {
  const Session given = open_session(spec, purpose, options, status);
  if (purpose == Purpose::kProve && given.plan.inputs.has_guessed_format())
    throw UsageError(
        "prove needs to know what is legal, and this spec's 'input' is a guess: check it, and delete "
        "'inferred: true'");

  // The build is cached, so the command will find it done.
  std::optional<Background> building;
  if (given.jobs > 1 && may_try_reference(given))
    building.emplace([&] { given.toolchain.build(given.request_for(solution)); });
  JudgePlan plan = Resolver(given, solution).resolve();
  if (building) building->finish();
  return given.with_plan(std::move(plan));
}

}  // namespace prejudge
