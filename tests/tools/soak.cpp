// soak RUNS: judges a mix of good and bad runs, cold and warm by turns, on every core and against one
// spinning thread for each. Fails on a wrong verdict, a leaked descriptor, process or folder, or growing
// memory.
#include <sys/wait.h>

#include <deque>
#include <fstream>

#include "common/files.h"
#include "common/parallel.h"
#include "grader/judge/session.h"

namespace prejudge {
namespace {

constexpr std::string_view kSource = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  int what = getchar();
  if (what == 'w') puts("no");
  if (what == 'r') abort();
  if (what == 's') *(volatile int*)0 = 1;
  if (what == 'f') fork();
  if (what == 'd' && (access("left", F_OK) == 0 || !fopen("left", "w"))) return 1;
  while (what == 'o') puts("on and on");
  while (what == 'm') { volatile char* more = malloc(4096); *more = 1; }
  while (what == 't' || (what == 'n' && clock() < CLOCKS_PER_SEC * 8 / 100)) {}
  puts("ok");
  return 0;
})";

std::pair<char, Verdict> behaviour(uint64_t run) {
  using enum Verdict;
  constexpr std::array<std::pair<char, Verdict>, 4> kRare{
      {{'t', kTLE}, {'n', kAC}, {'m', kMLE}, {'o', kOLE}}};
  constexpr std::array<std::pair<char, Verdict>, 5> kCommon{
      {{'w', kWA}, {'r', kRE}, {'s', kRE}, {'f', kRF}, {'d', kAC}}};
  if (run % 500 < kRare.size()) return kRare[run % 500];
  return run % 25 < kCommon.size() ? kCommon[run % 25] : std::pair{'a', kAC};
}

uint64_t resident_memory() {
  uint64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<uint64_t>(getpagesize());
}

int soak(uint64_t runs) {
  const size_t descriptors = list_folder("/proc/self/fd").size();
  std::atomic<uint64_t> wrong = 0;
  std::atomic<uint64_t> early_memory = 0;
  uint64_t late_memory = 0;
  bool went_cold = false;
  fs::path workspace;
  const auto started = Clock::now();
  {
    const ProblemSpec problem{.site = Site::kUva};
    const Limits limits{.time = 100ms, .memory = 16 * kMiB, .output = 256 * kKiB, .output_is_stated = true};
    const Session session({.spec = problem, .limits = limits}, {});
    const auto folder = session.workspace.make_folder();
    workspace = folder->parent_path();
    write_file(*folder / "soak.c", kSource);
    const Build build =
        session.toolchain.build({.path = *folder / "soak.c", .language = "c17", .site = Site::kUva});
    std::deque<Background> load;
    for (unsigned core = 0; core < available_cores(); ++core) {
      load.emplace_back([] {
        for (;;) throw_if_cancelled();
      });
    }
    run_in_order(runs, available_cores(), [&](uint64_t run) {
      const auto [letter, wanted] = behaviour(run);
      const TestCase test_case{Content(std::string(1, letter)), Content(std::string("ok\n"))};
      // A search's run is not repeated, so one near the limit may fall on either side.
      const bool is_warm = run / 500 % 2 == 1 && letter != 'n';
      const Verdict verdict = is_warm ? session.oracle.probe(*build.program, test_case, limits).seems
                                      : session.referee.judge(*build.program, test_case).verdict;
      if (verdict != wanted) {
        ++wrong;
        fmt::print("run {} ({}): {}\n", run, letter, verdict_code(verdict));
      }
      if (run == runs / 10) early_memory = resident_memory();
      return Next::kContinue;
    });
    late_memory = resident_memory();
    went_cold = build.program->warm_audit().is_cold();
  }
  const size_t leaked = list_folder("/proc/self/fd").size() - descriptors;
  const bool children = waitpid(-1, nullptr, WNOHANG) != -1;
  fmt::print(
      "{} runs in {:.0f} s: {} wrong verdicts, {} descriptors leaked, children {}, folder {}; memory {} "
      "after a tenth, {} at the end\n",
      runs, in_seconds(Clock::now() - started), wrong.load(), leaked, children ? "LEFT" : "gone",
      is_present(workspace) ? "LEFT" : "gone", format_size(early_memory), format_size(late_memory));
  if (went_cold) fmt::print("The program went cold.\n");
  return wrong == 0 && !went_cold && leaked == 0 && !children && !is_present(workspace) &&
                 late_memory < early_memory + 4 * kMiB
             ? 0
             : 1;
}

}  // namespace
}  // namespace prejudge

int main(int count, char** arguments) {
  return count == 2 ? prejudge::soak(prejudge::parse_unsigned(arguments[1]).value_or(1)) : 2;
}
