#pragma once

#include "common/base.h"

namespace prejudge {

/// No run gets kUC. It is the verdict for a failure on an input that may be illegal.
enum class Verdict { kAC, kPE, kWA, kCE, kRE, kTLE, kMLE, kOLE, kRF, kJE, kUC };

/// "WA".
std::string_view verdict_code(Verdict verdict);
/// "Wrong answer".
std::string_view verdict_title(Verdict verdict);
std::optional<Verdict> parse_verdict(std::string_view code);

}  // namespace prejudge
