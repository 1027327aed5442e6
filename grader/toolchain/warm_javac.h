#pragma once

#include "grader/toolchain/compiler.h"

namespace prejudge {

/// Compiles edited sources of Java in one JVM that stays warm, in a tenth of the time that `javac` takes. No
/// verdict rests on what it builds. Any number of threads may use it, and they take turns.
class WarmJavac {
 public:
  static bool serves(const Language& language);
  /// Of the program that does the work.
  static Sources own_sources();

  using Builder = std::function<std::shared_ptr<Program>()>;
  /// `build` is called once, and gives the program of own_sources(), or null.
  WarmJavac(Workspace& workspace, Builder build) : workspace_(workspace), build_(std::move(build)) {}

  /// `command` is that of `javac`. Nothing if this way has failed, whatever the sources are like.
  std::optional<Compiled> compile(const Strings& command, const Sources& sources);

 private:
  std::optional<Strings> exchange(const Strings& fields);

  Workspace& workspace_;
  Builder build_;
  std::mutex mutex_;
  std::optional<std::shared_ptr<Program>> program_;
};

}  // namespace prejudge
