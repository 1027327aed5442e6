// Linked with a solution, by --wrap=main: the least that RUNS runs of a warm process can cost.
// It prints the seconds that they took. Standard input must be a file.
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming): the linker fixes the names.
extern "C" int __real_main();

extern "C" int __wrap_main(int /*count*/, char** arguments) {
  const int output = memfd_create("output", 0);
  const auto started = std::chrono::steady_clock::now();
  for (long runs = std::atol(arguments[1]); runs > 0; --runs) {
    lseek(STDIN_FILENO, 0, SEEK_SET);
    lseek(output, 0, SEEK_SET);
    if (fork() == 0) return dup2(output, STDOUT_FILENO) < 0 ? 1 : __real_main();
    int status = 0;
    if (wait(&status) < 0 || status != 0) return 1;
  }
  std::printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count());
  return 0;
}
// NOLINTEND(readability-identifier-naming)
