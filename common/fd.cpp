#include "common/fd.h"

#include <fcntl.h>
#include <sys/mman.h>

namespace prejudge {

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("make a pipe");
  return {Fd(ends[0]), Fd(ends[1])};
}

Fd make_memory_file() {
  Fd file(memfd_create("prejudge", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) throw_system_error("make an in-memory file");
  return file;
}

void write_all(int fd, std::string_view bytes, std::string_view what) {
  while (!bytes.empty()) {
    const ssize_t written = write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) throw_system_error(fmt::format("write {}", what));
    bytes.remove_prefix(static_cast<size_t>(written));
  }
}

}  // namespace prejudge
