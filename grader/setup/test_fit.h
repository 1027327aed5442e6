#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// Tells whether a user's files belong to a problem. Each method gives the reason why not, or nothing.
class TestFit {
 public:
  /// Of the options, only those about the machine count.
  TestFit(const ProblemSpec& problem, const Options& options);

  /// A test fits if it is legal, and the reference gives its answer. Spacing does not count, since a pasted
  /// answer often loses some.
  std::optional<std::string> fault_of_test(const TestFile& test);
  std::optional<std::string> fault_of_generator(const fs::path& generator);
  std::optional<std::string> fault_of_brute_force(const fs::path& brute_force);

 private:
  std::optional<std::string> fault_of_input(const Content& input);
  std::optional<std::string> fault_of_answer(const TestFile& test);
  /// It is opened late: most tests of another problem fail the format, which needs no program.
  const Session& session();

  const ProblemSpec& problem_;
  Options options_;
  std::optional<Session> session_;
};

}  // namespace prejudge
