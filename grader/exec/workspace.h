#pragma once

#include "common/files.h"
#include "grader/exec/protocol.h"

namespace prejudge {

enum class Containment { kBestEffort, kRequired, kOff };

inline constexpr std::array<std::string_view, protocol::kProtectionCount> kProtectionNames{
    "rlimits", "namespaces", "landlock", "seccomp"};

/// What all the runs of one command share: a temporary folder, and the record of how they were contained.
class Workspace {
 public:
  explicit Workspace(Containment containment);
  Workspace(const Workspace&) = delete;
  ~Workspace();

  /// A new, empty folder that goes when its last owner does, which may be after the workspace.
  TemporaryFolder make_folder();

  Containment containment() const { return containment_; }
  /// Throws JudgeError if the whole sandbox is required and this launcher lacks a part.
  void record(const protocol::Hello& hello);
  /// For each protection, 0 if every launcher so far had it, else the errno of a refusal.
  protocol::Hello refusals() const;
  Strings protections() const;

  /// Takes over a launcher that is ending, so that nobody waits while the kernel takes its namespaces down.
  void reap_later(pid_t launcher);

 private:
  Containment containment_;
  TemporaryFolder root_;
  mutable std::mutex mutex_;
  uint64_t folders_made_ = 0;
  std::optional<protocol::Hello> refusals_;
  std::vector<pid_t> ending_;
};

}  // namespace prejudge
