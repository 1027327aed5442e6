#pragma once

#include "reference/builtin.h"
#include "testgen/groups.h"

namespace prejudge {

struct Limits {
  Duration time = 2s;
  uint64_t memory = 256 * kMiB;
  uint64_t output = 64 * kMiB;
  /// If not, the output limit grows to make room for a large answer.
  bool output_is_stated = false;
  /// For searches that want other values than those that follow from the time and the memory.
  std::optional<Duration> wall;
  std::optional<uint64_t> stack;
};

struct TokenRules {
  bool ignore_case = false;
  bool exact_spaces = false;
  /// With either, numbers are compared as such, and pass if they are within one of the two.
  std::optional<double> absolute;
  std::optional<double> relative;
};

/// A checker or an interactor of the problem's own.
struct Helper {
  enum class Convention { kTestlib, kKattis };
  Convention convention;
  fs::path path;
};

struct Checker {
  /// Byte for byte, unless there are token rules or a program.
  std::optional<TokenRules> tokens = TokenRules();
  std::optional<Helper> program;
  /// For a checker or an interactor in the Kattis convention.
  Strings flags;
};

struct TestFile {
  std::string name;
  std::string input;
  /// Empty if the reference is to give it.
  std::string answer;
  bool is_sample = false;
  /// In place of the problem's, for a Kattis test group with flags of its own.
  std::shared_ptr<const Checker> checker;
  /// For the input validators: by validator name, and under "" for all of them.
  std::map<std::string, Strings> validator_flags;
};

struct FiledSolution {
  fs::path path;
  /// Any one of these will do.
  Strings verdicts;
};

struct Problem {
  std::string id;
  std::string title;
  /// Absolute.
  fs::path folder;
  /// The YAML files that it was read from.
  std::vector<fs::path> spec_files;
  bool is_uva = false;
  Limits limits;

  BuiltinReference builtin = nullptr;
  std::optional<fs::path> reference;
  Checker checker;
  std::optional<Helper> interactor;
  std::optional<fs::path> generator;
  std::vector<fs::path> validators;

  std::optional<Format> format;
  std::vector<TestGroup> groups;
  /// Samples first.
  std::vector<TestFile> files;
  std::vector<FiledSolution> solutions;
  /// What was assumed or left out in reading it.
  Strings notes;

  bool has_reference() const { return builtin != nullptr || reference; }
  /// Whether it can judge an input that comes with no answer.
  bool can_judge_any_input() const { return has_reference() || interactor; }
};

}  // namespace prejudge
