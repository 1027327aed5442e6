#include "grader/report/details.h"

#include "grader/report/panes.h"
#include "grader/report/style.h"

namespace prejudge {
namespace {

Html subtask_result(const SubtaskGrade& subtask) {
  return verdict_html(subtask.verdict) + (subtask.failed_test.empty() ? "" : " on " + subtask.failed_test);
}

class DetailsWriter {
 public:
  explicit DetailsWriter(const Record& record) : record_(record) {}

  Html write(std::optional<double> worth) {
    Html html = subtasks_table(record_.grade, worth, subtask_result) + compiler_pane(record_) + evidence();
    html += findings();
    html += advice();
    if (record_.counterexample && marked_.empty())
      html += element("p", "No line was found at fault.", "faint");
    return html + source_panes(record_, marked_);
  }

 private:
  Html remark(std::string_view kind, std::optional<uint64_t> line, std::string_view message,
              const std::string& source = "") {
    if (line) marked_.insert(*line);
    const std::string label = line ? fmt::format("{}, line {}: ", kind, *line) : fmt::format("{}: ", kind);
    return element("p", element("b", label) + message) +
           (source.empty() ? Html() : preformatted(excerpt(source)));
  }

  Html evidence() const {
    if (!record_.counterexample) return {};
    const std::string reason = record_.reason_left_to_say(*record_.counterexample);
    return evidence_panes(*record_.counterexample) + (reason.empty() ? Html() : element("p", reason));
  }

  Html findings() {
    constexpr std::array kKinds{"cause", "warning", "note"};
    Html html;
    for (const Diagnostic& finding : record_.diagnostics)
      html += remark(kKinds[static_cast<size_t>(finding.kind)], finding.line, excerpt(finding.message),
                     finding.source);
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

  const Record& record_;
  std::set<uint64_t> marked_;
};

}  // namespace

Html details_html(const Record& record, std::optional<double> worth) {
  return DetailsWriter(record).write(worth);
}

}  // namespace prejudge
