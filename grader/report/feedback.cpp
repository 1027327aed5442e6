#include "grader/report/feedback.h"

#include "grader/report/panes.h"
#include "grader/report/plain_words.h"
#include "grader/report/style.h"

namespace prejudge {
namespace {

std::string scoring_rule(const Record& record) {
  const Scoring scoring = record.submission ? record.submission->scoring : Scoring::kOther;
  const Grade& grade = record.grade;
  if (!grade.falls_short() || record.verdict == Verdict::kCE) return {};
  if (!grade.subtasks.empty())
    return "This problem has parts, each with its own tests. A part gives its full points only if all of its "
           "tests pass.";
  if (scoring == Scoring::kAllOrNothing)
    return "This problem gives points only if all of its tests pass, so one failing test means 0 points.";
  if (scoring != Scoring::kByTest) return "The problem has its own rule for what each test is worth.";
  const auto passed = std::ranges::count(record.tests, Verdict::kAC, &TestOutcome::verdict);
  return fmt::format("Each test is worth the same share of the points, and your program passed {} of the {}.",
                     passed, counted(record.tests.size(), "test"));
}

Html part_result(const SubtaskGrade& subtask) {
  return subtask.verdict == Verdict::kAC ? "All its tests pass" : verdict_title(subtask.verdict);
}

/// With no failing input, a finding may be from any test.
bool may_quote_secret(const Record& record) {
  if (record.verdict == Verdict::kCE) return false;
  return !record.counterexample || !record.submission || record.submission->fails_on_secret;
}

std::string as_sentence(std::string text) {
  if (!text.empty() && is_letter(text[0])) text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

class FeedbackWriter {
 public:
  FeedbackWriter(const Record& record, Secrets secrets)
      : record_(record), is_secret_(secrets == Secrets::kHidden && may_quote_secret(record)) {}

  Html write() {
    Html html;
    // The cause of a judge's error may quote the problem's own programs and tests.
    if (record_.verdict != Verdict::kAC && record_.verdict != Verdict::kJE) {
      html += part("What to try first", first_steps(), "first");
      html += part("The failing input", failing_input(), "input");
      html += part("Where to look", lines(), "lines");
    }
    html += part("Also worth a look", warnings(), "warnings");
    return html + part("Your program", source_panes(record_, marked_), "program");
  }

 private:
  static Html part(std::string_view title, const Html& content, std::string_view kind) {
    return content.empty() ? content : element("div", element("h3", title) + content, kind);
  }

  /// Empty where it could give a secret away, or is written for whoever runs prejudge.
  std::string own_words(const Diagnostic& finding) const {
    const bool is_for_teacher =
        finding.kind != Diagnostic::Kind::kCause || finding.code == code::kLeftoverFreopen;
    return is_secret_ || is_for_teacher ? "" : as_sentence(excerpt(finding.message));
  }

  static Html advice_on(const PlainWords& words, const std::string& evidence) {
    const Html advice = element("p", element("b", words.title + ".") + " " + words.advice);
    return evidence.empty() ? advice : advice + element("p", "In detail: " + evidence, "faint");
  }

  Html first_steps() const {
    Html html;
    std::set<std::string> said;
    for (const Diagnostic& finding : record_.diagnostics) {
      // After a compile error, a note gives its likely reason. Any other is on how the search went.
      const bool explains = finding.kind == Diagnostic::Kind::kCause || record_.verdict == Verdict::kCE;
      const std::optional<PlainWords> words = explains ? plain_words(finding.code) : std::nullopt;
      if (words && said.insert(words->advice).second) html += advice_on(*words, own_words(finding));
    }
    if (html.empty()) html = step_without_cause();
    if (has_item(record_.diagnostics, code::kCompileError, &Diagnostic::code))
      html += element("p", "The first error: " + excerpt(record_.reason));
    return html + compiler_pane(record_);
  }

  Html step_without_cause() const {
    const Verdict verdict = record_.counterexample ? record_.counterexample->verdict : record_.verdict;
    const std::string advice = plain_words(verdict, record_.limits).advice;
    if (!record_.suspects.empty())
      return element("p",
                     element("b", fmt::format("Check line {}.", record_.suspects[0].line)) + " " + advice);
    return element("p", verdict == Verdict::kWA
                            ? "The judge could not tell why the answer is wrong. " + advice
                            : advice);
  }

  Html failing_input() const {
    if (!record_.counterexample) return {};
    if (is_secret_) {
      return element(
          "p",
          "The test that fails is secret, so its input and your output on it are not shown. Try inputs of "
          "your own: the smallest and the largest that the problem allows, and its special cases.");
    }
    const Evidence& found = *record_.counterexample;
    const bool is_whole = excerpt(found.input) == found.input;
    const Html start =
        element("p", is_whole ? "Run your program on this input, and watch what it does."
                              : "The input is too long to show whole. Make one like it to try.");
    const bool has_reason = found.verdict == Verdict::kRE || found.verdict == Verdict::kRF;
    const bool is_explained = has_item(record_.diagnostics, Diagnostic::Kind::kCause, &Diagnostic::kind);
    return start + evidence_panes(found) +
           (has_reason && !is_explained ? element("p", "How it ended: " + found.reason + ".") : Html());
  }

  Html point_at(uint64_t line, const std::string& why, const std::string& source) {
    marked_.insert(line);
    const Html text = element("p", element("b", fmt::format("Line {} of your program: ", line)) + why);
    return source.empty() ? text : text + preformatted(excerpt(std::string(trim(source))));
  }

  Html lines() {
    Html html;
    for (const Diagnostic& finding : record_.diagnostics) {
      if (finding.kind != Diagnostic::Kind::kCause || !finding.line || marked_.contains(*finding.line))
        continue;
      const std::optional<PlainWords> words = plain_words(finding.code);
      html +=
          point_at(*finding.line, words ? words->title + "." : "The compiler stops here.", finding.source);
    }
    for (const Suspect& suspect : record_.suspects) {
      if (!marked_.contains(suspect.line))
        html +=
            point_at(suspect.line, "The mistake may be here, though that is not certain.", suspect.source);
    }
    return html.empty() ? element("p", "The judge found no line that is at fault.") : html;
  }

  Html warnings() {
    Html html;
    for (const Diagnostic& finding : record_.diagnostics) {
      if (finding.kind != Diagnostic::Kind::kWarning || record_.verdict == Verdict::kCE) continue;
      const std::optional<PlainWords> words = plain_words(finding.code);
      const bool is_of_compiler = finding.code == code::kCompilerWarning;
      if (!words && !is_of_compiler) continue;
      const std::string text =
          words ? words->title + ". " + words->advice : "The compiler warns: " + excerpt(finding.message);
      html += finding.line ? point_at(*finding.line, text, finding.source) : element("p", text);
    }
    return html;
  }

  const Record& record_;
  bool is_secret_;
  std::set<uint64_t> marked_;
};

}  // namespace

Html explain_points(const Record& record, double worth) {
  std::string text = plain_words(record.verdict, record.limits).title;
  if (record.is_partly_checked()) text = "Your program failed no test, as far as it was checked.";
  const std::string rule = scoring_rule(record);
  const Html parts =
      record.verdict == Verdict::kCE ? Html() : subtasks_table(record.grade, worth, part_result);
  return element("p", verdict_html(record.verdict), "headline") +
         element("p", rule.empty() ? text : text + " " + rule) + parts;
}

Html explain_program(const Record& record, Secrets secrets) {
  return FeedbackWriter(record, secrets).write();
}

}  // namespace prejudge
