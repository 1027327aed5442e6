#include "grader/report/checks.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/layout.h"
#include "grader/report/text.h"

namespace prejudge {

std::string checks_text(const std::vector<Check>& checks, const Palette& palette) {
  constexpr size_t kWidestSubject = 36;
  constexpr size_t kIndent = 10;
  size_t width = 0;
  for (const Check& check : checks)
    width = std::max(width, std::min(columns_of(printable_line(check.subject)), kWidestSubject));
  std::string text;
  for (const Check& check : checks) {
    std::string mark = palette.warning("--  ");
    if (check.state == Check::State::kPassed) mark = palette.good("ok  ");
    if (check.state == Check::State::kFailed) mark = palette.bad("FAIL");
    const std::string head = fmt::format("  {}  {}  ", mark, padded(printable_line(check.subject), width));
    const std::string detail = printable(check.detail);
    const bool fits_beside = columns_of(head + detail) <= kColumns && !contains(detail, "\n");
    text += fits_beside
                ? head + detail + "\n"
                : fmt::format("  {}\n{}", trim(head), wrapped(std::string(kIndent, ' '), detail, kIndent));
  }
  return text;
}

std::string verification_text(const Verification& result, const Palette& palette) {
  std::string text = checks_text(result.checks, palette) + "\n";
  if (result.is_verified()) {
    text += palette.good("Verified");
  } else if (result.failures() > 0) {
    text += palette.bad(counted(result.failures(), "check") + " failed");
  } else {
    text += palette.warning("No check failed, but not everything could be checked");
  }
  text += "\n";
  for (const Caveat& each : result.caveats.all()) {
    if (each.code != caveat::kCheckSkipped) text += caveat_text(each, palette);  // Those are rows above.
  }
  return text;
}

Json checks_json(const std::vector<Check>& checks) {
  constexpr std::array kStates{"passed", "failed", "skipped", "skipped"};
  Json json = Json::array();
  for (const Check& check : checks) {
    json.push_back({{"subject", as_utf8(check.subject)},
                    {"state", kStates[static_cast<size_t>(check.state)]},
                    {"detail", as_utf8(check.detail)}});
  }
  return json;
}

}  // namespace prejudge
