#include "grader/exec/workspace.h"

#include <sys/wait.h>

#include "common/own_command.h"

namespace prejudge {

Workspace::Workspace(Containment containment) : containment_(containment), root_(make_temporary_folder()) {}

Workspace::~Workspace() {
  for (const pid_t launcher : ending_) waitpid(launcher, nullptr, 0);
}

TemporaryFolder Workspace::make_folder() {
  const std::lock_guard lock(mutex_);
  return make_folder_in(root_, std::to_string(++folders_made_));
}

void Workspace::record(const protocol::Hello& hello) {
  const std::lock_guard lock(mutex_);
  if (!refusals_) refusals_.emplace();
  const auto refuse_if_required = [&](std::string_view withheld, int error) {
    if (containment_ != Containment::kRequired) return;
    throw JudgeError(
        "--require-sandbox was given, but this machine withholds {} ({}). To see why:\n  {} doctor", withheld,
        error_text(error), own_command());
  };
  for (size_t i = 0; i < hello.refusal.size(); ++i) {
    if (hello.refusal[i] == 0) continue;
    refusals_->refusal[i] = hello.refusal[i];
    refuse_if_required(kProtectionNames[i], hello.refusal[i]);
  }
  if (hello.listener_refusal == 0) return;
  refusals_->listener_refusal = hello.listener_refusal;
  refuse_if_required("seccomp's listener", hello.listener_refusal);
}

protocol::Hello Workspace::refusals() const {
  const std::lock_guard lock(mutex_);
  return refusals_.value_or(protocol::Hello{{ECANCELED, ECANCELED, ECANCELED, ECANCELED}});
}

Strings Workspace::protections() const {
  const protocol::Hello state = refusals();
  Strings names;
  for (size_t i = 0; i < state.refusal.size(); ++i) {
    if (state.refusal[i] == 0) names.emplace_back(kProtectionNames[i]);
  }
  return names;
}

void Workspace::reap_later(pid_t launcher) {
  const std::lock_guard lock(mutex_);
  ending_.push_back(launcher);
  std::erase_if(ending_, [](pid_t process) { return waitpid(process, nullptr, WNOHANG) != 0; });
}

}  // namespace prejudge
