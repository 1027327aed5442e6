#include "grader/exec/launcher/scratch.h"

#include <fcntl.h>
#include <fts.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <optional>
#include "grader/exec/launcher/seccomp.h"

#include "grader/exec/protocol.h"

namespace prejudge::launcher::scratch {
namespace {

struct Usage {
  int files = 0;
  uint64_t bytes = 0;
};

Usage measure() {
  Usage usage;
  struct stat status {};
  if (stat(".", &status) == 0 && status.st_mtime == 0) return usage;
  std::string here = ".";
  const std::array<char*, 2> roots{here.data(), nullptr};
  FTS* walk = fts_open(roots.data(), FTS_PHYSICAL | FTS_NOCHDIR, nullptr);
  if (walk == nullptr) return {1, 0};
  for (const FTSENT* entry = nullptr;
       usage.files <= kMaxScratchFiles && (entry = fts_read(walk)) != nullptr;) {
    if (entry->fts_level > 0 && entry->fts_info != FTS_DP) ++usage.files;
    if (entry->fts_info == FTS_F) usage.bytes += 512 * static_cast<uint64_t>(entry->fts_statp->st_blocks);
  }
  fts_close(walk);
  return usage;
}

std::string take_name(std::string_view& names) {
  const std::string name(names.substr(0, names.find('/')));
  names.remove_prefix(std::min(name.size() + 1, names.size()));
  return name;
}

std::optional<std::string> take_start(const char* name) {
  const Fd file(open(name, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  if (!file) return std::nullopt;
  std::string text(protocol::kKeptBytes, '\0');
  const ssize_t size = read(file.get(), text.data(), text.size());
  text.resize(size > 0 ? static_cast<size_t>(size) : 0);
  unlink(name);
  return text;
}

}  // namespace

void mark_unused() {
  const std::array<timespec, 2> times{};
  own_call(SYS_utimensat, AT_FDCWD, reinterpret_cast<long>("."), reinterpret_cast<long>(times.data()));
}

bool reset() {
  if (measure().files > 0) return false;
  mark_unused();
  return true;
}

bool is_overfull(const Policy& policy) {
  const Usage usage = measure();
  return usage.files > kMaxScratchFiles || usage.bytes > policy.scratch_bytes;
}

bool make_links(std::string_view names) {
  for (int descriptor = STDERR_FILENO + 1; !names.empty(); ++descriptor) {
    const std::string target = "/proc/self/fd/" + std::to_string(descriptor);
    if (symlink(target.c_str(), take_name(names).c_str()) != 0) return false;
  }
  return true;
}

void remove_links(std::string_view names) {
  while (!names.empty()) unlink(take_name(names).c_str());
}

std::string collect(std::string_view names) {
  std::string text;
  while (!names.empty()) {
    const std::string name = take_name(names);
    std::optional<std::string> bytes = take_start(name.c_str());
    if (!bytes) continue;
    std::replace(bytes->begin(), bytes->end(), '\0', ' ');
    text += name + '/' + *bytes + '\0';
  }
  return text.substr(0, protocol::kKeptBytes);
}

}  // namespace prejudge::launcher::scratch
