#pragma once

#include "grader/toolchain/toolchain.h"

namespace prejudge {

/// A problem's own programs, each built when it is first needed. Any number of threads may use it.
class Helpers {
 public:
  explicit Helpers(Toolchain& toolchain) : toolchain_(toolchain) {}

  /// `role` is as in "the checker". Throws JudgeError if it does not build.
  Program& get(const fs::path& path, std::string_view role);
  /// Null unless it has been built.
  Program* find(const fs::path& path);
  std::vector<Program*> all();
  Toolchain& toolchain() const { return toolchain_; }

 private:
  struct BuiltOnce {
    std::mutex mutex;
    std::shared_ptr<Program> program;
    /// To read without waiting for a build.
    std::atomic<Program*> built = nullptr;
  };

  Toolchain& toolchain_;
  std::mutex mutex_;
  std::map<std::string, BuiltOnce> programs_;
};

}  // namespace prejudge
