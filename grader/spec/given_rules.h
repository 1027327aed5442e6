// Rules that a command line may give in place of a problem's own.
#pragma once

#include "common/named_files.h"
#include "grader/spec/checker.h"

namespace prejudge {

struct GivenChecker {
  Checker checker;
  /// As typed, or "a program".
  std::string rule;

  /// `rule` is exact, tokens, ignore-case, float:TOLERANCE, none, or the path of a testlib checker. Throws
  /// UsageError.
  static GivenChecker parse(const std::string& rule);
  /// It keeps what an interactor, or a program that gives points, still needs of the problem's `own`.
  Checker in_place_of(const Checker& own, bool is_interactive) const;
};

/// `names` is INPUT,OUTPUT. Either may be empty, for the standard stream. Throws UsageError.
NamedFiles parse_named_files(const std::string& names);
/// Why a solution cannot be given these files, if it cannot.
std::optional<std::string> fault_in(const NamedFiles& files);

}  // namespace prejudge
