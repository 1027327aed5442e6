#include "grader/exec/launcher/stderr_capture.h"

#include <fcntl.h>

#include "grader/exec/protocol.h"

namespace prejudge::launcher {

using protocol::kKeptBytes;

Fd StderrCapture::open() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return {};
  pipe_ = Fd(ends[0]);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return Fd(ends[1]);
}

bool StderrCapture::read_some() {
  static std::array<char, 65536> buffer;
  if (!pipe_) return false;
  const ssize_t size = read(pipe_.get(), buffer.data(), buffer.size());
  if (size == 0) pipe_.close();
  if (size <= 0) return false;
  kept_.append(buffer.data(), static_cast<size_t>(size));
  if (kept_.size() > 2 * kKeptBytes) {
    constexpr std::string_view kGap = "\n[...]\n";
    kept_.replace(kKeptBytes - kGap.size(), kept_.size() - 2 * kKeptBytes + kGap.size(), kGap);
  }
  return true;
}

}  // namespace prejudge::launcher
