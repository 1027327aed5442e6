#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "grader/exec/launcher/policy.h"

namespace prejudge::launcher {
namespace {

// Rights newer than the kernel headers that we build with, each named with the ABI that brought it.
constexpr uint64_t kFilesAbi1 = (uint64_t{1} << 13) - 1;
constexpr uint64_t kReferAbi2 = uint64_t{1} << 13;
constexpr uint64_t kTruncateAbi3 = uint64_t{1} << 14;
constexpr uint64_t kTcpAbi4 = 3;
constexpr uint64_t kSocketsAndSignalsAbi6 = 3;

struct Handled {
  uint64_t files;
  uint64_t network;
  uint64_t scopes;
};

constexpr uint64_t kRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

bool allow(const Fd& rules, const std::string& path, uint64_t rights) {
  const Fd file(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) return true;
  if (!S_ISDIR(status.st_mode)) rights &= ~uint64_t{LANDLOCK_ACCESS_FS_READ_DIR};
  const landlock_path_beneath_attr rule{rights, file.get()};
  return syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

Fd make_landlock_rules(const Policy& policy) {
  const long abi = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (abi < 1) return {};
  const Handled handled{kFilesAbi1 | (abi >= 2 ? kReferAbi2 : 0) | (abi >= 3 ? kTruncateAbi3 : 0),
                        abi >= 4 ? kTcpAbi4 : 0, abi >= 6 ? kSocketsAndSignalsAbi6 : 0};
  Fd rules(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  bool complete = rules && allow(rules, policy.scratch, handled.files) && allow(rules, "/proc", kRead);
  for (const std::string& path : policy.readable) complete = complete && allow(rules, path, kRead);
  for (const std::string& device : kDevices)
    complete = complete && allow(rules, device, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  return complete ? std::move(rules) : Fd();
}

bool apply_landlock_rules(int rules) {
  return syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

}  // namespace prejudge::launcher
