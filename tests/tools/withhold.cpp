// withhold MECHANISM[,MECHANISM...] COMMAND...
// Runs a command with namespaces, landlock or seccomp refused by the kernel, the way a container's own
// filter refuses them. `listener` takes seccomp's one listener, as WSL 2 does, and `fsync` fails as on a bad
// disk.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>

#include "common/base.h"

int main(int count, char** arguments) {
  if (count < 3) return 2;
  std::vector<sock_filter> code{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  const auto refuse = [&](uint32_t call) {
    code.insert(code.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
                             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)});
  };
  if (prejudge::contains(arguments[1], "landlock")) refuse(SYS_landlock_create_ruleset);
  if (prejudge::contains(arguments[1], "seccomp")) refuse(SYS_seccomp);
  if (prejudge::contains(arguments[1], "fsync")) refuse(SYS_fsync);
  // Ubuntu 24.04 grants the namespace, and then refuses everything that is done in it.
  if (prejudge::contains(arguments[1], "mount")) refuse(SYS_mount);
  if (prejudge::contains(arguments[1], "namespaces")) {
    code.insert(code.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3),
                             BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                             BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, CLONE_NEWUSER, 0, 1),
                             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)});
  }
  code.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
  const bool listens = prejudge::contains(arguments[1], "listener");
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return 126;
  const long listener =
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, listens ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0, &program);
  // A listener counts only while its descriptor is open.
  if (listener < 0 || (listens && fcntl(static_cast<int>(listener), F_SETFD, 0) != 0)) return 126;
  execvp(arguments[2], arguments + 2);
  return 127;
}
