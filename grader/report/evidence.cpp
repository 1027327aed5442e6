#include "common/escape.h"
#include "grader/report/findings.h"
#include "grader/report/layout.h"

namespace prejudge {
namespace {

/// Where there are too many, "..." stands for the middle.
std::string first_and_last_lines(std::string_view text, size_t first, size_t last) {
  Strings lines = split(trim(text), '\n');
  if (lines.size() <= first + last + 1) return join(lines, "\n");
  lines.erase(lines.begin() + static_cast<ptrdiff_t>(first + 1), lines.end() - static_cast<ptrdiff_t>(last));
  lines[first] = "...";
  return join(lines, "\n");
}

std::string differing_lines(const Difference& difference, const Palette& palette) {
  constexpr size_t kLabelColumns = 10;
  const bool draws_whitespace = whitespace_matters(difference);
  const auto drawn = [&](const std::string& line) {
    return draws_whitespace ? with_visible_whitespace(line) : printable_line(trim(line));
  };
  const auto remark = [&](const std::string& line, uint64_t number, bool is_numbered) {
    std::string text = line.empty() ? "(end of output)" : "";
    if (draws_whitespace && !line.empty() && !line.ends_with('\n') && !line.ends_with("..."))
      text = " (no newline)";
    return is_numbered ? fmt::format("{}    (line {})", text, number) : text;
  };
  const bool has_lines = difference.line > 1 || difference.expected_line > 1;
  const std::string after_expected =
      remark(difference.expected, difference.expected_line, difference.expected_line != difference.line);
  const std::string after_actual = remark(difference.actual, difference.line, has_lines);
  const size_t room = kColumns - kLabelColumns - std::max(after_expected.size(), after_actual.size());
  const auto [expected, actual] =
      around_difference(drawn(difference.expected), drawn(difference.actual), room);

  std::string text = fmt::format("expected  {}{}\ngot       {}{}\n", expected, palette.dim(after_expected),
                                 actual, palette.dim(after_actual));
  if (const std::optional<Difference::Words>& words = difference.words) {
    text += paragraph(fmt::format("word {} should be {}, and is {}", with_commas(words->number),
                                  cut_end(printable_line(words->expected), room),
                                  cut_end(printable_line(words->actual), room)));
  }
  return text;
}

std::string lines_around_text(const ShownDifference& difference, const Palette& palette) {
  const std::vector<LinePair>& pairs = difference.around;
  if (pairs.size() < 2) return {};
  const size_t digits = std::max<size_t>(std::to_string(pairs.back().line).size(), 4);
  const size_t room = (kColumns - digits - 7) / 2;
  const auto cell = [&](const std::optional<std::string>& line) {
    return cut_end(printable_line(line.value_or("")), room);
  };
  size_t width = std::string_view("expected").size();
  for (const LinePair& pair : pairs) width = std::max(width, columns_of(cell(pair.expected)));

  std::string text =
      "\n" + palette.dim(fmt::format("  {:>{}}  {} | got", "line", digits, padded("expected", width))) + "\n";
  for (const LinePair& pair : pairs) {
    text += fmt::format("{} {:>{}}  {} | {}\n", pair.line == difference.line ? palette.bad(">") : " ",
                        pair.line, digits, padded(cell(pair.expected), width), cell(pair.actual));
  }
  return text;
}

std::string input_heading(const Record& record, const Evidence& found, const Palette& palette) {
  const bool is_one_case = !found.failing_case.empty();
  std::string text = palette.bold(is_one_case ? "Failing case" : found.input_title());
  if (found.verdict != record.apparent_verdict())
    text += ", which gives " + palette.of(found.verdict, verdict_code(found.verdict));
  if (!found.saved_as.empty())
    text += palette.dim(
        fmt::format("    {}saved as {}", is_one_case ? "its input is " : "", printable_line(found.saved_as)));
  if (!found.original_saved_as.empty())
    text += palette.dim(", and the original as " + printable_line(found.original_saved_as));
  return paragraph(text);
}

}  // namespace

bool whitespace_matters(const Difference& difference) {
  const auto is_plain = [](const std::string& line) {
    return !trim(line).empty() && join(split_words(line), " ") + "\n" == line;
  };
  return !is_plain(difference.expected) || !is_plain(difference.actual) ||
         join(split_words(difference.expected), "") == join(split_words(difference.actual), "");
}

std::string difference_text(const Evidence& run, const Palette& palette) {
  std::string text = run.difference ? differing_lines(*run.difference, palette) : "";
  if (run.beyond_whitespace)
    text += "and beyond whitespace\n" + differing_lines(*run.beyond_whitespace, palette);
  return text;
}

std::string side_streams(const Evidence& run, size_t lines, const Palette& palette) {
  std::string text;
  if (!run.transcript.empty()) {
    text += palette.bold("Transcript") + palette.dim("  > solution, < interactor") + "\n";
    text += data_block(first_and_last_lines(run.transcript, lines, 2 * lines), SIZE_MAX);
  }
  if (!trim(run.stderr_text).empty())
    text += palette.bold("End of stderr") + "\n" +
            log_block(first_and_last_lines(run.stderr_text, 0, lines), SIZE_MAX);
  return text;
}

std::string counterexample_text(const Record& record, const Evidence& found, const Palette& palette) {
  constexpr size_t kFewLines = 6;
  constexpr size_t kLinesOfSmallInput = 16;
  std::string text = "\n" + input_heading(record, found, palette);
  text += data_block(found.failing_case.empty() ? found.input : found.failing_case,
                     found.was_shrunk() ? kLinesOfSmallInput : kFewLines);
  if (found.difference) {
    text += difference_text(found, palette) +
            lines_around_text(found.beyond_whitespace.value_or(*found.difference), palette);
  } else if (is_wrong_output(found.verdict)) {
    if (!found.expected.empty()) text += "a right answer\n" + data_block(found.expected, kFewLines);
    if (!found.actual.empty()) text += "got\n" + data_block(found.actual, kFewLines);
  }
  return text + side_streams(found, kFewLines, palette);
}

std::string side_by_side(const Evidence& run, const Palette& palette) {
  constexpr size_t kMostRows = 200;
  constexpr size_t kRoom = (kColumns - 5) / 2;
  const Strings left = split(run.expected, '\n');
  const Strings right = split(run.actual, '\n');
  const auto line_of = [](const Strings& lines, size_t row) {
    return row < lines.size() ? printable_line(lines[row].substr(0, kKiB)) : "";
  };
  const size_t rows = std::min(std::max(left.size(), right.size()), kMostRows);
  size_t width = std::string_view("reference").size();
  for (size_t row = 0; row < rows; ++row)
    width = std::max(width, std::min(columns_of(line_of(left, row)), kRoom));

  std::string text = palette.bold(fmt::format("  {} | solution", padded("reference", width))) + "\n";
  for (size_t row = 0; row < rows; ++row) {
    // The checker may well accept lines that are not the same.
    const bool is_same =
        run.verdict == Verdict::kAC || (row < left.size() && row < right.size() && left[row] == right[row]);
    text += fmt::format("  {} {} {}\n", padded(cut_end(line_of(left, row), width), width),
                        is_same ? "|" : palette.bad("!"), cut_end(line_of(right, row), kColumns - 5 - width));
  }
  return rows == kMostRows || run.is_truncated ? text + "  ...\n" : text;
}

}  // namespace prejudge
