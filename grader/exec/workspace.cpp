#include "grader/exec/workspace.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>

#include "common/error.h"
#include "common/hash.h"
#include "common/own_command.h"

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
std::shared_ptr<const fs::path> removed_when_dropped(const fs::path& folder,
                                                     std::shared_ptr<const void> needed) {
  return {new fs::path(folder), [needed = std::move(needed)](const fs::path* made) {
            remove_tree(*made);
            delete made;
          }};
}

}  // namespace

Workspace::Workspace(Containment containment) : containment_(containment) {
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
  for (int attempt = 0; attempt < 10 && !root_; ++attempt) {
    std::string name = parent / (prefix + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) throw_system_error("make a folder in " + parent.string());
    if (Fd lock = try_lock(name)) root_ = removed_when_dropped(name, std::make_shared<Fd>(std::move(lock)));
  }
  if (!root_) throw_system_error("lock a folder in " + parent.string());
}

Workspace::~Workspace() {
  for (const pid_t launcher : ending_) waitpid(launcher, nullptr, 0);
}

std::shared_ptr<const fs::path> Workspace::make_folder() {
  const std::lock_guard lock(mutex_);
  const fs::path folder = *root_ / std::to_string(++folders_made_);
  if (mkdir(folder.c_str(), 0700) != 0) throw_system_error("make " + folder.string());
  return removed_when_dropped(folder, root_);
}

void Workspace::record(const protocol::Hello& hello) {
  const std::lock_guard lock(mutex_);
  if (!refusals_) refusals_.emplace();
  const auto refuse_if_required = [&](std::string_view withheld, int error) {
    if (containment_ != Containment::kRequired) return;
    throw JudgeError(
        fmt::format("--require-sandbox was given, but this machine withholds {} ({}); see: {} doctor",
                    withheld, error_text(error), own_command("grader")));
  };
  for (size_t i = 0; i < hello.refusal.size(); ++i) {
    if (hello.refusal[i] == 0) continue;
    refusals_->refusal[i] = hello.refusal[i];
    refuse_if_required(kProtectionNames[i], hello.refusal[i]);
  }
  if (hello.listener_refusal == 0) return;
  refusals_->listener_refusal = hello.listener_refusal;
  refuse_if_required("seccomp's listener", hello.listener_refusal);
}

protocol::Hello Workspace::refusals() const {
  const std::lock_guard lock(mutex_);
  return refusals_.value_or(protocol::Hello{{ECANCELED, ECANCELED, ECANCELED, ECANCELED}});
}

Strings Workspace::protections() const {
  const protocol::Hello state = refusals();
  Strings names;
  for (size_t i = 0; i < state.refusal.size(); ++i) {
    if (state.refusal[i] == 0) names.emplace_back(kProtectionNames[i]);
  }
  return names;
}

void Workspace::reap_later(pid_t launcher) {
  const std::lock_guard lock(mutex_);
  ending_.push_back(launcher);
  std::erase_if(ending_, [](pid_t process) { return waitpid(process, nullptr, WNOHANG) != 0; });
}

}  // namespace prejudge
