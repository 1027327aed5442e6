#pragma once

#include "common/base.h"

namespace prejudge {

struct TokenRules {
  bool ignore_case = false;
  bool exact_spaces = false;
  /// With either, numbers are compared as such, and pass if they are within one of the two.
  std::optional<double> absolute;
  std::optional<double> relative;
  /// If not, an answer that holds nan is taken for a fault of the reference.
  bool nan_is_word = false;
};

/// A checker or an interactor of the problem's own.
struct Helper {
  enum class Convention { kTestlib, kKattis };
  Convention convention;
  fs::path path;
};

/// What the points mean that a checker or an interactor gives to a test.
struct Marking {
  enum class Kind {
    /// They are out of `full`, if that is set. From testlib, those up to 1 are taken for a share.
    kUnstated,
    kOutOfFull,
    /// They are the test's score, which has no maximum.
    kScore,
    kScoreIfGiven,
    kForbidden,
  };

  Kind kind = Kind::kUnstated;
  std::optional<double> full;

  bool gives_score() const { return kind == Kind::kScore || kind == Kind::kScoreIfGiven; }
};

/// Lets a number that lies halfway between two roundings be printed as either.
struct TieRule {
  /// How far from halfway it may be.
  double margin;
  /// The spec's own, which prints more decimals when it gets an argument.
  fs::path reference;
};

struct Checker {
  /// Byte for byte, unless there are token rules or a program.
  std::optional<TokenRules> tokens = TokenRules();
  std::optional<Helper> program;
  /// The one exception to a comparison byte for byte.
  std::optional<TieRule> ties;
  /// For a checker or an interactor in the Kattis convention.
  Strings flags;
  Marking marking;
  /// Then no output is compared or checked: only limits and crashes count.
  bool is_none = false;

  static Checker none() { return {.is_none = true}; }
};

}  // namespace prejudge
