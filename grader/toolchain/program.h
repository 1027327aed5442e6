#pragma once

#include "common/pattern.h"
#include "grader/exec/dialogue.h"
#include "grader/toolchain/warm_run_audit.h"
#include "grader/toolchain/warm_way.h"

namespace prejudge {

/// What a program finds in memory that it has given no value.
enum class Fill { kZeros, kPattern };

/// A built program, in a folder and a sandbox of its own. Any number of threads may run it.
class Program {
 public:
  struct Parts {
    const Language& language;
    /// For messages.
    std::string name;
    /// Changes whenever its behaviour may.
    std::string key;
    TemporaryFolder folder;
    /// With only the limits left to fill in.
    Strings command;
    SandboxPolicy policy;
    /// Older sanitizers crash or loop where the kernel randomises many address bits.
    bool has_fixed_addresses = false;
    /// Its warm runs are never checked against cold ones.
    bool is_draft = false;
    /// Null where it has no way to be warm. Throws JudgeError.
    std::function<WarmCommand(const Parts&)> prepare_warm;
  };
  Program(Workspace& workspace, Parts parts);

  const Language& language() const { return parts_.language; }
  const std::string& name() const { return parts_.name; }
  const std::string& key() const { return parts_.key; }
  const fs::path& folder() const { return *parts_.folder; }
  Sandbox& sandbox() { return sandbox_; }
  WarmRunAudit& warm_audit() { return warm_audit_; }

  /// This C or C++ program, started with its stack and its heap filled. It is never warm.
  std::shared_ptr<Program> with_memory_filled(Fill fill) const;

  /// With Start::kWarm the result may still be that of a fresh process: see WarmRunAudit.
  RunResult run(const RunRequest& request, const Content& input, Start start);
  /// Where and how to make `request` with exactly that start. Throws JudgeError if there is no such way.
  Speaker speaker(RunRequest request, Start start);

  /// `limits` as they suit the runtime: the JVM's heap gets the memory limit, and the JVM more.
  RunRequest request(RunLimits limits, const Strings& arguments = {}) const;

  /// The same with the language's recursion probe around the program, and room for its traceback.
  RunRequest recursion_probe(RunLimits limits) const;

  /// Throws JudgeError if `failed` shows that the runtime, not the program, is at fault.
  void rule_out_runtime(const RunResult& failed, RunLimits limits);

 private:
  void rule_out_shim(const RunResult& failed, RunLimits limits);

  Workspace& workspace_;
  Parts parts_;
  Sandbox sandbox_;
  WarmRunAudit warm_audit_;
  std::mutex warm_mutex_;
  WarmCommand warm_command_;
  std::optional<Sandbox> warm_sandbox_;
  std::atomic<bool> runtime_starts_ = false;
};

}  // namespace prejudge
