#pragma once

#include "common/base.h"

namespace prejudge {

/// No run gets kUC. It is the verdict for a failure on an input that may be illegal.
enum class Verdict { kAC, kPE, kWA, kCE, kRE, kTLE, kMLE, kOLE, kRF, kJE, kUC };

/// Many cases together may earn such a verdict, though none of them would alone.
inline bool exceeded_limit(Verdict verdict) {
  return verdict == Verdict::kTLE || verdict == Verdict::kMLE || verdict == Verdict::kOLE;
}

inline bool is_wrong_output(Verdict verdict) {
  return verdict == Verdict::kWA || verdict == Verdict::kPE;
}

/// "WA".
std::string_view verdict_code(Verdict verdict);
/// "Wrong answer".
std::string_view verdict_title(Verdict verdict);
std::optional<Verdict> parse_verdict(std::string_view code);

}  // namespace prejudge
