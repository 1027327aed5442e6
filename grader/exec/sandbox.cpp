#include "grader/exec/sandbox.h"

#include "grader/exec/machine_share.h"

namespace prejudge {

RunResult Sandbox::run(const RunRequest& request, const Content& input) {
  return surviving_lost_launchers([&] {
    return request.named_files.any() ? run_on_named_files(request, input) : run_on_streams(request, input);
  });
}

RunResult Sandbox::run_on_streams(const RunRequest& request, const Content& input) {
  const Fd source = input.to_memory_file();
  Fd sink = make_memory_file();
  for (const int file : request.extra_files) lseek(file, 0, SEEK_SET);
  const MachineShare share(MachineShare::kShared);
  RunResult result = run_connected(request, source.get(), sink.get());
  result.read_input = lseek(source.get(), 0, SEEK_CUR) > 0;
  result.output = Content(std::move(sink));
  return result;
}

/// The names are links to in-memory files, so the scratch folder stays unused and the limits are the same.
RunResult Sandbox::run_on_named_files(RunRequest request, const Content& input) {
  const NamedFiles& names = request.named_files;
  const Fd source = input.to_memory_file();
  Fd sink = make_memory_file();
  for (const auto& [name, file] : {std::pair{names.input, source.get()}, {names.output, sink.get()}}) {
    if (name.empty()) continue;
    request.links.push_back(name);
    request.extra_files.push_back(file);
  }
  const bool has_standard_input = names.input.empty() || request.may_ignore_named_files;
  RunResult result = run_on_streams(request, has_standard_input ? input : Content());
  if (names.output.empty()) return result;
  Content written(std::move(sink));
  result.ignored_output_file = written.size() == 0 && result.output_size > 0;
  if (result.ignored_output_file && request.may_ignore_named_files) return result;
  result.output_size = std::max(result.output_size, written.size());
  result.output = std::move(written);
  return result;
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

void probe_protections(Workspace& workspace) {
  if (workspace.protections().empty())
    Sandbox(workspace, {}).run({{"/usr/bin/env"}, RunLimits::of(10s, kGiB, kMiB)}, {});
}

}  // namespace prejudge
