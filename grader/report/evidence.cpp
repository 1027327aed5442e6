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

const char* input_title(const Counterexample& found) {
  if (!found.failing_case.empty()) return "Failing case";
  if (found.shrinking == Counterexample::Shrinking::kNone) return "Failing input";
  return found.shrinking == Counterexample::Shrinking::kComplete ? "Smallest failing input"
                                                                 : "Smallest failing input so far";
}

std::string line_label(uint64_t line, const Difference& difference, const Palette& palette) {
  return difference.line > 1 || difference.expected_line > 1 ? palette.dim(fmt::format("    (line {})", line))
                                                             : "";
}

std::string differing_lines(const Difference& difference, const Palette& palette) {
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
  const bool same_line = difference.expected_line == difference.line;
  std::string text = fmt::format("expected  {}{}\ngot       {}{}\n", show(difference.expected),
                                 same_line ? "" : line_label(difference.expected_line, difference, palette),
                                 show(difference.actual), line_label(difference.line, difference, palette));
  if (const std::optional<Difference::Words>& words = difference.words) {
    text += fmt::format("word {} should be {}, and is {}\n", with_commas(words->number),
                        printable_line(words->expected), printable_line(words->actual));
  }
  return text;
}

std::string lines_around_text(const Failure& failure, const Palette& palette) {
  const Judgement& judgement = failure.judgement;
  const Difference& difference =
      judgement.beyond_whitespace ? *judgement.beyond_whitespace : judgement.difference.value();
  const std::vector<LinePair> pairs =
      lines_around(difference, failure.test_case.answer.value(), judgement.run.output);
  if (pairs.size() < 2) return {};
  const auto cell = [](const std::optional<std::string>& line) { return printable_line(line.value_or("")); };
  size_t width = std::string_view("expected").size();
  for (const LinePair& pair : pairs) width = std::max(width, cell(pair.expected).size());
  const size_t digits = std::max<size_t>(std::to_string(pairs.back().line).size(), 4);
  std::string text =
      "\n" + palette.dim(fmt::format("  {:>{}}  {:<{}} | got", "line", digits, "expected", width)) + "\n";
  for (const LinePair& pair : pairs) {
    text += fmt::format("{} {:>{}}  {:<{}} | {}\n", pair.line == difference.line ? palette.bad(">") : " ",
                        pair.line, digits, cell(pair.expected), width, cell(pair.actual));
  }
  return text;
}

}  // namespace

std::string difference_text(const Judgement& judgement, const Palette& palette) {
  std::string text = differing_lines(judgement.difference.value(), palette);
  if (!judgement.beyond_whitespace) return text;
  return text + "and beyond whitespace\n" + differing_lines(*judgement.beyond_whitespace, palette);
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
  std::string text = "\n" + palette.bold(input_title(found));
  if (judgement.verdict != outcome.apparent_verdict())
    text += fmt::format(", which gives {}", palette.of(judgement.verdict, verdict_code(judgement.verdict)));
  if (!found.saved_as.empty())
    text += palette.dim(
        fmt::format("    {}saved as {}", located ? "its input is " : "", printable_line(found.saved_as)));
  if (!found.original_saved_as.empty())
    text += palette.dim(", and the original as " + printable_line(found.original_saved_as));
  text +=
      "\n" + indented(located ? found.failing_case : found.test_case.input.text(kExcerpt), shrunk ? 16 : 6);
  if (judgement.difference) {
    text += difference_text(judgement, palette) + lines_around_text(found, palette);
  } else if (judgement.verdict == Verdict::kWA || judgement.verdict == Verdict::kPE) {
    const Content answer = found.test_case.answer.value_or(Content());
    if (answer.size() > 0) text += "a right answer\n" + indented(answer.text(kExcerpt), 6);
    if (judgement.run.output.size() > 0) text += "got\n" + indented(judgement.run.output.text(kExcerpt), 6);
  }
  return text + side_streams(judgement, 6, palette);
}

std::string side_by_side(const Failure& run, const Palette& palette) {
  const Content& expected = run.test_case.answer.value();
  const Content& actual = run.judgement.run.output;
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
    // The checker may well accept lines that are not the same.
    const bool same = run.judgement.verdict == Verdict::kAC ||
                      (row < left.size() && row < right.size() && left[row] == right[row]);
    text += fmt::format("  {:<{}} {} {}\n", cell(left, row), width, same ? "|" : palette.bad("!"),
                        cell(right, row));
  }
  return rows == kRows || std::max(expected.size(), actual.size()) > kExcerpt ? text + "  ...\n" : text;
}

}  // namespace prejudge
