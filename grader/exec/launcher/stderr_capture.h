#pragma once

#include <string>

#include "common/fd.h"

namespace prejudge::launcher {

/// A pipe for a program's stderr, of which it keeps the start and the end.
class StderrCapture {
 public:
  /// Returns the program's end. Invalid, with errno set, if the system refuses.
  Fd open();
  /// False when there is nothing to read just now.
  bool read_some();

  /// Negative once the stream has ended.
  int descriptor() const { return pipe_.get(); }
  const std::string& text() const { return kept_; }

 private:
  Fd pipe_;
  std::string kept_;
};

}  // namespace prejudge::launcher
