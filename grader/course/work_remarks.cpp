#include "grader/course/work.h"

namespace prejudge {
namespace {

/// Of one kind, for one author.
constexpr size_t kMostListed = 50;
/// For one remark.
constexpr size_t kMostFilesProposed = 6;

Strings propose_decisions(const Finding& finding, const std::vector<Handed>& handed, const Author& author,
                          const WorkContext& context) {
  Strings decisions;
  for (const auto& [exercise, file] : finding.proposals) {
    const bool is_open = handed[exercise].state == Handed::State::kUndecided;
    const bool is_wanted = is_open || finding.code == remark::kSeveralAttempts;
    const bool has_room = file.empty() || decisions.size() < kMostFilesProposed;
    if (is_wanted && has_room && !context.decisions.settle(author, exercise))
      decisions.push_back(write_decision(author.name, context.exercises[exercise].name, file));
  }
  return decisions;
}

}  // namespace

std::vector<Remark> remarks_on_work(const std::vector<Finding>& findings, const std::vector<Handed>& handed,
                                    const Author& author, const WorkContext& context) {
  const auto is_settled = [&](const Proposal& each) {
    return context.decisions.settle(author, each.exercise);
  };
  std::vector<Remark> remarks;
  std::map<std::string_view, size_t> counts;
  for (const Finding& finding : findings) {
    if (!finding.proposals.empty() && std::ranges::all_of(finding.proposals, is_settled)) continue;
    if (++counts[finding.code.name] > kMostListed) continue;
    remarks.push_back({finding.code, author.name, join(finding.files, ", "), finding.message,
                       propose_decisions(finding, handed, author, context)});
  }
  for (const auto& [code, count] : counts) {
    if (count <= kMostListed) continue;
    const std::string message = fmt::format("the same goes for {} more", with_commas(count - kMostListed));
    remarks.push_back({{code}, author.name, "", message});
  }
  return remarks;
}

}  // namespace prejudge
