// The only file that includes Boost.Process, which is slow to compile. It only starts processes: its
// waiting functions are not safe with threads, and tell neither the signal nor the resources used.
#include "grader/exec/launcher_link.h"

#include <fcntl.h>

#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace process = boost::process;
#endif

#include "grader/exec/protocol.h"

namespace prejudge {
namespace {

std::vector<char*> pointers_to(Strings& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Sets the child up itself, because Boost's own initialisers reinterpret quotes and colons.
struct Setup : process::extend::handler {
  Strings command;
  Strings environment;
  int socket = -1;
  mutable std::vector<char*> argv;
  mutable std::vector<char*> envp;

  template <class Executor>
  void on_setup(Executor& executor) {
    argv = pointers_to(command);
    envp = pointers_to(environment);
    executor.exe = argv[0];
    executor.cmd_line = argv.data();
    executor.env = envp.data();
  }

  template <class Executor>
  void on_exec_setup(Executor& /*executor*/) const {
    dup2(socket, protocol::kSocket);
    fcntl(protocol::kSocket, F_SETFD, 0);
    const int null = open("/dev/null", O_RDWR);
    for (int stream = 0; stream <= STDERR_FILENO; ++stream) dup2(null, stream);
  }
};

}  // namespace

pid_t start_process(const Strings& command, const Strings& environment, int socket) {
  // Checked here because Boost leaves a zombie after a failed exec.
  if (access(command[0].c_str(), X_OK) != 0) throw_system_error("start " + command[0]);
  Setup setup;
  setup.command = command;
  setup.environment = environment;
  setup.socket = socket;
  // Boost's error pipe is not close-on-exec from the start, so two forks must not overlap.
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  try {
    process::child child(setup);
    child.detach();
    return child.id();
  } catch (const std::system_error& error) {
    throw JudgeError("cannot start {}: {}", command[0], error.what());
  }
}

}  // namespace prejudge
