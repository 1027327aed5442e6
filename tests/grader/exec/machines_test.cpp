// What runs correctly from the user's shell is accepted, or is a judge error that names the cause.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::string c_program(const std::string& body) {
  return "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <sys/mman.h>\n#include "
         "<sys/time.h>\n"
         "#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\nvoid ignore(int s) {}\nint main() "
         "{ " +
         body + " puts(\"6\"); }";
}

const std::string kUses150MiB =
    c_program("volatile char* p = malloc(150 << 20); for (int i = 0; i < 150 << 20; i += 4096) p[i] = 1;");
const std::string kUses100MiBOfStack = c_program("volatile char big[100 << 20]; big[0] = 1;");

class Machines : public Scratch {
 protected:
  Finished judge(const std::string& name, const std::string& source) const {
    return grader({"judge", problem_, write(name, source)});
  }
  void expect_judge_error(const std::string& source, const std::string& says) const {
    const Finished judged = judge("a.c", source);
    EXPECT_EQ(judged.status, 3) << judged;
    EXPECT_THAT(judged.json()["reason"].get<std::string>(), HasSubstr(says));
  }
  std::string problem_ = doubling_problem("limits: {time: 5s}\n");
};

TEST_F(Machines, TheShellsSoftLimitsAreRaised) {
  start_from_shell("ulimit -Sd 102400 -Sv 102400 -Ss 256 -Sf 1 -Sn 12 -St 1 -Su 1");
  for (const std::string& source : {kUses150MiB, kUses100MiBOfStack}) {
    const Finished judged = judge("a.c", source);
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_THAT(judged.caveats(), IsEmpty());
  }
}

TEST_F(Machines, AHardLimitIsANoteUntilTheSolutionRunsIntoIt) {
  for (const auto& [option, value, source] : std::vector<std::array<std::string, 3>>{
           {"-s", "65536", kUses100MiBOfStack},
           {"-d", "102400", kUses150MiB},
           {"-v", "600000", c_program("for (int i = 0; i < 9; ++i) *(volatile char*)malloc(99 << 20) = 1;")},
           {"-f", "1000", c_program("for (int i = 0; i < 2000000; ++i) putchar(' ');")},
           {"-t", "2", c_program("while (clock() < 3000000) {}")}}) {
    start_from_shell(fmt::format("ulimit {} {}", option, value));
    const Finished modest = judge("a.c", kDoubler);
    EXPECT_EQ(modest.verdict(), "AC") << modest;
    EXPECT_THAT(modest.caveats(), ElementsAre("inherited-limit"));
    EXPECT_EQ(judge("a.c", "int main() {}").verdict(), "WA");
    expect_judge_error(source, "ulimit " + option);
  }
}

TEST_F(Machines, NoSignalMakesACallFailAsItCannotOutside) {
  const std::string handlers =
      "struct sigaction a = {.sa_handler = ignore}; sigaction(SIGALRM, &a, 0); sigaction(SIGCHLD, &a, 0);";
  const std::string timer = "struct itimerval t = {{0, 200}, {0, 200}}; setitimer(ITIMER_REAL, &t, 0);";
  for (const std::string& calls :
       {std::string("for (int i = 0; i < 500; ++i) { int p = fork(); if (p < 0) return 1; if (!p) _exit(0); "
                    "while (waitpid(-1, 0, i % 8 ? WNOHANG : 0) > 0) {} }"),
        timer + "for (int i = 0; i < 5000; ++i) if (kill(getpid(), 0)) return 1;",
        timer + "for (int i = 0; i < 3000; ++i) if (munmap(mmap(0, 1 << 30, 0, MAP_PRIVATE | MAP_ANONYMOUS, "
                "-1, 0), 1 << 30)) return 1;"}) {
    const Finished judged = judge("a.c", c_program(handlers + calls));
    EXPECT_EQ(judged.verdict(), "AC") << calls << judged;
  }
}

TEST_F(Machines, WithoutItsListenerTheFilterStillHolds) {
  problem_ = doubling_problem("judge: uva\n");
  // As on WSL 2 with mirrored networking, and on a kernel before 5.5.
  for (const Strings& machine :
       {Strings{built("tests/withhold"), "listener"}, Strings{"setarch", "--uname-2.6"}}) {
    wrapper_ = machine;
    const Finished judged =
        judge("a.py", "import threading\nthreading.Thread(target=print, args=(6,)).start()");
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_THAT(judged.json()["protections"], Contains("seccomp"));
    EXPECT_THAT(judged.caveats(), Contains("missing-protection"));
    EXPECT_EQ(judge("a.py", "import os\nos.fork()").verdict(), "RF");
    EXPECT_THAT(judge("a.py", "import socket\nsocket.socket()").diagnostics(), HasSubstr("PermissionError"));
    EXPECT_EQ(grader({"judge", problem_, "a.py", "--require-sandbox"}).status, 3);
  }
}

TEST_F(Machines, ACompilerWithoutLibcryptBuildsForUvaAndDoctorTriesEveryVersion) {
  const auto hide = [&](const std::string& flag) {
    write_script(
        "own/bin/gcc",
        fmt::format(
            "#!/bin/sh\ncase \"$*\" in *{0}*) echo 'no {0}' >&2; exit 1;; esac\nexec /usr/bin/gcc \"$@\"\n",
            flag));
  };
  problem_ = doubling_problem("judge: uva\n");
  environment_["PATH"] = path("own/bin") + ":/usr/bin:/bin";
  hide("-lcrypt");
  EXPECT_EQ(judge("a.c", kDoubler).verdict(), "AC");
  hide("-ansi");
  const Finished examined = run({"grader", "doctor"});
  EXPECT_EQ(examined.status, 3);
  EXPECT_THAT(examined.out, HasSubstr("FAIL  ansi-c"));
}

TEST_F(Machines, CharIsSignedWhateverTheCompilersDefault) {
  write_script("own/bin/gcc", "#!/bin/sh\nexec /usr/bin/gcc -funsigned-char \"$@\"\n");  // As on AArch64.
  environment_["PATH"] = path("own/bin") + ":/usr/bin:/bin";
  EXPECT_EQ(judge("a.c", c_program("char end = EOF; if (end != EOF) return 1;")).verdict(), "AC");
}

TEST_F(Machines, TheSanitizersRunAtFixedAddresses) {
  explain_in_full();
  // GCC 12's loop where the kernel randomises 32 bits. This overflows only where nothing is randomised.
  write("a.c",
        "#include <sys/personality.h>\n" +
            c_program(
                "volatile int big = 2147483647; if (personality(0xffffffff) & ADDR_NO_RANDOMIZE) big += 1;"));
  if (run({"setarch", "--addr-no-randomize", "true"}).status != 0) GTEST_SKIP() << "this machine forbids it";
  EXPECT_THAT(grader({"judge", problem_, "a.c", "--sanitize"}).diagnostics(),
              HasSubstr("signed integer overflow"));
}

TEST_F(Machines, AColonInTheTemporaryFolderChangesNothing) {
  fs::create_directory(path("a:b"));
  environment_["TMPDIR"] = path("a:b");
  EXPECT_EQ(
      judge("A.java", "class A { public static void main(String[] a) { System.out.println(6); } }").verdict(),
      "AC");
  EXPECT_EQ(judge("a.py", "print(6)").verdict(), "AC");
  EXPECT_EQ(judge("a.c", kDoubler).verdict(), "AC");
}

TEST_F(Machines, ACompilerThatActsOnItsNameKeepsItThroughALink) {
  // It is g++ only when it is called so.
  write("driver.c",
        "#include <string.h>\n#include <unistd.h>\nint main(int c, char** v) { v[0] = strstr(v[0], \"g++\") "
        "? \"/usr/bin/g++\" : \"/bin/false\"; execv(v[0], v); }");
  fs::create_directories(path("real/bin"));
  fs::create_directories(path("links"));
  ASSERT_EQ(run({"gcc", "driver.c", "-o", "real/bin/driver"}).status, 0);
  fs::create_symlink(path("real/bin/driver"), path("links/g++"));
  environment_["PATH"] = path("links") + ":/usr/bin:/bin";
  EXPECT_EQ(judge("a.cpp", "#include <cstdio>\nint main() { puts(\"6\"); }").verdict(), "AC");
}

TEST_F(Machines, AToolBehindAShimThatCannotStartIsAJudgeErrorWithACureThatWorks) {
  write("config/prejudge/languages.yaml",
        "built: {extensions: [.built], source: solution.c, build: [shim, gcc, solution.c, -o, solution], "
        "run: ['{dir}/solution']}\n"
        "read: {extensions: [.read], run: [shim, sh, '{dir}/{entry}']}\n");
  write_script(
      "own/bin/shim",
      "#!/bin/sh\n[ -e \"$HOME/settings\" ] || { echo 'no default is set' >&2; exit 1; }\nexec \"$@\"\n");
  write("home/settings", "");
  environment_["HOME"] = path("home");
  environment_["PATH"] = path("own/bin") + ":/usr/bin:/bin";
  for (const std::string& solution : {write("a.built", kDoubler), write("a.read", "echo 6")}) {
    const Finished judged = grader({"judge", problem_, solution});
    EXPECT_EQ(judged.verdict(), "JE");
    EXPECT_THAT(judged.diagnostics(), AllOf(HasSubstr("no default is set"), HasSubstr("--no-sandbox")));
    EXPECT_EQ(grader({"judge", problem_, solution, "--no-sandbox"}).verdict(), "AC");
  }
  EXPECT_EQ(grader({"judge", problem_, write("b.built", "nonsense"), "--no-sandbox"}).verdict(), "CE");
}

TEST_F(Machines, TheWorkOfAnotherHostIsLeftAlone) {
  const Strings other_host{"unshare", "-Uru", "sh", "-c", "hostname elsewhere && exec \"$@\"", "sh"};
  wrapper_ = other_host;
  if (run({"true"}).status != 0) GTEST_SKIP() << "a second host name needs a user namespace";
  {
    const auto killed = start({"grader", "judge", problem_, write("b.c", c_program("sleep(99);"))});
    ASSERT_TRUE(eventually([&] { return !list_folder(path("tmp")).empty(); }));
  }
  wrapper_.clear();
  ASSERT_EQ(judge("a.c", kDoubler).verdict(), "AC");
  EXPECT_EQ(list_folder(path("tmp")).size(), 1U) << "its lock cannot be seen from here";
  wrapper_ = other_host;
  ASSERT_TRUE(
      eventually([&] { return judge("a.c", kDoubler).status == 0 && list_folder(path("tmp")).empty(); }));
}

}  // namespace
}  // namespace prejudge::testing
