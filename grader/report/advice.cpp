#include "grader/report/advice.h"

#include "common/escape.h"
#include "common/text.h"

namespace prejudge {
namespace {

std::string file_name(const Outcome& outcome) {
  return printable_line(fs::path(outcome.solution).filename().native());
}

std::string passed_text(const Fix& fix) {
  std::string text = fmt::format("It passes {}", counted(fix.failing_inputs, "failing input"));
  if (fix.tests > 0)
    text += fmt::format("{} the {}", fix.stress_cases > 0 ? "," : " and", counted(fix.tests, "test"));
  if (fix.stress_cases > 0) text += " and " + counted(fix.stress_cases, "fresh case");
  if (fix.unchecked_tests > 0)
    text += fmt::format("; {} had no answer to check", counted(fix.unchecked_tests, "further test"));
  return text + ".\n";
}

}  // namespace

std::string suspects_text(const Outcome& outcome, const Palette& palette) {
  // The fix's own line is shown with it.
  const std::span<const Suspect> suspects = std::span(outcome.suspects).subspan(outcome.fix ? 1 : 0);
  if (suspects.empty()) return {};
  std::string text = "\n" + palette.bold(outcome.fix ? "Other suspects" : "Suspects") + "\n";
  for (const Suspect& suspect : suspects) {
    text += palette.bold(fmt::format("{}:{}: ", file_name(outcome), suspect.line)) + suspect.reason + "\n";
    text += indented(suspect.source, 1, "    ");
  }
  return text;
}

std::string fix_text(const Outcome& outcome, const Palette& palette) {
  if (!outcome.fix) return {};
  const Fix& fix = *outcome.fix;
  std::string text = "\n" +
                     palette.bold(fix.is_applied ? "Fix, applied"
                                  : fix.is_weak  ? "Fix, weak"
                                                 : "Fix") +
                     "\n";
  for (const syntax::LineChange& change : fix.changes) {
    text += palette.bold(fmt::format("{}:{}:", file_name(outcome), change.line)) + "\n";
    text += palette.bad("-" + printable(change.before)) + "\n";
    if (!change.after.empty()) text += palette.good("+" + printable(change.after)) + "\n";
  }
  text += passed_text(fix);
  if (!fix.original_saved_as.empty())
    text += fmt::format("The original is kept as {}.\n", printable_line(fix.original_saved_as));
  return text;
}

}  // namespace prejudge
