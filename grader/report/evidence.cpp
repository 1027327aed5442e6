#include "grader/report/evidence.h"

#include "common/escape.h"
#include "common/text.h"

namespace prejudge {
namespace {

std::string last_lines(std::string_view text, size_t count) {
  Strings lines = split(trim(text), '\n');
  if (lines.size() > count) lines.erase(lines.begin(), lines.end() - static_cast<ptrdiff_t>(count));
  return indented(join(lines, "\n"), count);
}

}  // namespace

std::string difference_text(const Difference& difference, const Palette& palette) {
  // Symbols for whitespace only where it could be the difference; otherwise they get in the way.
  const auto plain = [](const std::string& line) {
    return line.empty() || join(split_words(line), " ") + "\n" == line;
  };
  const bool draw = !plain(difference.expected) || !plain(difference.actual) ||
                    trim(difference.expected).empty() || trim(difference.actual).empty() ||
                    join(split_words(difference.expected), "") == join(split_words(difference.actual), "");
  const auto show = [&](const std::string& line) {
    if (line.empty()) return palette.dim("(end of output)");
    if (!draw) return printable_line(trim(line));
    return with_visible_whitespace(line) +
           (line.ends_with('\n') || line.ends_with("...") ? "" : palette.dim(" (no newline)"));
  };
  return fmt::format("expected  {}\ngot       {}{}\n", show(difference.expected), show(difference.actual),
                     difference.line > 1 ? palette.dim(fmt::format("    (line {})", difference.line)) : "");
}

std::string side_streams(const Judgement& judgement, size_t lines, const Palette& palette) {
  std::string text;
  if (!judgement.transcript.empty())
    text += palette.bold("Transcript") + palette.dim("  > solution, < interactor") + "\n" +
            indented(judgement.transcript, 3 * lines);
  if (!trim(judgement.run.stderr_text).empty())
    text += palette.bold("End of stderr") + "\n" + last_lines(judgement.run.stderr_text, lines);
  return text;
}

std::string counterexample_text(const Outcome& outcome, const Counterexample& found, const Palette& palette) {
  const Judgement& judgement = found.judgement;
  const bool shrunk = found.shrinking != Counterexample::Shrinking::kNone;
  const bool located = !found.failing_case.empty();
  std::string text = "\n" + palette.bold(located  ? "Failing case"
                                         : shrunk ? "Smallest failing input"
                                                  : "Failing input");
  if (judgement.verdict != outcome.verdict)
    text += fmt::format(", which gives {}", palette.of(judgement.verdict, verdict_code(judgement.verdict)));
  if (!found.saved_as.empty())
    text += palette.dim(
        fmt::format("    {}saved as {}", located ? "its input is " : "", printable_line(found.saved_as)));
  text +=
      "\n" + indented(located ? found.failing_case : found.challenge.input.text(kExcerpt), shrunk ? 16 : 6);
  if (judgement.difference) {
    text += difference_text(*judgement.difference, palette);
  } else if (judgement.verdict == Verdict::kWA || judgement.verdict == Verdict::kPE) {
    const Content answer = found.challenge.answer.value_or(Content());
    if (answer.size() > 0) text += "a right answer\n" + indented(answer.text(kExcerpt), 6);
    if (judgement.run.output.size() > 0) text += "got\n" + indented(judgement.run.output.text(kExcerpt), 6);
  }
  return text + side_streams(judgement, 6, palette);
}

std::string side_by_side(const Content& expected, const Content& actual, const Palette& palette) {
  constexpr size_t kRows = 200;
  const Strings left = split(expected.text(kExcerpt), '\n');
  const Strings right = split(actual.text(kExcerpt), '\n');
  const auto cell = [](const Strings& lines, size_t row) {
    return row < lines.size() ? printable_line(lines[row].substr(0, 100)) : "";
  };
  const size_t rows = std::min(std::max(left.size(), right.size()), kRows);
  size_t width = std::string_view("reference").size();
  for (size_t row = 0; row < rows; ++row) width = std::max(width, cell(left, row).size());
  std::string text = palette.bold(fmt::format("  {:<{}} | solution", "reference", width)) + "\n";
  for (size_t row = 0; row < rows; ++row) {
    const bool same = row < left.size() && row < right.size() && left[row] == right[row];
    text += fmt::format("  {:<{}} {} {}\n", cell(left, row), width, same ? "|" : palette.bad("!"),
                        cell(right, row));
  }
  return rows == kRows || std::max(expected.size(), actual.size()) > kExcerpt ? text + "  ...\n" : text;
}

}  // namespace prejudge
