#include "grader/exec/sandbox.h"

#include "grader/exec/machine_share.h"

namespace prejudge {

RunResult Sandbox::run(const RunRequest& request, const Content& input) {
  return surviving_lost_launchers([&] {
    const Fd source = input.to_memory_file();
    Fd sink = make_memory_file();
    for (const int file : request.extra_files) lseek(file, 0, SEEK_SET);
    const MachineShare share(MachineShare::kShared);
    RunResult result = run_connected(request, source.get(), sink.get());
    result.read_input = lseek(source.get(), 0, SEEK_CUR) > 0;
    result.output = Content(std::move(sink));
    return result;
  });
}

RunResult Sandbox::run_connected(const RunRequest& request, int input, int output) {
  std::unique_ptr<LauncherLink> launcher;
  std::unique_lock lock(mutex_);
  if (!idle_.empty()) {
    launcher = std::move(idle_.back());
    idle_.pop_back();
  }
  lock.unlock();
  if (!launcher) launcher = std::make_unique<LauncherLink>(workspace_, policy_);
  try {
    RunResult result = launcher->run(request, input, output);
    lock.lock();
    if (launcher->is_reusable()) idle_.push_back(std::move(launcher));
    return result;
  } catch (const LauncherLost&) {
    lock.lock();
    idle_.clear();  // Whatever killed this one has probably killed them too.
    throw;
  }
}

}  // namespace prejudge
