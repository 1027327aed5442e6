#include "grader/report/details.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/report/html.h"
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
std::string preformatted(std::string_view text) {
  return element("pre", "\n" + as_markup(text));
}

std::string pane(std::string_view title, std::string_view content, std::string_view classes = "") {
  return element("div", element("h3", as_markup(title)) + std::string(content), classes);
}

std::string text_pane(std::string_view title, const std::string& text, std::string_view when_empty) {
  if (text.empty()) return pane(title, element("pre", when_empty, "faint"));
  return pane(title, preformatted(trim(text).empty() ? with_visible_whitespace(text) : text));
}

std::string log_pane(std::string_view title, const std::string& text) {
  return trim(text).empty() ? "" : pane(title, preformatted(start_and_end(text)), "wide");
}

std::string remark(std::string_view kind, const Json& line, std::string_view message,
                   const std::string& source = "") {
  const std::string label =
      line.is_number() ? fmt::format("{}, line {}: ", kind, line.get<int>()) : fmt::format("{}: ", kind);
  return element("p", element("b", as_markup(label)) + as_markup(message)) +
         (source.empty() ? "" : preformatted(excerpt(source)));
}

/// With no failing input, a finding may be from any test.
bool may_quote_secret(const Json& record) {
  return record.at("counterexample").is_null() || record.value("fails_on_secret", true);
}

class DetailsWriter {
 public:
  DetailsWriter(const Row& row, const Json& record, Audience audience)
      : row_(row),
        record_(record),
        is_for_teacher_(audience == Audience::kTeacher),
        is_secret_(audience == Audience::kStudentWithoutSecrets && may_quote_secret(record)) {}

  std::string write() {
    // The cause may quote the problem's own programs and tests.
    if (row_.verdict == Verdict::kJE && !is_for_teacher_)
      return element("p",
                     "The judge itself failed. That is no fault of this program, and it has no grade yet.") +
             sources();
    std::string text = subtasks() + evidence();
    text += findings();
    if (is_for_teacher_) text += advice() + caveats();
    return text + sources();
  }

 private:
  std::string subtasks() const {
    std::string rows;
    for (const SubtaskGrade& subtask : row_.subtasks) {
      const std::string failed = subtask.failed_test.empty() ? "" : " on " + as_markup(subtask.failed_test);
      rows += element("tr", element("td", as_markup(subtask.name)) +
                                element("td", score_text(subtask.score, subtask.max_score), "number") +
                                element("td", verdict_html(subtask.verdict) + failed));
    }
    if (rows.empty() || !row_.score) return {};
    return pane("Subtasks, which score " + score_text(*row_.score, row_.max_score),
                element("table", rows, "subtasks"));
  }

  std::string evidence() const {
    const Json& example = record_.at("counterexample");
    std::string panes = log_pane("Compiler", record_.value("compiler_log", ""));
    if (example.is_null()) return panes.empty() ? "" : element("div", panes, "panes");
    if (is_secret_)
      return element("p", "The test that fails is secret, so its input and your output on it are not shown.");
    const char* smallest =
        row_.was_shrinking_cut_short ? "Smallest failing input so far" : "Smallest failing input";
    panes += text_pane(row_.was_shrunk ? smallest : "Failing input", row_.input, "(no input)");
    const Json difference = example.value("difference", Json());
    if (!row_.expected.empty() || difference.is_object())
      panes += text_pane("Expected", row_.expected, "(no output)");
    if (example.value("transcript", "").empty()) panes += text_pane("Got", row_.actual, "(no output)");
    if (difference.is_object()) panes += difference_pane(difference);
    panes += log_pane("Transcript", example.value("transcript", "")) +
             log_pane("Stderr", example.value("stderr", ""));
    const std::string reason = example.at("reason");
    const auto says_it = [&](const Json& finding) { return finding.value("message", "") == reason; };
    const bool is_said = difference.is_object() || std::ranges::any_of(record_.at("diagnostics"), says_it);
    return element("div", panes, "panes") + (is_said ? "" : element("p", as_markup(reason)));
  }

  static std::string difference_pane(const Json& difference) {
    const auto shown = [&](const char* key) {
      const std::string line = difference.value(key, "");
      return line.empty() ? "(end of output)" : with_visible_whitespace(line);
    };
    return pane(fmt::format("First difference, line {}", difference.value("line", 0)),
                preformatted(fmt::format("expected  {}\ngot       {}", shown("expected"), shown("actual"))),
                "wide");
  }

  std::string findings() {
    std::string text;
    for (const Json& finding : findings_of(row_, record_)) {
      const std::string kind = finding.at("kind");
      const std::string code = finding.value("code", "");
      const Json line = finding.value("line", Json());
      // A note on how the search went may quote the reference, or an input.
      if (kind == "note" && !is_for_teacher_ && row_.verdict != Verdict::kCE) continue;
      const bool quotes_no_test = row_.verdict == Verdict::kCE || code == code::kCompilerWarning.name ||
                                  code == code::kNearTimeLimit.name;
      const std::string message =
          is_secret_ && !quotes_no_test ? replace_all(code, "-", " ") : excerpt(finding.value("message", ""));
      text += remark(kind, line, message, finding.value("source", ""));
      if (line.is_number_unsigned()) marked_.insert(line.get<uint64_t>());
    }
    return text;
  }

  std::string advice() {
    std::string text;
    const Json patch = record_.value("patch", Json());
    for (const Json& each :
         patch.is_null() ? record_.value("suspects", Json::array()) : patch.at("changes")) {
      text += patch.is_null()
                  ? remark("suspect", each.at("line"), each.value("reason", ""), each.value("source", ""))
                  : remark("fix", each.at("line"), "with this change, it passes",
                           fmt::format("-{}\n+{}", each.value("before", ""), each.value("after", "")));
      marked_.insert(each.at("line").get<uint64_t>());
    }
    return text;
  }

  std::string caveats() const {
    std::string text;
    for (const Row::Caveat& each : row_.caveats) text += remark("caveat", nullptr, excerpt(each.message));
    return text;
  }

  /// A finding's line is always one of the first file.
  std::string sources() {
    std::string text;
    for (const Json& source : record_.value("sources", Json::array())) {
      std::string lines;
      uint64_t number = 0;
      for (const std::string& line : split(replace_all(source.value("text", ""), "\r\n", "\n"), '\n'))
        lines += element(marked_.contains(++number) ? "mark" : "span", as_markup(line) + "\n");
      const std::string title =
          source.value("name", "") + (source.value("truncated", false) ? " (its start)" : "");
      text += pane(title, element("pre", lines, "source"));
      marked_.clear();
    }
    return text;
  }

  const Row& row_;
  const Json& record_;
  bool is_for_teacher_;
  bool is_secret_;
  std::set<uint64_t> marked_;
};

}  // namespace

std::vector<Json> findings_of(const Row& row, const Json& record) {
  std::vector<Json> findings;
  for (const Json& diagnostic : record.at("diagnostics")) {
    if (std::ranges::count(row.caveats, diagnostic.value("code", ""), &Row::Caveat::code) == 0)
      findings.push_back(diagnostic);
  }
  return findings;
}

bool is_unchecked(const Json& test) {
  return test.at("verdict") == "AC" && test.value("unchecked", uint64_t{0}) > 0;
}

std::string details_html(const Row& row, const Json& record, Audience audience) {
  return DetailsWriter(row, record, audience).write();
}

}  // namespace prejudge
