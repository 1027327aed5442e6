#include "grader/workflow/equip.h"

#include "common/parallel.h"
#include "common/text.h"
#include "grader/spec/load.h"
#include "grader/spec/options.h"
#include "grader/workflow/examples.h"
#include "grader/workflow/references.h"
#include "testgen/suite/plan.h"

namespace prejudge {
namespace {

/// Each is timed, and none is checked, so a few will do.
constexpr uint64_t kUnansweredTests = 5;

void adopt(Guess guess, Problem& problem) {
  problem.format = std::move(guess.format);
  problem.may_make_illegal_inputs = true;
}

bool fits(const Format& format, const Content& input) {
  return !validate(format, input).violation;
}

class Equipper {
 public:
  Equipper(Session& session, const fs::path& solution, Purpose purpose)
      : session_(session), solution_(solution), purpose_(purpose), problem_(session.problem) {}

  Problem equip() {
    pick_generator();
    pick_reference();
    if (problem_.is_around_solution && !problem_.can_judge_any_input() && !problem_.scoring)
      leave_out_unanswered();
    review_saved_guess();
    if (purpose_ == Purpose::kJudge || purpose_ == Purpose::kStress) replace_repeating_generator();
    const bool wants_inputs =
        purpose_ == Purpose::kStress || problem_.is_around_solution || problem_.has_given_reference;
    if (purpose_ != Purpose::kRun && wants_inputs && !problem_.format && !problem_.generator)
      guess_from_tests();
    if (purpose_ == Purpose::kJudge) plan_fresh_inputs();
    require_enough();
    return std::move(problem_);
  }

 private:
  bool is_source(const fs::path& file) const {
    return session_.toolchain.languages().by_extension(file) != nullptr;
  }

  void pick_generator() {
    const auto first = std::ranges::find_if(problem_.generator_candidates,
                                            [&](const fs::path& file) { return is_source(file); });
    if (problem_.generator || first == problem_.generator_candidates.end()) return;
    problem_.generator = *first;
    has_new_generator_ = true;
  }

  void pick_reference() {
    const bool is_given =
        problem_.has_given_reference && (problem_.is_around_solution || purpose_ == Purpose::kJudge);
    // In a folder of several problems, the spec may be another's though the tests fit it.
    if (is_given || (problem_.shares_folder && problem_.reference)) {
      const std::optional<std::string> fault = fault_of_reference(session_, *problem_.reference);
      if (fault) throw JudgeError(*fault);
      problem_.is_reference_vetted = true;
    }
    for (const fs::path& candidate : problem_.reference_candidates) {
      if (problem_.has_reference() || !is_source(candidate)) continue;
      if (const std::optional<std::string> fault = fault_of_reference(session_, candidate)) {
        faults_.push_back(*fault);
      } else {
        problem_.reference = candidate;
        problem_.is_reference_vetted = true;
      }
    }
    if (!problem_.can_judge_any_input() && purpose_ == Purpose::kStress) {
      problem_.reference = find_accepted_reference(session_, solution_);
      problem_.is_reference_vetted = true;
    }
    if (problem_.has_reference() || faults_.empty()) return;
    if (purpose_ == Purpose::kStress) throw JudgeError(faults_[0]);
    problem_.caveats.add(caveat::kReferenceNotUsed, "no brute force was used, as " + faults_[0]);
  }

  void leave_out_unanswered() {
    for (const TestFile& file : problem_.files) {
      if (file.answer.empty())
        problem_.left_out.push_back(fs::path(file.input).lexically_relative(problem_.folder).string() +
                                    " (it has no answer)");
    }
    std::erase_if(problem_.files, [](const TestFile& file) { return file.answer.empty(); });
  }

  /// A generator knows the problem better than a guess does, and without a reference nothing could discard
  /// an illegal input.
  void review_saved_guess() {
    if (!problem_.has_guessed_format()) return;
    if (problem_.generator || !problem_.has_reference() || purpose_ == Purpose::kRun)
      return drop_guess(problem_);
    // The folder may have been put to another problem since.
    const auto is_refused = [&](const Example& test) { return !fits(*problem_.format, test.input); };
    const std::vector<Example> tests = examples_from(problem_.files, kMiB);
    if (!problem_.is_around_solution || tests.empty() || !std::ranges::all_of(tests, is_refused)) return;
    problem_.caveats.add(
        caveat::kGuessNotUsed,
        fmt::format("the guess in {} fits none of these tests, and was not used", problem_.spec_name));
    drop_guess(problem_);
  }

  /// One that is seeded by the clock prints the same for a second, and would pass any solution.
  void replace_repeating_generator() {
    if (!problem_.generator || !problem_.has_reference() || problem_.interactor || problem_.is_scored())
      return;
    if (!problem_.validators.empty() && problem_.format) return;  // Then the format lacks some rules.
    Session trying(problem_, session_);
    const Strings outputs = outputs_of_repeating_generator(trying);
    if (outputs.empty()) return;
    std::vector<Example> examples = examples_from(problem_.files, kMostExampleBytes / 4);
    for (const std::string& text : outputs) examples.push_back({Content(text)});
    std::optional<Guess> guess = problem_.format ? std::nullopt : guess_format(examples);
    if (!guess && !problem_.format) return;

    problem_.caveats.add(
        caveat::kGeneratorIgnoresSeed,
        fmt::format("{} prints the same whatever its seed, as it would with srand(time(0)), so further "
                    "inputs were made from {}. Seed it with its argument",
                    problem_.generator->filename().string(), guess ? "a guess at its format" : "the spec"));
    std::erase_if(problem_.groups,
                  [](const TestGroup& group) { return group.kind == TestGroup::Kind::kExternal; });
    problem_.guessed_from_generator = std::exchange(problem_.generator, std::nullopt);
    has_new_generator_ = true;
    if (guess) adopt(std::move(*guess), problem_);
    problem_.lists_tests = true;
    problem_.repeated_inputs = outputs;
    for (size_t i = 0; i < outputs.size(); ++i) {
      TestGroup& group = problem_.groups.emplace_back();
      group.name = numbered_name("generated", i, outputs.size());
      group.kind = TestGroup::Kind::kLiteral;
      group.count = 1;
      group.literal = outputs[i];
    }
  }

  void guess_from_tests() {
    if (!problem_.has_reference() || problem_.interactor || problem_.files.empty()) return;
    std::optional<Guess> guess = guess_format(examples_from(problem_.files, kMostExampleBytes / 4));
    if (guess) return adopt(std::move(*guess), problem_);
    const std::string lack = "no format that prejudge can guess fits the tests";
    const char* cure = problem_.is_around_solution ? "Put a generator, such as gen.py, beside the solution"
                                                   : "Name a generator with --generator";
    if (purpose_ == Purpose::kStress)
      throw UsageError(fmt::format("stress needs inputs, and {}. {}", lack, cure));
    problem_.caveats.add(caveat::kTestsNotRun,
                         fmt::format("no further inputs were tried, as {}. {}", lack, cure));
  }

  void plan_fresh_inputs() {
    const bool has_new_generator = has_new_generator_ || problem_.has_given_generator;
    const bool is_improvised =
        has_new_generator || problem_.is_reference_vetted || problem_.has_guessed_format();
    problem_.has_improvised_search =
        is_improvised && problem_.has_reference() && (problem_.format || problem_.generator);
    // A search starts small and backs off from a slow reference, which the default suite does not.
    if (problem_.has_guessed_format() && !problem_.lists_tests) problem_.groups.clear();
    if (has_new_generator && !problem_.has_reference())
      problem_.groups.push_back(
          {.name = "generated", .kind = TestGroup::Kind::kExternal, .count = kUnansweredTests});
  }

  void require_enough() const {
    const std::string name = solution_.filename();
    if (purpose_ == Purpose::kStress && problem_.is_around_solution && !problem_.can_judge_any_input())
      throw UsageError(fmt::format(
          "stress needs answers: put a brute force, such as brute.py, beside {}, or pass --against", name));
    if (purpose_ == Purpose::kRun || !problem_.files.empty() || problem_.can_make_inputs() ||
        !problem_.groups.empty())
      return;
    refuse_missing_interactor(problem_);
    std::string message = fmt::format(
        "there are no tests {0} {1}: save a sample as {2}1.in and its answer as {2}1.out, or name "
        "a problem before the solution",
        problem_.shares_folder ? "for" : "beside", name,
        problem_.shares_folder ? solution_.stem().string() + "-" : "");
    if (!problem_.left_out.empty()) message += ". Left out: " + listed(problem_.left_out);
    throw UsageError(problem_.is_around_solution
                         ? message
                         : "there are no tests, and nothing could answer a generated input");
  }

  Session& session_;
  const fs::path& solution_;
  Purpose purpose_;
  Problem problem_;
  Strings faults_;
  bool has_new_generator_ = false;
};

/// All the examples together if one format fits them, and else those that come from where the failure does.
std::optional<Guess> guess_for(Session& session, const TestCase& failing, bool is_from_file) {
  const std::vector<Example> files = examples_from(session.problem.files, kMostExampleBytes / 4);
  const std::vector<Example> generated =
      session.problem.generator ? examples_from_generator(session) : std::vector<Example>();
  std::vector<Example> akin = is_from_file ? files : generated;
  akin.push_back({failing.input});
  std::vector<Example> all = is_from_file ? generated : files;
  all.insert(all.end(), akin.begin(), akin.end());
  std::optional<Guess> guess = guess_format(all);
  return guess || all.size() == akin.size() ? guess : guess_format(akin);
}

/// Nothing if the problem serves as it is.
std::optional<Problem> equip(Session& session, const fs::path& solution, Purpose purpose) {
  const Problem& problem = session.problem;
  if (purpose == Purpose::kProve && problem.has_guessed_format())
    throw UsageError(
        "prove needs to know what is legal, and this spec's 'input' is a guess: check it, and delete "
        "'inferred: true'");
  const bool lacks_for_stress =
      purpose == Purpose::kStress && (!problem.can_judge_any_input() || !problem.format);
  if (!problem.is_around_solution && !problem.has_given_reference && !problem.has_given_generator &&
      !problem.has_guessed_format() && !problem.generator && !lacks_for_stress)
    return std::nullopt;

  // The build is cached, so the workflow will find it done.
  std::optional<Background> building;
  if (session.settings.jobs > 1 && (problem.has_given_reference || !problem.reference_candidates.empty()))
    building.emplace([&] { session.toolchain.build(session.build_request(solution)); });
  Problem equipped = Equipper(session, solution, purpose).equip();
  if (building) building->finish();
  return equipped;
}

}  // namespace

EquippedSession::EquippedSession(const Problem& problem, const Settings& settings, const fs::path& solution,
                                 Purpose purpose)
    : plain_(problem, settings), problem_(equip(plain_, solution, purpose)) {
  if (problem_) equipped_.emplace(*problem_, plain_);
}

std::optional<Problem> equip_for_shrinking(Session& session, const Outcome& outcome,
                                           const TestCase& failing) {
  const Problem& given = session.problem;
  if (given.has_declared_format() || failing.input.size() > kMostExampleBytes) return std::nullopt;
  if (given.format && fits(*given.format, failing.input)) return std::nullopt;

  Problem problem = given;
  drop_guess(problem);
  problem.groups.clear();
  problem.may_make_illegal_inputs = true;
  if (!problem.has_reference()) problem.reference = find_accepted_reference(session, outcome.solution);
  if (!problem.has_reference() && (problem.interactor || !problem.checker.program)) return std::nullopt;
  const auto file = std::ranges::find(given.files, outcome.failed_test, &TestFile::name);
  if (file != given.files.end()) problem.validator_flags = file->validator_flags;
  if (failing.checker) problem.checker = *failing.checker;

  if (std::optional<Guess> guess = guess_for(session, failing, file != given.files.end())) {
    adopt(std::move(*guess), problem);
    problem.guessed_from_generator = std::exchange(problem.generator, std::nullopt);
  }
  return problem;
}

}  // namespace prejudge
