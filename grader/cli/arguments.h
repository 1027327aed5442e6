#pragma once

#include "common/shard.h"
#include "grader/cli/definitions.h"
#include "grader/judge/options.h"
#include "testgen/groups/one_input.h"

namespace prejudge::cli {

/// A command line, checked against its command. An option that was not given keeps its default.
struct Arguments {
  /// `title` is the command as it was typed, for messages. Throws UsageError.
  static Arguments parse(const Command& command, const std::string& title, const Strings& words);

  std::string title;
  Strings operands;
  Options options;

  bool wants_help = false;
  bool wants_version = false;
  bool wants_json = false;
  bool hides_secrets = false;
  std::optional<fs::path> tests;
  std::optional<fs::path> out;
  std::optional<fs::path> gradebook;
  std::string input = "-";
  std::optional<std::string> validate;
  Shard shard;
  CaseKind kind = CaseKind::kRandom;
  std::optional<uint64_t> cases;
  std::optional<uint16_t> port;
  /// The values of each option, as they were typed.
  std::map<std::string, Strings> typed;

  /// Throws UsageError where there is none.
  const fs::path& required_out() const;
  /// Those of these options that were given, for a command to copy. Each has a space before it.
  std::string retyped(const Strings& names) const;
};

}  // namespace prejudge::cli
