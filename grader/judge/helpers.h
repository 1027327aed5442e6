#pragma once

#include "grader/judge/reference_audit.h"
#include "grader/toolchain/toolchain.h"

namespace prejudge {

/// A problem's own programs, each built when it is first needed. Any number of threads may use it.
class Helpers {
 public:
  /// `start` is for the runs of an audit.
  explicit Helpers(Toolchain& toolchain, Start start = Start::kCold) : toolchain_(toolchain), start_(start) {}

  /// `role` is as in "the checker". Throws JudgeError if it does not build.
  Program& get(const fs::path& path, std::string_view role);
  /// Null unless it has been built.
  Program* find(const fs::path& path);
  std::vector<Program*> all();
  ReferenceAudit& audit_of(const fs::path& reference);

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
  std::mutex mutex_;
  std::map<std::string, BuiltOnce> programs_;
  std::map<std::string, ReferenceAudit> audits_;
};

}  // namespace prejudge
