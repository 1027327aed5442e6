#pragma once

#include "common/caveats.h"
#include "common/content.h"
#include "common/files.h"
#include "common/named_files.h"
#include "common/site.h"
#include "grader/spec/scoring.h"
#include "reference/builtin.h"
#include "testgen/groups/groups.h"

namespace prejudge {

struct Limits {
  enum class TimeOrigin {
    kStated,
    /// The documented default of a spec or a plain folder.
    kDefault,
    /// The same, for a package that expects its limit to be worked out from its accepted submissions.
    kAssumed,
    kInferred,
  };

  Duration time = 2s;
  TimeOrigin time_origin = TimeOrigin::kDefault;
  uint64_t memory = 256 * kMiB;
  bool memory_is_stated = false;
  uint64_t output = 64 * kMiB;
  /// If not, the output limit grows to make room for a large answer.
  bool output_is_stated = false;
  /// For searches that want other values than those that follow from the time and the memory.
  std::optional<Duration> wall;
  std::optional<uint64_t> stack;
  /// A package's own limits for its output validator, and for compiling a submission.
  std::optional<Duration> checker_time;
  std::optional<uint64_t> checker_memory;
  std::optional<Duration> compile_time;
  std::optional<uint64_t> compile_memory;

  Limits within(Duration most) const {
    Limits brief = *this;
    brief.time = std::min(time, most);
    return brief;
  }
};

/// The room that the time limit must leave on either side.
struct TimeMargins {
  /// The limit is at least this many times what an accepted solution takes.
  double accepted = 2;
  /// A solution filed as too slow takes at least this many times the limit.
  double too_slow = 1.5;
  /// An inferred limit is a multiple of this.
  Duration resolution = 1s;
};

inline constexpr const char* kNotRead = "prejudge does not read it";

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
  /// The user's file that holds it, where `input` and `answer` are temporary copies.
  fs::path taken_from;

  /// How a report names it.
  std::string shown_in(const fs::path& folder) const {
    return taken_from.empty() ? fs::path(input).lexically_relative(folder).string() : name;
  }
  /// Plain folders tell their samples by name alone.
  bool is_secret() const { return !is_sample && !contains("/" + lower_case(name), "/sample"); }
};

/// A test of a package's own validators.
struct ValidatorTest {
  enum class Kind { kInvalidInput, kInvalidOutput, kValidOutput };
  Kind kind;
  TestFile test;
  /// The file to check, unless it is the input.
  std::string output;
};

/// What a filed solution must get on some of the tests.
struct Expectation {
  struct Scores {
    double least;
    double most;
  };

  /// A glob for tests or groups. Empty for all.
  std::string scope;
  /// Each test gets one of the first verdicts, and some test one of the second. Empty for any.
  Strings permitted;
  Strings required;
  std::optional<Scores> score;
  /// The checker says this of some test.
  std::string message;
  /// Whether its times there set the least time limit, and the greatest.
  bool is_lower_bound = false;
  bool is_upper_bound = false;

  bool concerns_tests() const { return !permitted.empty() || !required.empty() || !message.empty(); }
};

struct FiledSolution {
  fs::path path;
  /// Any one of these will do for the whole. Empty where its place says nothing.
  Strings verdicts;
  std::vector<Expectation> expectations;
  /// Whether the package accepts it with less than the full score.
  bool is_partial = false;
  /// Where the package names them.
  std::optional<std::string> language;
  std::string entry;

  bool is_accepted() const { return verdicts == Strings{"AC"}; }
};

struct StatementFile {
  /// "-" for standard input.
  fs::path path;
  /// What came through a pipe, which cannot be read twice.
  std::optional<Content> piped;

  /// For a message.
  std::string name() const { return piped || path == "-" ? "the statement" : path.filename().string(); }
};

struct StatementSummary {
  /// Whether every sentence about the input was understood, and the samples fit.
  bool is_complete = false;
  Strings unread;
};

/// What a problem has taken from its statement.
struct StatementUse {
  StatementFile file;
  /// Nothing where only its samples were wanted.
  std::optional<StatementSummary> summary;
  bool gives_format = false;
  /// Keeps the copies of its samples on disk.
  TemporaryFolder samples;
};

/// What lies beside a solution, where no problem was named.
struct SolutionFolder {
  /// Whether the folder also holds the tests of other problems.
  bool is_shared = false;
  /// The name under which a spec would be picked up there.
  std::string spec_name = "problem.yaml";
  /// Files that are named like these programs, the likeliest first.
  std::vector<fs::path> reference_candidates;
  std::vector<fs::path> generator_candidates;
  std::vector<fs::path> checker_candidates;
  std::optional<fs::path> statement;
  /// The file in which cph keeps the solution's tests, and what keeps the copies of those on disk.
  std::optional<fs::path> cph_file;
  TemporaryFolder cph_tests;
};

/// The user's tests that were added to those of a shipped problem.
struct OwnTests {
  Strings names;
  std::vector<fs::path> files;
  /// These keep copies on disk.
  TemporaryFolder tidied;
  TemporaryFolder cph_tests;
};

/// A problem as it was read. It never changes afterwards: what a command does with it is a JudgePlan.
struct ProblemSpec {
  /// The problem, or its folder of tests, as the user named it.
  std::string typed_name;
  std::string id;
  std::string title;
  /// Absolute.
  fs::path folder;
  /// Where it came as an archive: that file, and what keeps `folder` on disk.
  fs::path archive;
  TemporaryFolder unpacked;
  /// The YAML or XML files that it was read from.
  std::vector<fs::path> spec_files;
  Site site = Site::kNone;
  /// Where an address or a file's name says that it comes from. That changes no rule, and only gives
  /// warnings.
  Site likely_site = Site::kNone;
  bool is_package = false;
  bool is_kattis_package = false;
  Limits limits;
  TimeMargins margins;
  NamedFiles named_files;

  BuiltinReference builtin = nullptr;
  std::optional<fs::path> reference;
  Checker checker;
  /// Whether its spec has a `checker`. If not, one that lies beside the solution may take its place.
  bool states_checker = false;
  std::optional<Helper> interactor;
  std::optional<fs::path> generator;
  std::vector<fs::path> validators;
  /// For an input that brings no flags of its own. See TestFile.
  std::map<std::string, Strings> validator_flags;
  /// Like a validator, but a generated input that it refuses is simply discarded.
  std::optional<fs::path> filter;

  std::optional<Format> format;
  std::vector<TestGroup> groups;
  /// Whether those are the spec's own `tests`, and not the default suite.
  bool lists_tests = false;
  /// For the search after them.
  uint64_t most_search_inputs = kUnbounded;
  /// Samples first.
  std::vector<TestFile> files;
  /// A spec may have the first, and a package the second.
  std::vector<Subtask> subtasks;
  std::optional<ScoreGroup> scoring;
  std::vector<FiledSolution> solutions;
  std::vector<ValidatorTest> validator_tests;
  /// What was assumed or ignored in reading it.
  Caveats caveats;
  /// Files and folders that look like tests and are not among them, each with the reason.
  Strings left_out;
  /// Parts of a package that `verify` does not read.
  std::vector<SkippedFile> unread;
  std::optional<SolutionFolder> solution_folder;
  std::optional<StatementUse> statement;
  /// Whether it is a shipped problem that only the name of the solution, or of its folder, has asked for.
  bool is_picked_by_name = false;
  OwnTests own_tests;

  /// The folder or the archive.
  const fs::path& origin() const { return unpacked ? archive : folder; }
  Site intended_site() const { return site != Site::kNone ? site : likely_site; }
  bool is_scored() const { return scoring || !subtasks.empty(); }
  bool has_guessed_format() const { return format && format->is_inferred; }
  bool has_declared_format() const { return format && !format->is_inferred; }
};

}  // namespace prejudge
