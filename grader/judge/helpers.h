#pragma once

#include "grader/judge/reference_audit.h"
#include "grader/toolchain/toolchain.h"

namespace prejudge {

/// A problem's own programs, each built when it is first needed. Any number of threads may use it.
class Helpers {
 public:
  /// `start` is for the runs of an audit. See Options for the generator's arguments.
  explicit Helpers(Toolchain& toolchain, Start start = Start::kCold, Strings generator_arguments = {})
      : toolchain_(toolchain), start_(start), generator_arguments_(std::move(generator_arguments)) {}

  /// `role` is as in "the checker". Throws JudgeError if it does not build.
  Program& get(const fs::path& path, std::string_view role);
  /// Null unless it has been built.
  Program* find(const fs::path& path);
  std::vector<Program*> all();
  ReferenceAudit& audit_of(const fs::path& reference);
  Strings generator_arguments(uint64_t seed) const;

  Toolchain& toolchain() const { return toolchain_; }

 private:
  struct BuiltOnce {
    std::mutex mutex;
    std::shared_ptr<Program> program;
    /// To read without waiting for a build.
    std::atomic<Program*> built = nullptr;
  };

  Toolchain& toolchain_;
  Start start_;
  Strings generator_arguments_;
  std::mutex mutex_;
  std::map<std::string, BuiltOnce> programs_;
  std::map<std::string, ReferenceAudit> audits_;
};

}  // namespace prejudge
