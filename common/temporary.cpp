#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include "common/fd.h"
#include "common/files.h"
#include "common/hash.h"

namespace prejudge {
namespace {

/// It names the host: on a shared file system, one machine cannot see another's lock on a folder.
std::string folder_prefix() {
  utsname system{};
  uname(&system);
  return fmt::format("prejudge-run.{:08x}.", static_cast<uint32_t>(hash64(system.nodename, 0)));
}

/// A grader holds the lock on its folder while it lives.
Fd try_lock(const fs::path& folder) {
  Fd fd(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status {};
  const bool ours = fd && flock(fd.get(), LOCK_EX | LOCK_NB) == 0 && fstat(fd.get(), &status) == 0 &&
                    status.st_uid == geteuid() && status.st_nlink > 0;
  return ours ? std::move(fd) : Fd();
}

void remove_tree(const fs::path& folder) {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  // A program may have made folders that even their owner cannot enter.
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error))) chmod(entry->path().c_str(), 0700);
  }
  fs::remove_all(folder, error);
}

/// `needed` lives until the folder has gone.
TemporaryFolder removed_when_dropped(const fs::path& folder, std::shared_ptr<const void> needed) {
  return {new fs::path(folder), [needed = std::move(needed)](const fs::path* made) {
            remove_tree(*made);
            delete made;
          }};
}

}  // namespace

TemporaryFolder make_temporary_folder() {
  std::error_code error;
  fs::path parent = fs::temp_directory_path(error);
  if (!error) parent = fs::canonical(parent, error);
  if (error) throw JudgeError("cannot use the temporary folder ($TMPDIR): " + error.message());
  const std::string prefix = folder_prefix();
  for (const auto& entry : fs::directory_iterator(parent, error)) {
    if (!entry.path().filename().string().starts_with(prefix)) continue;
    if (const Fd abandoned = try_lock(entry.path())) remove_tree(entry.path());
  }
  // Another grader may take the new folder for abandoned before it is locked.
  for (int attempt = 0; attempt < 10; ++attempt) {
    std::string name = parent / (prefix + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) throw_system_error("make a folder in " + parent.string());
    if (Fd lock = try_lock(name)) return removed_when_dropped(name, std::make_shared<Fd>(std::move(lock)));
  }
  throw_system_error("lock a folder in " + parent.string());
}

TemporaryFolder make_folder_in(const TemporaryFolder& parent, const std::string& name) {
  const fs::path folder = *parent / name;
  if (mkdir(folder.c_str(), 0700) != 0) throw_system_error("make " + folder.string());
  return removed_when_dropped(folder, parent);
}

}  // namespace prejudge
