// The judge's own troubles are never the solution's fault.
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <deque>

#include "common/parallel.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Resilience : public Scratch {
 protected:
  Strings judge_ = {"grader", "judge", doubling_problem(), write("a.c", kDoubler), "--format", "json"};
};

using LoadedResilience = Resilience;

TEST_F(Resilience, ACorruptOrUnwritableCacheIsOnlySlower) {
  ASSERT_EQ(run(judge_).verdict(), "AC");
  ASSERT_THAT(list_tree(path("cache")), Not(IsEmpty()));
  for (const fs::path& file : list_tree(path("cache"))) {
    std::string bytes = read_file(file);
    bytes[bytes.size() / 2] ^= 1;
    write_file(file, bytes);
  }
  EXPECT_EQ(run(judge_).verdict(), "AC");
  environment_["XDG_CACHE_HOME"] = path("a.c/not a folder");
  EXPECT_EQ(run(judge_).verdict(), "AC");
}

TEST_F(LoadedResilience, GradersShareACache) {
  std::vector<std::unique_ptr<Process>> graders(6);
  for (auto& each : graders) each = start(judge_);
  for (auto& each : graders) EXPECT_EQ(each->wait().verdict(), "AC");
}

TEST_F(Resilience, AFullDiskIsAJudgeErrorOrHarmless) {
  if (run({"unshare", "-Urm", "true"}).status != 0)
    GTEST_SKIP() << "a small file system needs a user namespace";
  const auto with_small = [&](const std::string& folder, const std::string& size) {
    fs::remove_all(path("cache"));
    fs::create_directory(path("cache"));
    wrapper_ = {"unshare",
                "-Urm",
                "sh",
                "-c",
                fmt::format("mount -t tmpfs -o size={} none {} && exec \"$@\"", size, folder),
                "sh"};
    return run(judge_);
  };
  EXPECT_EQ(with_small("cache", "4k").verdict(), "AC");
  // One more page each time, so that the disk fills at each step of the work in turn.
  int pages = 1;
  for (Finished judged; pages < 99 && (judged = with_small("tmp", fmt::format("{}k", 4 * pages))).status != 0;
       ++pages) {
    EXPECT_EQ(judged.status, 3) << judged;
    EXPECT_THAT(judged.diagnostics(), HasSubstr("No space left")) << pages;
  }
  EXPECT_GT(pages, 2);
  EXPECT_LT(pages, 99) << "judging never succeeded";
}

TEST_F(Resilience, AKilledLauncherOrProgramIsRunAgain) {
  const std::string marker = path("napping");
  write("b.py", "import os\nprint(6, flush=True)\nos.execv('/bin/sleep', ['" + marker + "', '2'])");
  for (const std::string& victim : {marker, path("tmp")}) {
    const auto judging =
        start({"grader", "judge", "double", "b.py", "--format", "json", "--time-limit", "20s"});
    ASSERT_TRUE(eventually([&] { return !processes_mentioning(marker).empty(); }));
    for (const pid_t process : processes_mentioning(victim)) kill(process, SIGKILL);
    EXPECT_EQ(judging->wait().verdict(), "AC");
  }
}

TEST_F(LoadedResilience, ABusyMachineGivesNoFalseTimeOut) {
  write("b.c", busy_for(250));
  ASSERT_EQ(grader({"judge", "double", "b.c"}).verdict(), "AC");
  std::deque<Background> load;
  for (unsigned i = 0; i < 6 * available_cores(); ++i) {
    load.emplace_back([] {
      for (;;) throw_if_cancelled();
    });
  }
  EXPECT_EQ(grader({"judge", "double", "b.c", "--time-limit", "300ms"}).verdict(), "AC");
}

TEST_F(Resilience, ASignalEndsACommandThatWaitsForAPipe) {
  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  const std::unique_ptr<Process> waiting = start({"testgen", "10161", "--validate", "pipe"});
  const auto has_opened_it = [&] {
    std::error_code ignored;
    for (const auto& fd : fs::directory_iterator(fmt::format("/proc/{}/fd", waiting->id()), ignored)) {
      if (fs::read_symlink(fd, ignored) == path("pipe")) return true;
    }
    return false;
  };
  ASSERT_TRUE(eventually(has_opened_it));
  waiting->signal(SIGTERM);
  EXPECT_EQ(waiting->wait().status, 128 + SIGTERM);
}

TEST_F(Resilience, ASignalEndsACommandWhoseOutputNobodyReads) {
  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  const Fd unread(open(path("pipe").c_str(), O_RDWR | O_CLOEXEC));
  start_from_shell("exec >pipe");
  const std::unique_ptr<Process> printing = start({"testgen", "10161", "--cases", "10000000"});
  const auto is_full = [&] {
    pollfd room{unread.get(), POLLOUT, 0};
    return poll(&room, 1, 0) == 0;
  };
  ASSERT_TRUE(eventually(is_full));
  printing->signal(SIGTERM);
  EXPECT_EQ(printing->wait().status, 128 + SIGTERM);
}

}  // namespace
}  // namespace prejudge::testing
