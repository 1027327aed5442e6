#include "common/escape.h"
#include "grader/report/findings.h"
#include "grader/report/layout.h"

namespace prejudge {
namespace {

std::string file_name(const Record& record) {
  return printable_line(fs::path(record.solution).filename().native());
}

std::string passed_text(const Fix& fix) {
  std::string text = fmt::format("It passes {}", counted(fix.failing_inputs, "failing input"));
  if (fix.tests > 0)
    text += fmt::format("{} the {}", fix.stress_cases > 0 ? "," : " and", counted(fix.tests, "test"));
  if (fix.stress_cases > 0) text += " and " + counted(fix.stress_cases, "fresh case");
  if (fix.unchecked_tests > 0)
    text += fmt::format("; {} had no answer to check", counted(fix.unchecked_tests, "further test"));
  return paragraph(text + ".");
}

}  // namespace

std::string suspects_text(const Record& record, const Palette& palette) {
  // The fix's own line is shown with it.
  const std::span<const Suspect> suspects = std::span(record.suspects).subspan(record.fix ? 1 : 0);
  if (suspects.empty()) return {};
  std::string text = "\n" + palette.bold(record.fix ? "Other suspects" : "Suspects") + "\n";
  for (const Suspect& suspect : suspects) {
    text += paragraph(palette.bold(fmt::format("{}:{}: ", file_name(record), suspect.line)) + suspect.reason);
    text += data_block(suspect.source, 1, "    ");
  }
  return text;
}

std::string fix_text(const Record& record, const Palette& palette) {
  if (!record.fix) return {};
  const Fix& fix = *record.fix;
  std::string title = fix.is_weak ? "Fix, weak" : "Fix";
  if (fix.is_applied) title = "Fix, applied";
  std::string text = "\n" + palette.bold(title) + "\n";
  for (const syntax::LineChange& change : fix.changes) {
    text += palette.bold(fmt::format("{}:{}:", file_name(record), change.line)) + "\n";
    const auto [before, after] =
        around_difference(printable(change.before), printable(change.after), kColumns - 1);
    text += palette.bad("-" + before) + "\n";
    if (!change.after.empty()) text += palette.good("+" + after) + "\n";
  }
  text += passed_text(fix);
  if (!fix.original_saved_as.empty())
    text += paragraph(fmt::format("The original is kept as {}.", printable_line(fix.original_saved_as)));
  return text;
}

}  // namespace prejudge
