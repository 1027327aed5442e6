// What a command will do with a problem. grader/setup makes it.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

enum class Purpose { kJudge, kStress, kProve, kRun, kBatch, kClass, kVerify, kGenerate };

/// What gives the answers: a built-in solver, a program, or nothing.
struct Reference {
  BuiltinReference builtin = nullptr;
  std::optional<fs::path> program;
  /// Whether it has been held against the samples already.
  bool is_vetted = false;

  explicit operator bool() const { return builtin != nullptr || program; }
};

/// A guess from samples, with some of its rules loosened.
struct WiderFormat {
  std::shared_ptr<const Format> format;
  /// Whether it goes up to the numbers in the sources. Those are also the sizes of their arrays, so a crash
  /// or a time-out there says nothing.
  bool counts_only_wrong_output = false;
};

/// Where fresh inputs come from: the generator if there is one, and else the format, declared or guessed.
struct InputSource {
  /// It also reads, validates and shrinks the inputs of a generator.
  std::shared_ptr<const Format> format;
  std::optional<fs::path> generator;
  /// Where no format fits, smaller inputs are made by cutting down the text of a failing one.
  bool cuts_text = false;
  /// The generator that the format stands in for, and all that it prints if it ignores its seed.
  std::optional<fs::path> replaced_generator;
  Strings generator_outputs;
  /// Whether the format is the spec's, under the bounds of --where.
  bool bounds_format_of_spec = false;
  /// For the search beyond the samples, nearest first.
  std::vector<WiderFormat> wider;

  /// Such an input may be illegal, so the reference and the validators act as filters.
  bool is_guessed() const { return cuts_text || has_guessed_format(); }
  bool has_guessed_format() const { return format && format->is_inferred; }
  bool has_declared_format() const { return format && !format->is_inferred; }
  /// A guess whose bounds were read from a statement, or set by hand.
  bool has_stated_bounds() const { return has_guessed_format() && format->has_stated_bounds; }
  /// Then a large input is fair, and tests the limits even if nothing can answer it.
  bool has_known_bounds() const { return has_declared_format() || has_stated_bounds(); }
};

enum class SearchAfterTests {
  kNone,
  /// After a generated suite, which has the large inputs.
  kSmallInputs,
  /// In place of a suite that no spec gives.
  kFreshInputs,
};

struct JudgePlan {
  /// It must outlive the plan.
  const ProblemSpec& spec;
  Purpose purpose = Purpose::kJudge;
  uint64_t seed = 1;
  Limits limits;
  NamedFiles named_files;
  Checker checker;
  Reference reference;
  InputSource inputs;
  /// For an input that brings no flags of its own. See TestFile.
  std::map<std::string, Strings> validator_flags;

  std::vector<TestFile> files;
  std::vector<TestGroup> groups;
  bool keeps_going = false;
  SearchAfterTests search = SearchAfterTests::kNone;
  /// What was assumed or left out, in reading the problem or in making this plan.
  Caveats caveats;
  Strings left_out;

  /// Then every solution gets the same inputs, and no score rests on an unchecked answer.
  bool is_graded() const { return purpose == Purpose::kBatch || purpose == Purpose::kClass; }
  bool runs_suite() const { return is_graded() || purpose == Purpose::kJudge || purpose == Purpose::kVerify; }
  /// Whether the solution's author is waiting for the result.
  bool is_for_author() const {
    return !is_graded() && purpose != Purpose::kVerify && purpose != Purpose::kGenerate;
  }
  bool uses_format_of_spec() const {
    return spec.format && (inputs.format.get() == &*spec.format || inputs.bounds_format_of_spec);
  }
  bool uses_format_of_statement() const {
    return uses_format_of_spec() && spec.statement && spec.statement->gives_format;
  }
  bool generates_tests() const { return !groups.empty() || search != SearchAfterTests::kNone; }
  bool filters_inputs() const { return spec.filter || inputs.is_guessed(); }
  /// Whether it may be able to judge an input that comes with no answer. Of a checker, only trying tells.
  bool can_judge_any_input() const { return reference || spec.interactor || checker.program; }
  /// Whether fresh inputs can show a crash or a broken limit, and no wrong answer.
  bool tests_limits_only() const {
    if (checker.is_none && inputs.generator) return true;
    return (checker.is_none || !can_judge_any_input()) && inputs.has_known_bounds();
  }
  bool can_make_inputs() const { return can_judge_any_input() && (inputs.format || inputs.generator); }
};

}  // namespace prejudge
