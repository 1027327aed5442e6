#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <thread>

#include "grader/exec/launcher/bpf.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// The error that the kernel gives getppid() under a filter that first tests for another call.
int error_after_long_body(uint32_t tested_call) {
  using namespace bpf;
  Code body;
  for (int i = 0; i < 300; ++i) body = std::move(body) + load_low(0);
  Code code = load(offsetof(seccomp_data, nr)) + when(BPF_JEQ, tested_call, body + fail_with(EDOM)) +
              when(BPF_JEQ, SYS_getppid, fail_with(ERANGE)) + answer(SECCOMP_RET_ALLOW);
  const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
  int error = 0;
  // A filter holds for the thread that installs it.
  std::thread([&] {
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 && syscall(SYS_getppid) < 0) error = errno;
  }).join();
  return error;
}

TEST(Bpf, ABodyOfMoreThan255InstructionsIsEnteredAndSkippedWhole) {
  EXPECT_EQ(error_after_long_body(SYS_getppid), EDOM);
  EXPECT_EQ(error_after_long_body(SYS_getpgid), ERANGE);
}

}  // namespace
}  // namespace prejudge::testing
