#include "grader/report/details.h"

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

/// A browser drops a newline that comes first in a `pre`.
Html preformatted(const std::string& text) {
  return element("pre", "\n" + text);
}

Html pane(std::string_view title, const Html& content, std::string_view classes = "") {
  return element("div", element("h3", title) + content, classes);
}

Html text_pane(std::string_view title, const std::string& whole, std::string_view when_empty) {
  if (whole.empty()) return pane(title, element("pre", when_empty, "faint"));
  const std::string text = excerpt(whole);
  return pane(title, preformatted(trim(text).empty() ? with_visible_whitespace(text) : text));
}

Html log_pane(std::string_view title, const std::string& text) {
  return trim(text).empty() ? Html() : pane(title, preformatted(start_and_end(text)), "wide");
}

Html difference_pane(const Difference& difference) {
  const auto shown = [](const std::string& line) {
    return line.empty() ? "(end of output)" : with_visible_whitespace(line);
  };
  return pane(fmt::format("First difference, line {}", difference.line),
              preformatted(fmt::format("expected  {}\ngot       {}", shown(difference.expected),
                                       shown(difference.actual))),
              "wide");
}

/// With no failing input, a finding may be from any test.
bool may_quote_secret(const Record& record) {
  return !record.counterexample || !record.submission || record.submission->fails_on_secret;
}

class DetailsWriter {
 public:
  DetailsWriter(const Record& record, Audience audience)
      : record_(record),
        is_for_teacher_(audience == Audience::kTeacher),
        is_secret_(audience == Audience::kStudentWithoutSecrets && may_quote_secret(record)) {}

  Html write() {
    // The cause may quote the problem's own programs and tests.
    if (record_.verdict == Verdict::kJE && !is_for_teacher_)
      return element("p",
                     "The judge itself failed. That is no fault of this program, and it has no grade yet.") +
             sources();
    Html html = subtasks() + evidence();
    html += findings();
    if (is_for_teacher_) html += advice();
    return html + sources();
  }

 private:
  Html remark(std::string_view kind, std::optional<uint64_t> line, std::string_view message,
              const std::string& source = "") {
    if (line) marked_.insert(*line);
    const std::string label = line ? fmt::format("{}, line {}: ", kind, *line) : fmt::format("{}: ", kind);
    return element("p", element("b", label) + message) +
           (source.empty() ? Html() : preformatted(excerpt(source)));
  }

  Html subtasks() const {
    const Grade& grade = record_.grade;
    if (grade.subtasks.empty() || !grade.score) return {};
    Html rows;
    for (const SubtaskGrade& subtask : grade.subtasks) {
      const std::string failed = subtask.failed_test.empty() ? "" : " on " + subtask.failed_test;
      rows += element("tr", element("td", subtask.name) +
                                element("td", score_text(subtask.score, subtask.max_score), "number") +
                                element("td", verdict_html(subtask.verdict) + failed));
    }
    return pane("Subtasks, which score " + score_text(*grade.score, grade.max_score),
                element("table", rows, "subtasks"));
  }

  Html evidence() const {
    Html panes = log_pane("Compiler", record_.compiler_log);
    if (!record_.counterexample) return panes.empty() ? panes : element("div", panes, "panes");
    if (is_secret_)
      return element("p", "The test that fails is secret, so its input and your output on it are not shown.");

    const Evidence& found = *record_.counterexample;
    panes += text_pane(found.input_title(), found.input, "(no input)");
    if (!found.expected.empty() || found.difference)
      panes += text_pane("Expected", found.expected, "(no output)");
    if (found.transcript.empty()) panes += text_pane("Got", found.actual, "(no output)");
    if (found.difference) panes += difference_pane(*found.difference);
    panes += log_pane("Transcript", found.transcript) + log_pane("Stderr", found.stderr_text);
    const std::string reason = record_.reason_left_to_say(found);
    return element("div", panes, "panes") + (reason.empty() ? Html() : element("p", reason));
  }

  Html findings() {
    constexpr std::array kKinds{"cause", "warning", "note"};
    const bool has_not_run = record_.verdict == Verdict::kCE;
    Html html;
    for (const Diagnostic& finding : record_.diagnostics) {
      // A note on how the search went may quote the reference, or an input.
      if (finding.kind == Diagnostic::Kind::kNote && !is_for_teacher_ && !has_not_run) continue;
      const bool quotes_no_test =
          has_not_run || finding.code == code::kCompilerWarning || finding.code == code::kNearTimeLimit;
      const std::string message = is_secret_ && !quotes_no_test
                                      ? replace_all(std::string(finding.code.name), "-", " ")
                                      : excerpt(finding.message);
      html += remark(kKinds[static_cast<size_t>(finding.kind)], finding.line, message, finding.source);
    }
    return html;
  }

  Html advice() {
    Html html;
    if (record_.fix) {
      for (const syntax::LineChange& change : record_.fix->changes)
        html += remark("fix", change.line, "with this change, it passes",
                       fmt::format("-{}\n+{}", change.before, change.after));
    } else {
      for (const Suspect& suspect : record_.suspects)
        html += remark("suspect", suspect.line, suspect.reason, suspect.source);
    }
    for (const Caveat& each : record_.caveats.all())
      html += remark("caveat", std::nullopt, excerpt(each.message));
    return html;
  }

  /// A finding's line is always one of the first file.
  Html sources() {
    if (!record_.submission) return {};
    Html html;
    for (const SourceFile& source : record_.submission->sources) {
      Html lines;
      uint64_t number = 0;
      for (const std::string& line : split(replace_all(source.text, "\r\n", "\n"), '\n'))
        lines += element(marked_.contains(++number) ? "mark" : "span", line + "\n");
      html +=
          pane(source.name + (source.is_truncated ? " (its start)" : ""), element("pre", lines, "source"));
      marked_.clear();
    }
    return html;
  }

  const Record& record_;
  bool is_for_teacher_;
  bool is_secret_;
  std::set<uint64_t> marked_;
};

}  // namespace

Html details_html(const Record& record, Audience audience) {
  return DetailsWriter(record, audience).write();
}

}  // namespace prejudge
