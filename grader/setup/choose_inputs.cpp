#include "grader/setup/choose_inputs.h"

#include "grader/setup/examples.h"
#include "grader/setup/resolve.h"
#include "grader/setup/wider_formats.h"
#include "testgen/groups/plan.h"
#include "testgen/infer/where.h"

namespace prejudge {
namespace {

/// Each is timed, and none is checked, so a few will do.
constexpr uint64_t kUnansweredTests = 5;

class InputChooser {
 public:
  InputChooser(const Session& session, const fs::path& solution, JudgePlan& plan)
      : session_(session), solution_(solution), plan_(plan) {}

  void choose() {
    review_saved_guess();
    if (searches_) replace_repeating_generator();
    const bool wants_inputs = purpose_ == Purpose::kStress || plan_.spec.solution_folder ||
                              session_.options.reference || sets_bounds_;
    const bool has_inputs = plan_.inputs.format || plan_.inputs.generator;
    if (purpose_ != Purpose::kRun && wants_inputs && !has_inputs) guess_from_tests();
    if (searches_) look_beyond_samples();
    if (sets_bounds_) set_bounds();
    if (searches_ && plan_.inputs.has_stated_bounds()) plan_default_suite();
    if (purpose_ == Purpose::kJudge) plan_fresh_inputs();
    require_answers();
  }

 private:
  void adopt(Guess guess) { plan_.inputs.format = std::make_shared<const Format>(std::move(guess.format)); }

  /// A generator knows the problem better than a guess does. Without a reference, a guess is of use only if
  /// its bounds are the problem's own, so that it can test the limits.
  void review_saved_guess() {
    if (!plan_.inputs.has_guessed_format()) return;
    const bool tests_limits = (plan_.inputs.has_stated_bounds() || sets_bounds_) && !plan_.spec.interactor;
    const bool is_of_use = searches_ && (plan_.reference || tests_limits);
    if (plan_.inputs.generator || !is_of_use) return drop_guess(plan_);
    // The folder may have been put to another problem since.
    const auto is_refused = [&](const Example& test) {
      return validate(*plan_.inputs.format, test.input).violation.has_value();
    };
    const std::vector<Example> tests = examples_from(plan_.files, kMiB);
    if (!plan_.spec.solution_folder || tests.empty() || !std::ranges::all_of(tests, is_refused)) return;
    plan_.caveats.add(caveat::kGuessNotUsed, "the guess in {} fits none of these tests, and was not used",
                      plan_.spec.solution_folder->spec_name);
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
    std::vector<Example> examples = examples_to_guess_from(plan_);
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
    if ((!plan_.reference && !sets_bounds_) || plan_.spec.interactor || plan_.files.empty()) return;
    std::optional<Guess> guess = guess_format(examples_to_guess_from(plan_));
    if (guess) return adopt(std::move(*guess));
    const std::string lack = "no format that prejudge can guess fits the tests";
    const char* cure = plan_.spec.solution_folder ? "Put a generator, such as gen.py, beside the solution"
                                                  : "Name a generator with --generator";
    if (purpose_ == Purpose::kStress) throw UsageError("stress needs inputs, and {}. {}", lack, cure);
    plan_.caveats.add(caveat::kTestsNotRun, "no further inputs were tried, as {}. {}", lack, cure);
  }

  void look_beyond_samples() {
    const InputSource& inputs = plan_.inputs;
    const bool is_from_samples =
        inputs.has_guessed_format() && !inputs.has_stated_bounds() && !inputs.replaced_generator;
    if (is_from_samples && plan_.reference && !plan_.spec.interactor)
      plan_.inputs.wider = plan_wider_formats(session_, plan_, *inputs.format, solution_);
  }

  void set_bounds() {
    const char* purpose = "--where sets a bound of a format that was guessed or read from a statement";
    if (plan_.inputs.has_declared_format())
      throw UsageError("{}. This problem declares its own: change the bound in its spec", purpose);
    if (plan_.inputs.generator)
      throw UsageError("{}. Here the inputs come from {}", purpose, plan_.inputs.generator->filename());
    if (!plan_.inputs.format) throw UsageError("{}, and there is none here", purpose);
    plan_.inputs.bounds_format_of_spec = plan_.uses_format_of_spec();
    plan_.inputs.format =
        std::make_shared<const Format>(apply_where(*plan_.inputs.format, session_.options.where));
  }

  void plan_default_suite() {
    if (plan_.spec.lists_tests) return;
    std::erase_if(plan_.groups, std::mem_fn(&TestGroup::comes_from_format));
    extend(plan_.groups, default_groups(*plan_.inputs.format));
  }

  void plan_fresh_inputs() {
    // A search starts small and backs off from a slow reference, which the default suite does not.
    if (!plan_.inputs.has_known_bounds() && plan_.inputs.format && !lists_tests_) plan_.groups.clear();
    if (has_new_generator_ && !plan_.reference)
      plan_.groups.push_back(
          {.name = "generated", .kind = TestGroup::Kind::kExternal, .count = kUnansweredTests});

    const bool is_improvised =
        has_new_generator_ || plan_.reference.is_vetted || plan_.inputs.has_guessed_format();
    plan_.search = SearchAfterTests::kNone;
    if (is_improvised && plan_.reference && plan_.can_make_inputs())
      plan_.search = SearchAfterTests::kFreshInputs;
    const bool has_suite_to_follow =
        !plan_.groups.empty() && (plan_.inputs.has_stated_bounds() || plan_.tests_limits_only());
    if (has_small_input_search(plan_) || has_suite_to_follow) plan_.search = SearchAfterTests::kSmallInputs;
  }

  void require_answers() const {
    const std::string name = solution_.filename();
    const bool has_nothing_to_check = !plan_.can_judge_any_input() && !plan_.tests_limits_only();
    if (purpose_ == Purpose::kStress && plan_.spec.solution_folder && has_nothing_to_check)
      throw UsageError(
          "stress needs answers: put a brute force, such as brute.py, beside {}, or pass --against. To test "
          "the limits alone, give it the bounds, with --statement or --where",
          name);
  }

  const Session& session_;
  const fs::path& solution_;
  JudgePlan& plan_;
  const Purpose purpose_ = plan_.purpose;
  const bool searches_ = purpose_ == Purpose::kJudge || purpose_ == Purpose::kStress;
  /// For a proof, --where narrows the domain instead.
  const bool sets_bounds_ = searches_ && !session_.options.where.empty();
  bool has_new_generator_ = session_.options.generator || plan_.inputs.generator != plan_.spec.generator;
  bool lists_tests_ = plan_.spec.lists_tests;
};

}  // namespace

void choose_inputs(const Session& session, const fs::path& solution, JudgePlan& plan) {
  InputChooser(session, solution, plan).choose();
}

}  // namespace prejudge
