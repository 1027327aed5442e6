#pragma once

#include "common/base.h"

namespace prejudge {

/// What a diagnostic is about. Programs, ours included, decide by this and never by the message.
struct Code {
  std::string_view name;
  bool operator==(const Code&) const = default;
};

/// docs/codes.md lists these for users. A released name never changes.
namespace code {

inline constexpr Code kJudgeError{"judge-error"};

inline constexpr Code kCompileError{"compile-error"};
inline constexpr Code kCompileLimit{"compile-limit"};
inline constexpr Code kCompilerWarning{"compiler-warning"};
inline constexpr Code kDialect{"dialect"};
inline constexpr Code kEntryPoint{"entry-point"};
inline constexpr Code kMissingHeader{"missing-header"};
inline constexpr Code kNewerStandard{"newer-standard"};
inline constexpr Code kSourceEncoding{"source-encoding"};
inline constexpr Code kStaticDataTooLarge{"static-data-too-large"};

inline constexpr Code kAborted{"aborted"};
inline constexpr Code kDivisionByZero{"division-by-zero"};
inline constexpr Code kFailedAssertion{"failed-assertion"};
inline constexpr Code kInvalidMemoryAccess{"invalid-memory-access"};
inline constexpr Code kLibraryMisuse{"library-misuse"};
inline constexpr Code kOutOfBounds{"out-of-bounds"};
inline constexpr Code kSignedOverflow{"signed-overflow"};
inline constexpr Code kStackOverflow{"stack-overflow"};
inline constexpr Code kUncaughtException{"uncaught-exception"};
inline constexpr Code kUndefinedBehaviour{"undefined-behaviour"};
inline constexpr Code kSanitizersFoundNothing{"sanitizers-found-nothing"};

inline constexpr Code kCheckerMessage{"checker-message"};
inline constexpr Code kConstantOffset{"constant-offset"};
inline constexpr Code kExtraLines{"extra-lines"};
inline constexpr Code kLetterCase{"letter-case"};
inline constexpr Code kMissingLines{"missing-lines"};
inline constexpr Code kNoOutput{"no-output"};
inline constexpr Code kPartialPoints{"partial-points"};
inline constexpr Code kPrompt{"prompt"};
inline constexpr Code kPunctuation{"punctuation"};
inline constexpr Code kSwappedFields{"swapped-fields"};
inline constexpr Code kWhitespace{"whitespace"};

inline constexpr Code kBothWaiting{"both-waiting"};
inline constexpr Code kFailsAfterAnotherCase{"fails-after-another-case"};
inline constexpr Code kIgnoredOutputFile{"ignored-output-file"};
inline constexpr Code kLeftoverFreopen{"leftover-freopen"};
inline constexpr Code kFailsOnlyWhen{"fails-only-when"};
inline constexpr Code kNarrowType{"narrow-type"};
inline constexpr Code kSpinningLoop{"spinning-loop"};
inline constexpr Code kUninitialisedRead{"uninitialised-read"};
inline constexpr Code kNonDeterministic{"non-deterministic"};
inline constexpr Code kValueDoesNotFit{"value-does-not-fit"};

inline constexpr Code kNearTimeLimit{"near-time-limit"};
inline constexpr Code kSlowShape{"slow-shape"};
inline constexpr Code kTimeGrowsWithCases{"time-grows-with-cases"};
inline constexpr Code kTimeGrowsWithSize{"time-grows-with-size"};

inline constexpr Code kAnswerFileDisputed{"answer-file-disputed"};
inline constexpr Code kBeyondSamples{"beyond-samples"};
inline constexpr Code kFixNotApplied{"fix-not-applied"};
inline constexpr Code kNoFix{"no-fix"};
inline constexpr Code kWeakFix{"weak-fix"};
inline constexpr Code kInterrupted{"interrupted"};
inline constexpr Code kLongIs32Bits{"long-is-32-bits"};
inline constexpr Code kMayNeedChecker{"may-need-checker"};
inline constexpr Code kNotShrunk{"not-shrunk"};
inline constexpr Code kOtherCheckerAccepts{"other-checker-accepts"};
inline constexpr Code kRanCold{"ran-cold"};
inline constexpr Code kResumed{"resumed"};
inline constexpr Code kSearchGivenUp{"search-given-up"};
inline constexpr Code kShrinkingCutShort{"shrinking-cut-short"};
inline constexpr Code kUvaPresentation{"uva-presentation"};
inline constexpr Code kUvaSpacing{"uva-spacing"};

}  // namespace code

/// One thing to tell the author of a solution.
struct Diagnostic {
  enum class Kind { kCause, kWarning, kNote };

  Kind kind = Kind::kNote;
  Code code;
  std::string message;
  /// In the solution's own source.
  std::optional<uint64_t> line;
  /// The text of that line.
  std::string source;

  static Diagnostic cause(Code about, std::string text, std::optional<uint64_t> at_line = std::nullopt) {
    return {Kind::kCause, about, std::move(text), at_line};
  }
  static Diagnostic warning(Code about, std::string text) { return {Kind::kWarning, about, std::move(text)}; }
  static Diagnostic note(Code about, std::string text) { return {Kind::kNote, about, std::move(text)}; }
};

}  // namespace prejudge
