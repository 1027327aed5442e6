#pragma once

#include "common/site.h"
#include "grader/exec/workspace.h"
#include "grader/judge/budget.h"
#include "grader/spec/given_rules.h"
#include "grader/spec/problem.h"
#include "grader/toolchain/warm_run_audit.h"

namespace prejudge {

/// What the command line asks of judging. Nothing changes it once it is read.
struct Options {
  unsigned jobs = available_cores();
  std::optional<uint64_t> seed;
  Containment containment = Containment::kBestEffort;

  std::optional<std::string> language;
  std::vector<fs::path> include_folders;
  /// For solutions: each is NAME or NAME=VALUE.
  Strings defines;
  /// A graded solution may use the files beside it, and the user's libraries, only with these.
  bool with_neighbours = false;
  bool with_libraries = false;

  // In place of the problem's own.
  std::optional<Duration> time_limit;
  std::optional<uint64_t> memory_limit;
  std::optional<fs::path> reference;
  std::optional<Site> site;
  std::optional<fs::path> generator;
  /// {seed} stands for the seed. Where there are none, that is the only one.
  Strings generator_arguments;
  std::optional<fs::path> interactor;
  std::optional<GivenChecker> checker;
  std::optional<NamedFiles> named_files;
  std::optional<StatementFile> statement;
  /// Each is VAR=LOW..HIGH. It narrows a proof, or sets a bound of a format that was guessed or read.
  Strings where;

  bool keep_going = false;
  bool sanitize = false;
  bool shrink = true;
  Duration shrink_time = budgets::kShrinking;
  /// For the runs of a search.
  Start start = Start::kWarm;
  /// For stress and fix.
  std::optional<Duration> search_time;
  std::optional<uint64_t> runs;
  bool applies_fix = false;
  bool fixes_submissions = false;
};

}  // namespace prejudge
