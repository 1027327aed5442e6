// A covered program writes these lines to stderr as it ends, or after a fixed number of steps:
//
//     @s STEPS                 in units of about one step of Python
//     @c PLACE LEFT RIGHT      a comparison of two unequal whole numbers
//     @b PLACE PASSES          a branch, and how often it was taken
#pragma once

#include "grader/judge/session.h"
#include "testgen/groups/guided_cases.h"

namespace prejudge {

/// A program of C, C++ or Python, built again so that it reports what it does.
class CoveredProgram {
 public:
  static bool can_be_in(const Language& language);
  /// Nothing for another language, or if it does not build so.
  static std::optional<CoveredProgram> build(const Session& session, BuildRequest request,
                                             const Language& language, Sources sources);

  /// Adds what it does on `input`, under places that are its own by `number`. Returns its steps.
  uint64_t run(const Content& input, uint64_t number, Coverage& coverage) const;

 private:
  CoveredProgram(const Session& session, std::shared_ptr<Program> program)
      : session_(&session), program_(std::move(program)) {}

  const Session* session_;
  std::shared_ptr<Program> program_;
};

}  // namespace prejudge
