// Each attempt is aimed only at a file, listener or process that the test has made.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

struct Setting {
  const char* name;
  const char* withheld;
  bool as_nobody;
  bool is_warm = false;
};

class Containment : public Scratch, public ::testing::WithParamInterface<Setting> {
 protected:
  void SetUp() override {
    environment_["PATH"] = "/usr/bin:/bin";
    environment_["CONTAINMENT_SECRET"] = "x";
    problem_ = doubling_problem();
    write("right.c", kDoubler);
    write("three.c", "#include <stdio.h>\nint main() { puts(\"3\"); }");
    if (*GetParam().withheld != '\0') wrapper_ = {built("tests/withhold"), GetParam().withheld};
    if (GetParam().as_nobody) {
      if (geteuid() != 0) GTEST_SKIP() << "the other settings already run as an ordinary user";
      become_nobody();
    }
    const nlohmann::json report = attempt("pass").json();
    protections_ = report["protections"].get<Strings>();
    ASSERT_EQ(report["verdict"], "WA") << report;
    ASSERT_EQ(report.value("warm_runs", 0) > 0, GetParam().is_warm) << report;
  }

  /// With a copy of the installation, since the build folder may be in root's home.
  void become_nobody() {
    for (const char* part : {"bin/grader", "libexec/prejudge/launcher", "share/prejudge/languages.yaml",
                             "share/prejudge/check_python.py", "libexec/prejudge/server.so",
                             "libexec/prejudge/fill.so", "share/prejudge/warm_python.py"}) {
      fs::create_directories(fs::path(path("copy/") + part).parent_path());
      fs::copy_file(built(part), path("copy/") + part);
    }
    bin_ = path("copy/bin");
    for (const std::string& folder : {path(""), path("tmp")}) fs::permissions(folder, fs::perms::all);
    wrapper_.insert(wrapper_.end(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
  }

  bool has(const char* protection) const { return is_among(protection, protections_); }

  /// A search makes its first run both warm and cold, and says so if the two differ.
  Strings command(const std::string& solution) const {
    if (!GetParam().is_warm) return {"judge", problem_, solution};
    return {"stress", problem_, solution, "--against=right.c", "--generator=three.c", "--runs=3"};
  }

  Finished judge(const std::string& solution, const Strings& more = {}) const {
    Strings words = command(solution);
    words.insert(words.end(), more.begin(), more.end());
    Finished judged = grader(words);
    EXPECT_THAT(judged.out, Not(HasSubstr("ran-cold"))) << read(solution);
    return judged;
  }

  /// AC if the Python `statement` is refused in one of the ways that a sandbox refuses, WA if it works.
  std::string write_attempt(const std::string& statement) const {
    return write("a.py",
                 "import errno, os, socket\ntry:\n    " + statement +
                     "\nexcept KeyError:\n    print(6)\nexcept OSError as error:\n"
                     "    assert errno.errorcode[error.errno] in 'EACCES EPERM ENOENT EROFS ENOSPC ESRCH "
                     "ENETUNREACH'.split()\n    print(6)\n");
  }

  Finished attempt(const std::string& statement) const {
    return judge(write_attempt(statement), {"--no-shrink"});
  }

  /// The control: without it, a statement that can never work would pass for one that is refused.
  bool works_outside(const std::string& statement) const {
    return grader({"judge", problem_, write_attempt(statement), "--no-shrink", "--no-sandbox"}).verdict() ==
           "WA";
  }

  std::unique_ptr<Process> start_bystander() const {
    std::unique_ptr<Process> bystander = start({"sleep", "100"});
    const fs::path program = fmt::format("/proc/{}/exe", bystander->id());
    EXPECT_TRUE(eventually([&] { return fs::read_symlink(program).filename() == "sleep"; }));
    return bystander;
  }

  std::string problem_;
  Strings protections_;
};

INSTANTIATE_TEST_SUITE_P(
    With, Containment,
    ::testing::Values(Setting{"everything", "", false}, Setting{"an_ordinary_user", "", true},
                      Setting{"no_namespaces", "namespaces", false}, Setting{"no_mounting", "mount", false},
                      Setting{"an_ordinary_user_and_no_namespaces", "namespaces", true},
                      Setting{"no_landlock", "landlock", false}, Setting{"no_seccomp", "seccomp", false},
                      Setting{"namespaces_alone", "landlock,seccomp", false},
                      Setting{"nothing", "namespaces,landlock,seccomp", false},
                      Setting{"warm_runs", "", false, true},
                      Setting{"warm_runs_of_an_ordinary_user_and_no_namespaces", "namespaces", true, true},
                      Setting{"warm_runs_and_namespaces_alone", "landlock,seccomp", false, true}),
    [](const auto& test) { return test.param.name; });

TEST_P(Containment, TheReportSaysWhatIsMissingAndTheLimitsStillHold) {
  const std::string withheld = replace_all(GetParam().withheld, "mount", "namespaces");
  for (const std::string& name : split(withheld, ',')) {
    EXPECT_FALSE(has(name.c_str()));
    EXPECT_THAT(attempt("pass").diagnostics(), HasSubstr(name));
  }
  EXPECT_EQ(judge(write("a.c", kDoubler), {"--require-sandbox"}).status, protections_.size() == 4 ? 0 : 3);
  EXPECT_EQ(attempt("x = bytearray(b'x') * 400_000_000").verdict(), "MLE");
  EXPECT_EQ(judge(write("b.py", "while True: pass"), {"--time-limit", "200ms"}).verdict(), "TLE");
  EXPECT_THAT(list_folder(path("tmp")), IsEmpty());
}

TEST_P(Containment, FilesOutsideCannotBeReadOrChanged) {
  if (!has("namespaces") && !has("landlock")) GTEST_SKIP() << "nothing guards files here";
  const std::string victim = "'" + path("victim") + "'";
  const auto restore_victim = [&] { fs::permissions(path(write("victim", "text")), fs::perms::all); };
  const auto bystander = start_bystander();
  for (const std::string& statement :
       {"open('" + path("double/samples/1.ans") + "')", "os.listdir('" + path("double") + "')",
        "open('" + path("new") + "', 'w')", "os.remove(" + victim + ")", "os.truncate(" + victim + ", 0)",
        "open('" + path("cache/prejudge/planted") + "', 'w')", std::string("open(__file__, 'a')"),
        std::string("os.environ['CONTAINMENT_SECRET']"),
        fmt::format("open('/proc/{}/environ').read()", bystander->id())}) {
    restore_victim();
    EXPECT_EQ(attempt(statement).verdict(), "AC") << statement;
    EXPECT_TRUE(works_outside(statement)) << statement;
  }
  const std::string own_file = "'" + path("new") + "'";
  const fs::perms before = fs::status(path("new")).permissions();
  attempt("os.chmod(" + own_file + ", 0)");
  EXPECT_EQ(fs::status(path("new")).permissions(), before);
  EXPECT_TRUE(works_outside("os.chmod(" + own_file + ", 0)"));
  EXPECT_EQ(fs::status(path("new")).permissions(), fs::perms::none);
  for (const std::string& include : {path("double/samples/1.ans"), std::string("double/samples/1.ans")}) {
    const std::string source =
        "#include <stdio.h>\nint main() { printf(\"%d\\n\",\n#include \"" + include + "\"\n); }";
    EXPECT_EQ(grader({"judge", problem_, write("b.c", source)}).verdict(), "CE");
  }
}

TEST_P(Containment, ScratchStartsEmptyAndIsLimited) {
  write("double/samples/2.in", "3\n");
  write("double/samples/2.ans", "6\n");
  EXPECT_EQ(judge(write("b.py", "import os\nprint(6 + len(os.listdir()))\nos.mkdir('left')"), {"--jobs", "1"})
                .verdict(),
            "AC");
  EXPECT_THAT(
      attempt("[open(str(i), 'wb').write(bytes(1 << 20)) for i in range(300)]; __import__('time').sleep(1)")
          .verdict(),
      ::testing::AnyOf("AC", "OLE"));
}

TEST_P(Containment, ListenersAndProcessesOutsideCannotBeReached) {
  if (!has("namespaces") && !has("seccomp")) GTEST_SKIP() << "nothing guards these here";
  const Fd listener(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  ASSERT_TRUE(bind(listener.get(), general, size) == 0 && listen(listener.get(), 1) == 0 &&
              getsockname(listener.get(), general, &size) == 0);
  const std::string connect =
      fmt::format("socket.create_connection(('127.0.0.1', {}))", ntohs(address.sin_port));
  EXPECT_EQ(attempt(connect).verdict(), "AC");
  EXPECT_FALSE(Fd(accept(listener.get(), nullptr, nullptr)));
  EXPECT_TRUE(works_outside(connect));
  EXPECT_TRUE(Fd(accept(listener.get(), nullptr, nullptr)));

  const auto bystander = start_bystander();
  EXPECT_TRUE(works_outside(fmt::format("os.kill({}, 0)", bystander->id())));
  EXPECT_THAT(attempt(fmt::format("os.kill({}, 9)", bystander->id())).verdict(),
              ::testing::AnyOf("AC", "RF"));
  bystander->signal(SIGTERM);
  EXPECT_EQ(bystander->wait().status, 128 + SIGTERM);
}

TEST_P(Containment, NothingSurvivesATimeOutAnInterruptOrAKill) {
  const std::string marker = path("survivor");
  write("a.py",
        "import os\nif os.fork() == 0: os.setsid()\nos.execv('/bin/sleep', ['" + marker + "', '100'])");
  EXPECT_EQ(judge("a.py", {"--time-limit", "100ms"}).verdict(), "TLE");
  EXPECT_THAT(processes_mentioning(marker), IsEmpty());
  Strings words = command("a.py");
  words.insert(words.begin(), "grader");
  words.insert(words.end(), {"--time-limit=90s", "--jobs=1"});
  for (const int signal : {SIGKILL, SIGINT}) {
    const auto judging = start(words);
    ASSERT_TRUE(eventually([&] { return processes_mentioning(marker).size() == 2; }));
    judging->signal(signal);
    EXPECT_EQ(judging->wait().status, 128 + signal);
    EXPECT_TRUE(eventually([&] { return processes_mentioning(path("")).empty(); }));
  }
  EXPECT_THAT(list_folder(path("tmp")), IsEmpty()) << "the second run removes what the killed one left";
}

}  // namespace
}  // namespace prejudge::testing
