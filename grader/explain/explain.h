#pragma once

#include "common/parallel.h"
#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Works on `found` and `explanation` in two steps. If one throws, both hold what was learnt so far.
class Explainer {
 public:
  Explainer(Session& session, const Build& build, fs::path solution, unsigned jobs, Counterexample& found,
            Explanation& explanation);

  void shrink_input();
  void find_causes();

 private:
  bool is_shrinkable() const { return original_.judgement.verdict != Verdict::kRF; }
  bool is_slow() const { return original_.judgement.verdict == Verdict::kTLE && session_.settings.shrink; }
  void build_sanitized();

  Session& session_;
  const Build& build_;
  fs::path solution_;
  unsigned jobs_;
  Counterexample& found_;
  Explanation& explanation_;
  Failure original_;
  std::shared_ptr<Program> sanitized_;
  std::optional<Background> building_;
};

}  // namespace prejudge
