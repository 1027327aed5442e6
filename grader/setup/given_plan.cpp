#include <random>

#include "grader/setup/resolve.h"
#include "grader/spec/load.h"
#include "grader/spec/readers.h"
#include "grader/spec/site_rules.h"

namespace prejudge {
namespace {

uint64_t choose_seed(Purpose purpose, const Options& options) {
  if (options.seed) return *options.seed;
  return purpose == Purpose::kStress ? std::random_device()() % 1'000'000'000 : 1;
}

Limits choose_limits(const ProblemSpec& spec, const Options& options) {
  Limits limits = spec.limits;
  limits.time = options.time_limit.value_or(limits.time);
  limits.memory = options.memory_limit.value_or(limits.memory);
  if (options.time_limit) limits.time_origin = Limits::TimeOrigin::kStated;
  limits.stack = stack_at(spec.site, limits.memory);
  return limits;
}

void use_checker(const GivenChecker& given, JudgePlan& plan) {
  const bool is_interactive = plan.spec.interactor.has_value();
  if (is_interactive && given.checker.is_none)
    throw UsageError("--checker none does not go with an interactor, which checks the solution itself");
  plan.checker = given.in_place_of(plan.checker, is_interactive);
  plan.caveats.drop(caveat::kCheckerNeeded);
  for (TestFile& file : plan.files) {
    if (file.checker)
      file.checker = std::make_shared<const Checker>(given.in_place_of(*file.checker, is_interactive));
  }
}

void require_tests(const JudgePlan& plan, const Options& options) {
  const ProblemSpec& spec = plan.spec;
  if (plan.files.empty() && plan.groups.empty() && !options.generator) {
    refuse_missing_interactor(spec);
    std::string message =
        spec.typed_name + " holds no tests: no NAME.in files, nor others such as input1.txt with output1.txt";
    if (!spec.spec_files.empty() && !spec.is_package && !plan.inputs.format)
      message += ", and its spec has no 'input' or 'generator'";
    if (!plan.left_out.empty()) message += ". Left out: " + listed(plan.left_out);
    throw UsageError(message);
  }
  if (spec.is_package && !spec.is_kattis_package) require_generated_tests(spec);
  for (const TestFile& file : plan.files) {
    if (file.answer.empty() && !plan.can_judge_any_input() && !plan.checker.is_none)
      throw UsageError(file.input + " has no answer: put a .out or .ans file beside it, or name a reference");
  }
}

bool needs_every_test(const JudgePlan& plan) {
  const bool scores_each_test = !plan.spec.is_scored() && !plan.generates_tests();
  if (plan.purpose == Purpose::kClass) return scores_each_test;
  if (plan.purpose != Purpose::kVerify) return false;
  for (const FiledSolution& filed : plan.spec.solutions) {
    for (const Expectation& each : filed.expectations) {
      if (each.concerns_tests() || (each.score && scores_each_test)) return true;
    }
  }
  return false;
}

}  // namespace

ProblemSpec with_given_rules(ProblemSpec spec, const Options& options) {
  if (options.site) follow_site(*options.site, spec);
  if (!options.interactor) return spec;
  if (spec.named_files.any()) throw UsageError("--interactor does not go with the problem's 'files'");
  spec.interactor = Helper{Helper::Convention::kTestlib, *options.interactor};
  return spec;
}

JudgePlan plan_as_given(const ProblemSpec& spec, Purpose purpose, const Options& options) {
  if (options.named_files && spec.interactor) throw UsageError("--files does not go with an interactor");
  JudgePlan plan{.spec = spec,
                 .purpose = purpose,
                 .seed = choose_seed(purpose, options),
                 .limits = choose_limits(spec, options),
                 .named_files = options.named_files.value_or(spec.named_files),
                 .checker = spec.checker,
                 .reference = options.reference ? Reference{.program = options.reference}
                                                : Reference{spec.builtin, spec.reference},
                 .inputs = {.generator = options.generator ? options.generator : spec.generator},
                 .validator_flags = spec.validator_flags,
                 .files = spec.files,
                 .groups = spec.groups,
                 .caveats = spec.caveats,
                 .left_out = spec.left_out};
  // The spec keeps its format alive.
  if (spec.format) plan.inputs.format = {std::shared_ptr<void>(), &*spec.format};
  if (spec.interactor) plan.checker.is_none = false;  // The interactor checks the solution itself.
  if (options.checker) use_checker(*options.checker, plan);

  const bool must_be_sure = plan.is_graded() || purpose == Purpose::kVerify;
  if (must_be_sure && plan.inputs.has_guessed_format()) {
    drop_guess(plan);
    plan.caveats.add(
        caveat::kGuessNotUsed,
        "the spec's 'input' is a guess, and was not used: check it, and delete 'inferred: true'");
  }
  if (!spec.solution_folder) require_tests(plan, options);
  if (plan.runs_suite() && has_small_input_search(plan)) plan.search = SearchAfterTests::kSmallInputs;
  plan.keeps_going = options.keep_going || needs_every_test(plan);
  return plan;
}

void drop_guess(JudgePlan& plan) {
  plan.inputs.format.reset();
  std::erase_if(plan.groups, std::mem_fn(&TestGroup::comes_from_format));
}

// A built-in reference has no source whose numbers a search could try, and its problem's suite holds hundreds
// of thousands of cases.
bool has_small_input_search(const JudgePlan& plan) {
  return !plan.groups.empty() && plan.can_make_inputs() && !plan.inputs.has_guessed_format() &&
         plan.reference.builtin == nullptr;
}

void note_tests_left_out(const JudgePlan& plan, Caveats& caveats) {
  constexpr size_t kMostNamed = 20;
  if (plan.left_out.empty()) return;
  caveats.add(caveat::kTestsLeftOut,
              "these look like tests, and were left out: " + listed(plan.left_out, kMostNamed));
}

}  // namespace prejudge
