#pragma once

#include "grader/edits/source_edit.h"
#include "grader/fix/trace.h"
#include "grader/judge/session.h"

namespace prejudge {

/// A way to run the solution with one edit, or with none.
struct Mutant {
  /// Null if it does not compile.
  std::shared_ptr<Program> program;
  /// They choose among the edits that the program holds.
  Strings arguments;
  /// Those that choose no edit. Empty if the program holds only one.
  Strings unedited;
};

/// Builds and runs mutants. Their runs are only hints. Any number of threads may use it.
class Mutants {
 public:
  Mutants(const Session& session, const Build& build, const syntax::Outline& outline);

  /// Builds the mutant that traces. The others need this done.
  void prepare();

  /// Whether the edit can go into one build with others.
  bool shares_build(const syntax::SourceEdit& edit) const;
  /// One for each. If there are several, each must share a build.
  std::vector<Mutant> build(const std::vector<const syntax::SourceEdit*>& edits);
  /// As the user would build the edited source.
  Build build_alone(const syntax::SourceEdit& edit, Flavor flavor);

  Hint run(Program& program, Strings arguments, const TestCase& test_case, Duration time);
  bool passes(Program& program, const Strings& arguments, const TestCase& test_case, Duration time);
  /// Nothing if the source could not be traced.
  std::optional<Trace> trace(const TestCase& test_case, Duration time);

 private:
  using Edits = std::vector<const syntax::SourceEdit*>;

  Build build_python();
  Build build_schema(const std::string& source, Reuse reuse);
  void build_schemata(const Edits& edits, std::map<const syntax::SourceEdit*, Mutant>& mutants,
                      int halvings_left);

  const Session& session_;
  const Build& build_;
  BuildRequest request_;
  const syntax::Outline& outline_;
  std::shared_ptr<Program> tracer_;
};

}  // namespace prejudge
