#pragma once

#include "grader/edits/source_edit.h"
#include "grader/judge/session.h"
#include "grader/mend/trace.h"

namespace prejudge {

/// A way to run the solution with one edit, or with none.
struct Draft {
  /// Null if it does not compile.
  std::shared_ptr<Program> program;
  /// They choose among the edits that the program holds.
  Strings arguments;
  /// Those that choose no edit. Empty if the program holds only one.
  Strings unedited;
};

/// Builds and runs drafts. Their runs are only hints. Any number of threads may use it.
class Drafts {
 public:
  Drafts(Session& session, const Build& build, const fs::path& solution, const syntax::Outline& outline);

  /// Builds the draft that traces. The others need this done.
  void prepare();
  /// How long that took.
  Duration build_time() const { return build_time_; }

  /// Whether the edit can go into one build with others.
  bool shares_build(const syntax::SourceEdit& edit) const;
  /// One for each. If there are several, each must share a build.
  std::vector<Draft> build(const std::vector<const syntax::SourceEdit*>& edits);
  /// As the user would build the edited source.
  Build build_alone(const syntax::SourceEdit& edit, Flavor flavor);

  Judgement run(Program& program, Strings arguments, const Challenge& challenge, Duration time);
  bool passes(Program& program, const Strings& arguments, const Challenge& challenge, Duration time);
  /// Nothing if the source could not be traced.
  std::optional<Trace> trace(const Challenge& challenge, Duration time);

 private:
  using Edits = std::vector<const syntax::SourceEdit*>;

  Build build_python();
  Build build_woven(const std::string& source);
  void weave_into(const Edits& edits, std::map<const syntax::SourceEdit*, Draft>& drafts, int halvings_left);

  Session& session_;
  const Build& build_;
  BuildRequest request_;
  const syntax::Outline& outline_;
  std::shared_ptr<Program> tracer_;
  Duration build_time_{};
};

}  // namespace prejudge
