#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

#include "common/fd.h"
#include "grader/exec/launcher/policy.h"

namespace prejudge::launcher {
namespace {

/// Exit statuses above this carry the errno of a failed set-up.
constexpr int kSetupFailed = 100;

void require(bool done) {
  if (!done) _exit(kSetupFailed + errno);
}

void write_setting(const char* path, const std::string& value) {
  const Fd file(open(path, O_WRONLY | O_CLOEXEC));
  require(file && write(file.get(), value.data(), value.size()) >= 0);
}

void make_parents(const std::string& path, size_t from) {
  for (size_t slash = path.find('/', from); slash != std::string::npos; slash = path.find('/', slash + 1))
    mkdir(path.substr(0, slash).c_str(), 0755);
}

/// Shows `path` under the same name inside `root`.
void show(const std::string& root, const std::string& path) {
  const std::string target = root + path;
  struct stat status {};
  if (lstat(target.c_str(), &status) == 0 || stat(path.c_str(), &status) != 0) return;
  std::array<char, PATH_MAX> link{};
  if (path.rfind('/') == 0 && readlink(path.c_str(), link.data(), link.size() - 1) > 0) {
    require(symlink(link.data(), target.c_str()) == 0);  // /bin and /lib of a merged /usr
    return;
  }
  make_parents(target, root.size() + 1);
  require((S_ISDIR(status.st_mode) ? mkdir(target.c_str(), 0755)
                                   : mknod(target.c_str(), S_IFREG | 0644, 0)) == 0);
  require(mount(path.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr) == 0);
}

void make_read_only(const std::string& path) {
  // struct mount_attr, which older C libraries lack: set read-only and nosuid.
  std::array<uint64_t, 4> attributes{1 | 2, 0, 0, 0};
  constexpr unsigned kRecursive = 0x8000;
  require(syscall(SYS_mount_setattr, AT_FDCWD, path.c_str(), kRecursive, attributes.data(),
                  sizeof attributes) == 0);
}

void build_root(const Policy& policy) {
  const std::string& root = policy.root;
  require(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0);
  require(mount("root", root.c_str(), "tmpfs", MS_NOSUID, "mode=755") == 0);
  for (const std::string& path : policy.readable) show(root, path);
  for (const std::string& device : kDevices) show(root, device);
  for (const auto& [name, target] :
       {std::pair{"fd", ""}, {"stdin", "/0"}, {"stdout", "/1"}, {"stderr", "/2"}}) {
    require(symlink((std::string("/proc/self/fd") + target).c_str(), (root + "/dev/" + name).c_str()) == 0);
  }
  const std::string scratch = root + policy.scratch;
  make_parents(scratch + "/", root.size() + 1);
  require(mkdir((root + "/proc").c_str(), 0755) == 0);
  require(mount("proc", (root + "/proc").c_str(), "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr) == 0);
  // /proc too: started by root, a program could otherwise write to /proc/sys without any capability.
  make_read_only(root);

  if (policy.keep_scratch) {
    require(mount(policy.scratch.c_str(), scratch.c_str(), nullptr, MS_BIND, nullptr) == 0);
  } else {
    const std::string options = "mode=700,size=" + std::to_string(policy.scratch_bytes) +
                                ",nr_inodes=" + std::to_string(kMaxScratchFiles);
    require(mount("scratch", scratch.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()) == 0);
  }
  require(chdir(root.c_str()) == 0 && syscall(SYS_pivot_root, ".", ".") == 0 &&
          umount2(".", MNT_DETACH) == 0);
}

}  // namespace

int enter_namespaces(const Policy& policy) {
  const std::string user = std::to_string(geteuid());
  const std::string group = std::to_string(getegid());
  constexpr long kFlags =
      CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC | CLONE_NEWNET | CLONE_NEWUTS;
  const long inner = syscall(SYS_clone, kFlags | SIGCHLD, 0, 0, 0, 0);
  if (inner < 0) return errno;
  if (inner == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Any id but 0, so that exec drops the capabilities that the launcher has in here.
    write_setting("/proc/self/setgroups", "deny");
    write_setting("/proc/self/uid_map", "1000 " + user + " 1");
    write_setting("/proc/self/gid_map", "1000 " + group + " 1");
    build_root(policy);
    return 0;
  }
  int status = 0;
  while (waitpid(static_cast<pid_t>(inner), &status, 0) < 0 && errno == EINTR) {
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) > kSetupFailed) return WEXITSTATUS(status) - kSetupFailed;
  _exit(0);
}

}  // namespace prejudge::launcher
