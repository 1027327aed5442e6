#include "grader/spec/site_rules.h"

#include "common/pattern.h"

namespace prejudge {
namespace {

bool has_own_comparison(const ProblemSpec& problem) {
  const std::optional<TokenRules>& rules = problem.checker.tokens;
  const bool has_tolerance = rules && (rules->absolute || rules->relative);
  return problem.states_checker || problem.is_package || has_tolerance;
}

}  // namespace

void follow_site(Site site, ProblemSpec& problem) {
  problem.site = site;
  if (has_own_comparison(problem)) return;
  problem.checker.tokens = TokenRules{.ignore_case = site == Site::kKattis};
  if (site == Site::kUva) problem.checker.tokens.reset();
}

std::optional<uint64_t> stack_at(Site site, uint64_t memory) {
  constexpr uint64_t kCodeforcesStack = 256 * kMiB;
  if (site != Site::kCodeforces || memory <= kCodeforcesStack) return std::nullopt;
  return kCodeforcesStack;
}

Site site_in_comments(const std::string& spec) {
  std::string comments;
  for (const std::string& line : split(without_bom(spec), '\n')) {
    const std::string_view text = trim(line);
    if (!text.empty() && !text.starts_with('#')) break;
    comments += line + "\n";
  }
  return site_addressed_in(comments);
}

Site site_in_name(const fs::path& solution) {
  static const Pattern uva("(^|[^a-z])uva([^a-z]|$)");
  const fs::path path = fs::absolute(solution).lexically_normal();
  const fs::path names = path.parent_path().filename() / path.stem();
  return uva.find(lower_case(names.native())) ? Site::kUva : Site::kNone;
}

}  // namespace prejudge
