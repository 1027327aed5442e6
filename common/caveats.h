// The record of what a result skipped, assumed or left unchecked.
#pragma once

#include "common/base.h"

namespace prejudge {

struct CaveatCode {
  std::string_view name;
  /// Whether something that was asked for went unchecked. If not, all was checked, under this condition.
  bool is_gap = true;

  bool operator==(const CaveatCode&) const = default;
};

/// docs/codes.md lists these for users. A released name never changes.
namespace caveat {

inline constexpr bool kCondition = false;
inline constexpr bool kGap = true;

inline constexpr CaveatCode kAssumedShare{"assumed-share", kCondition};
inline constexpr CaveatCode kAssumedTimeLimit{"assumed-time-limit", kCondition};
inline constexpr CaveatCode kCheckerNeeded{"checker-needed", kCondition};
inline constexpr CaveatCode kFilledFromSamples{"filled-from-samples", kCondition};
inline constexpr CaveatCode kGeneratorIgnoresSeed{"generator-ignores-seed", kCondition};
inline constexpr CaveatCode kGuessedFormat{"guessed-format", kCondition};
inline constexpr CaveatCode kGuessNotUsed{"guess-not-used", kCondition};
inline constexpr CaveatCode kIgnoredSetting{"ignored-setting", kCondition};
inline constexpr CaveatCode kInheritedLimit{"inherited-limit", kCondition};
inline constexpr CaveatCode kInputsDiscarded{"inputs-discarded", kCondition};
inline constexpr CaveatCode kMissingProtection{"missing-protection", kCondition};
inline constexpr CaveatCode kOtherRuntime{"other-runtime", kCondition};
inline constexpr CaveatCode kPowersRestored{"powers-restored", kCondition};
inline constexpr CaveatCode kProblemFromName{"problem-from-name", kCondition};
inline constexpr CaveatCode kProblemNotUsed{"problem-not-used", kCondition};
inline constexpr CaveatCode kRuleDropped{"rule-dropped", kCondition};
inline constexpr CaveatCode kSanitizersNotRun{"sanitizers-not-run", kCondition};
inline constexpr CaveatCode kSentencesUnread{"sentences-unread", kCondition};
inline constexpr CaveatCode kShrunkWithoutFormat{"shrunk-without-format", kCondition};
inline constexpr CaveatCode kSweepCutShort{"sweep-cut-short", kCondition};
inline constexpr CaveatCode kTestInNoSubtask{"test-in-no-subtask", kCondition};
inline constexpr CaveatCode kTestLightened{"test-lightened", kCondition};
inline constexpr CaveatCode kValidatorSkipped{"validator-skipped", kCondition};

inline constexpr CaveatCode kCheckerNotUsed{"checker-not-used", kGap};
inline constexpr CaveatCode kCheckSkipped{"check-skipped", kGap};
inline constexpr CaveatCode kEmptyTest{"empty-test", kGap};
inline constexpr CaveatCode kFewDistinctInputs{"few-distinct-inputs", kGap};
inline constexpr CaveatCode kInteractorOutputUnread{"interactor-output-unread", kGap};
inline constexpr CaveatCode kReferenceNotUsed{"reference-not-used", kGap};
inline constexpr CaveatCode kSearchCutShort{"search-cut-short", kGap};
inline constexpr CaveatCode kSpecNotUsed{"spec-not-used", kGap};
inline constexpr CaveatCode kStatementNotUsed{"statement-not-used", kGap};
inline constexpr CaveatCode kTestsLeftOut{"tests-left-out", kGap};
inline constexpr CaveatCode kTestsNotRun{"tests-not-run", kGap};
inline constexpr CaveatCode kUncheckedAnswers{"unchecked-answers", kGap};
inline constexpr CaveatCode kUnsteadyReference{"unsteady-reference", kGap};

}  // namespace caveat

struct Caveat {
  CaveatCode code;
  std::string message;

  bool operator==(const Caveat&) const = default;
  bool leaves_gap() const { return code.is_gap; }
};

class Caveats {
 public:
  /// One that is there already is not added again.
  void add(CaveatCode code, std::string message);
  template <class First, class... Rest>
  void add(CaveatCode code, fmt::format_string<const First&, const Rest&...> format, const First& first,
           const Rest&... rest) {
    add(code, fmt::format(format, first, rest...));
  }
  void add_all(const Caveats& more);

  void drop(CaveatCode code);
  bool has(CaveatCode code) const;
  /// Whether anything that was asked for went unchecked.
  bool leave_gaps() const;
  const std::vector<Caveat>& all() const { return all_; }

 private:
  std::vector<Caveat> all_;
};

}  // namespace prejudge
