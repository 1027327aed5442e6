// Preloaded into a C or C++ program, it fills the stack and the heap with one byte before main() starts. An
// output that changes with that byte depends on memory that was never given a value.
#include <alloca.h>
#include <dlfcn.h>
#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace {

using Main = int (*)(int, char**, char**);

Main own_main = nullptr;

void keep(const void* memory) {
  asm volatile("" : : "r"(memory) : "memory");
}

[[gnu::noinline]] void fill_stack(int byte) {
  constexpr rlim_t kMostFilled = 2 << 20;
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  const size_t size = std::min(kMostFilled, stack.rlim_cur / 2);
  keep(std::memset(alloca(size), byte, size));
}

int fill_and_run(int count, char** arguments, char** environment) {
  const char* chosen = getenv("PREJUDGE_FILL");
  const int byte = chosen != nullptr ? atoi(chosen) : 0;
  mallopt(M_PERTURB, byte ^ 0xFF);
  fill_stack(byte);
  // So that main's frame lies within what was filled, below the frame that filled it.
  keep(alloca(256));
  const int status = own_main(count, arguments, environment);
  keep(&status);
  return status;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the C library fixes the name.
extern "C" int __libc_start_main(Main main, int count, char** arguments, void* init, void* fini,
                                 void* loader_fini, void* stack_end) {
  own_main = main;
  const auto start = reinterpret_cast<decltype(&__libc_start_main)>(dlsym(RTLD_NEXT, "__libc_start_main"));
  return start(fill_and_run, count, arguments, init, fini, loader_fini, stack_end);
}
