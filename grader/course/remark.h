#pragma once

#include "common/diagnostic.h"

namespace prejudge {

/// docs/class.md lists these for users. A released name never changes.
namespace remark {

inline constexpr Code kTwoPrograms{"two-programs"};
inline constexpr Code kTwoProblems{"two-problems"};
inline constexpr Code kUnreadFile{"unread-file"};
inline constexpr Code kUnknownLanguage{"unknown-language"};
inline constexpr Code kSameName{"same-name"};
inline constexpr Code kNotOnRoster{"not-on-roster"};
inline constexpr Code kUnknownGroup{"unknown-group"};
inline constexpr Code kNoStudent{"no-student"};
inline constexpr Code kMayHaveSent{"may-have-sent"};
inline constexpr Code kUnmatchedSource{"unmatched-source"};
inline constexpr Code kSeveralAttempts{"several-attempts"};
inline constexpr Code kMatchedByFolder{"matched-by-folder"};
inline constexpr Code kRenamedByCanvas{"renamed-by-canvas"};
inline constexpr Code kRosterEncoding{"roster-encoding"};
inline constexpr Code kLate{"late"};
inline constexpr Code kOtherFile{"other-file"};

/// The most pressing first.
inline constexpr std::array kAll{
    kTwoPrograms,     kTwoProblems,     kUnreadFile,      kUnknownLanguage, kSameName,
    kNotOnRoster,     kUnknownGroup,    kNoStudent,       kUnmatchedSource, kMayHaveSent,
    kSeveralAttempts, kMatchedByFolder, kRenamedByCanvas, kRosterEncoding,  kLate,
    kOtherFile};

// These come from the results, and not from the download.
inline constexpr Code kNotJudged{"not-judged"};
inline constexpr Code kNewerStandard{"newer-standard"};
inline constexpr Code kDecidedZero{"decided-zero"};
inline constexpr Code kPartlyChecked{"partly-checked"};
inline constexpr Code kNotInGradebook{"not-in-gradebook"};
inline constexpr Code kMarkKept{"mark-kept"};
inline constexpr Code kMarkReplaced{"mark-replaced"};

}  // namespace remark

/// Something in a download that the teacher should know of.
struct Remark {
  Code code;
  /// Or a group. Empty where it concerns no one student, or no one file.
  std::string student;
  std::string file;
  std::string message;
  /// Those that would settle it, each as one entry of an assignment's `decisions`.
  Strings decisions;
  /// Where it is on the result for one problem: its name. That is not stored.
  std::string problem;
};

}  // namespace prejudge
