#pragma once

#include <unistd.h>

#include <string_view>
#include <utility>

namespace prejudge {

/// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(fd_, other.fd_);
    other.close();
    return *this;
  }
  ~Fd() { close(); }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }
  void close() {
    if (fd_ >= 0) ::close(std::exchange(fd_, -1));
  }

 private:
  int fd_ = -1;
};

struct Pipe {
  Fd read;
  Fd write;
};

// Each of these throws JudgeError when the system refuses.
Pipe make_pipe();
Fd make_memory_file();
void write_all(int fd, std::string_view bytes, std::string_view what = "a temporary file");

}  // namespace prejudge
