#include "grader/report/panes.h"

#include "grader/report/findings.h"
#include "grader/report/style.h"

namespace prejudge {
namespace {

/// A compiler says most at the start of its log, and a crash at the end of its stderr.
std::string start_and_end(const std::string& text) {
  constexpr size_t kEachEnd = 2000;
  if (text.size() <= 2 * kEachEnd + 100) return text;
  size_t end = text.size() - kEachEnd;
  while ((text[end] & 0xC0) == 0x80) --end;  // Not within a character.
  return fmt::format("{}\n[the middle is left out]\n...{}", excerpt(text), text.substr(end));
}

Html pane(std::string_view title, const Html& content, std::string_view classes = "") {
  return element("div", element("h4", title) + content, classes);
}

Html text_pane(std::string_view title, const std::string& whole, std::string_view when_empty) {
  if (whole.empty()) return pane(title, element("pre", when_empty, "faint"));
  if (trim(whole).empty()) return pane(title, element("pre", "(only spaces or blank lines)", "faint"));
  const std::string text = excerpt(whole);
  return pane(fmt::format("{}{}", title, text == whole ? "" : " (its start)"), preformatted(text));
}

/// Its lines are not wrapped, since a caret in one points at a place in the line above.
Html log_pane(std::string_view title, const std::string& text) {
  if (trim(text).empty()) return {};
  return pane(title, element_with("pre", {{"class", "log"}, {"tabindex", "0"}}, "\n" + start_and_end(text)),
              "wide");
}

Html key_to_symbols(const std::string& drawn) {
  Strings meanings;
  for (const auto& [character, name] : {std::pair{" ", "a space"},
                                        {"\t", "a tab"},
                                        {"\r", "a carriage return"},
                                        {"\n", "the end of a line"}}) {
    const std::string symbol = with_visible_whitespace(character);
    if (contains(drawn, symbol)) meanings.push_back(symbol + " is " + name);
  }
  return meanings.empty() ? Html() : element("p", "Here " + join(meanings, ", and ") + ".", "faint");
}

Html difference_pane(const Difference& difference) {
  const bool draws_whitespace =
      !difference.expected.empty() && !difference.actual.empty() && whitespace_matters(difference);
  const auto shown = [&](const std::string& line) -> std::string {
    if (line.empty()) return "(the output has ended)";
    if (draws_whitespace) return with_visible_whitespace(line);
    return trim(line).empty() ? "(a blank line)" : std::string(trim(line));
  };
  const std::string lines =
      fmt::format("expected  {}\ngot       {}", shown(difference.expected), shown(difference.actual));
  return pane(fmt::format("The outputs first differ in output line {}", difference.line),
              element("pre", lines, "log") + (draws_whitespace ? key_to_symbols(lines) : Html()), "wide");
}

}  // namespace

/// A browser drops a newline that comes first in a `pre`.
Html preformatted(const std::string& text) {
  return element("pre", "\n" + text);
}

Html subtasks_table(const Grade& grade, std::optional<double> worth,
                    const std::function<Html(const SubtaskGrade&)>& describe) {
  if (grade.subtasks.empty() || !grade.score) return {};
  const double scale = worth && grade.max_score > 0 ? *worth / *grade.max_score : 1;
  Html rows;
  for (const SubtaskGrade& subtask : grade.subtasks) {
    const std::optional<double> most =
        subtask.max_score ? std::optional(scale * *subtask.max_score) : std::nullopt;
    rows += element("tr", element("td", subtask.name) +
                              element("td", score_text(scale * subtask.score, most), "number") +
                              element("td", describe(subtask)));
  }
  const Html head =
      element("tr", element("th", "Part") + element("th", "Points", "number") + element("th", "Result"));
  return element("table", element("thead", head) + element("tbody", rows), "subtasks");
}

Html compiler_pane(const Record& record) {
  const Html log = log_pane("What the compiler said", record.compiler_log);
  return log.empty() ? log : element("div", log, "panes");
}

Html evidence_panes(const Evidence& found) {
  Html panes = text_pane(found.input_title(), found.input, "(no input)");
  if (!found.expected.empty() || found.difference)
    panes += text_pane("Expected output", found.expected, "(no output)");
  if (found.transcript.empty()) panes += text_pane("The program's output", found.actual, "(no output)");
  // The first difference may be in spacing, while the answer is wrong further down.
  if (found.difference) panes += difference_pane(found.beyond_whitespace.value_or(*found.difference));
  panes += log_pane("The dialogue: > is from the program, and < from the judge", found.transcript);
  return element("div", panes + log_pane("The program's error messages", found.stderr_text), "panes");
}

Html source_panes(const Record& record, const std::set<uint64_t>& marked) {
  if (!record.submission) return {};
  Html html;
  for (const SourceFile& source : record.submission->sources) {
    const bool is_first = html.empty();
    Html lines;
    uint64_t number = 0;
    for (const std::string& line : split(replace_all(source.text, "\r\n", "\n"), '\n'))
      lines += element(marked.contains(++number) && is_first ? "mark" : "span", line + "\n");
    html += pane(source.name + (source.is_truncated ? " (its start)" : ""), element("pre", lines, "source"));
  }
  return html;
}

}  // namespace prejudge
