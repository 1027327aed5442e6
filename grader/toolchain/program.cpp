#include "grader/toolchain/program.h"

#include "common/files.h"
#include "grader/toolchain/tool.h"

namespace prejudge {

Program::Program(Workspace& workspace, Parts parts)
    : workspace_(workspace),
      parts_(std::move(parts)),
      sandbox_(workspace, parts_.policy),
      warm_audit_(parts_.prepare_warm != nullptr) {
  if (parts_.is_draft) warm_audit_.skip_checks();
}

namespace {

Strings with_limits(Strings command, const RunLimits& limits) {
  for (std::string& word : command) {
    if (!contains(word, "ib}")) continue;
    // A runtime that counts its own frames must notice an overflow before the kernel does.
    word = replace_all(word, "{frames_kib}", std::to_string(limits.stack / kKiB * 3 / 4));
    word = replace_all(word, "{memory_mib}", std::to_string(limits.memory / kMiB));
    word = replace_all(word, "{heap_mib}", std::to_string(limits.memory / kMiB + 16));
    word =
        replace_all(word, "{stack_mib}", std::to_string(std::clamp<uint64_t>(limits.stack / kMiB, 1, 1024)));
  }
  return command;
}

}  // namespace

Speaker Program::speaker(RunRequest request, Start start) {
  if (start == Start::kCold) return {sandbox_, std::move(request)};
  {
    const std::lock_guard lock(warm_mutex_);
    if (!warm_sandbox_) {
      warm_command_ = parts_.prepare_warm(parts_);
      warm_sandbox_.emplace(workspace_, warm_command_.policy);
    }
  }
  const Strings& words = warm_command_.words;
  const auto last = static_cast<ptrdiff_t>(parts_.command.size()) - 1;
  request.warm = {request.command.size() - parts_.command.size(), warm_command_.timeout};
  request.command.insert(request.command.begin() + last, words.begin(), words.end());
  return {*warm_sandbox_, std::move(request)};
}

std::shared_ptr<Program> Program::with_memory_filled(Fill fill) const {
  constexpr int kPatternByte = 0x55;
  Content::of_file(installation_folder() / "libexec/prejudge/fill.so").save(folder() / "fill.so");
  Parts parts = parts_;
  Strings& environment = parts.policy.environment;
  // The scratch folder is a sibling, and this name holds no space at which the list would split.
  environment.push_back(fmt::format("LD_PRELOAD=../{}/fill.so", folder().filename()));
  environment.push_back(fmt::format("PREJUDGE_FILL={:02}", fill == Fill::kZeros ? 0 : kPatternByte));
  // Looking a symbol up later would write to the stack.
  environment.emplace_back("LD_BIND_NOW=1");
  parts.has_fixed_addresses = true;
  parts.prepare_warm = nullptr;
  return std::make_shared<Program>(workspace_, std::move(parts));
}

RunResult Program::run(const RunRequest& request, const Content& input, Start start) {
  if (start == Start::kCold) return sandbox_.run(request, input);
  WarmRunAudit::Runs runs = warm_audit_.run([&](Start chosen) {
    const Speaker way = speaker(request, chosen);
    return WarmRunAudit::Runs{way.sandbox.run(way.request, input)};
  });
  return std::move(runs[0]);
}

RunRequest Program::recursion_probe(RunLimits limits) const {
  RunRequest probe = request(limits);
  const Strings words = with_limits(language().recursion_probe, limits);
  probe.command.insert(probe.command.end() - 1, words.begin(), words.end());
  probe.limits.memory += std::min(3 * limits.memory, 2 * kGiB);
  return probe;
}

RunRequest Program::request(RunLimits limits, const Strings& arguments) const {
  RunRequest request{with_limits(parts_.command, limits), limits};
  extend(request.command, arguments);
  request.limits.memory += language().memory_allowance;
  request.fixed_addresses = parts_.has_fixed_addresses;
  return request;
}

/// For an interpreter whose language has no probe. If it fails in the very same way when it is asked only for
/// its version, it never reached the program.
void Program::rule_out_shim(const RunResult& failed, RunLimits limits) {
  if (language().run[0].starts_with('{') || failed.output_size > 0 || trim(failed.stderr_text).empty())
    return;
  RunRequest question = request(RunLimits::of(20s, limits.memory, kMiB));
  question.command.resize(1);
  question.command.insert(question.command.end(), language().version.begin(), language().version.end());
  const RunResult result = sandbox_.run(question, {});
  if (result.succeeded()) runtime_starts_ = true;
  if (result.succeeded() || result.stderr_text != failed.stderr_text) return;
  throw JudgeError("{} cannot start in the sandbox: {}\n{}", question.command[0],
                   trim(failed.stderr_text).substr(0, 500), kCureForTool);
}

void Program::rule_out_runtime(const RunResult& failed, RunLimits limits) {
  static const Pattern not_loaded(
      "error while loading shared libraries|^/usr/bin/env: .*: No such file|: version .* not found "
      "\\(required by");
  if (language().build.empty() && failed.exit_status != 0 && failed.output_size == 0 &&
      not_loaded.find(failed.stderr_text)) {
    throw JudgeError("{} cannot start in the sandbox: {}", name(), trim(failed.stderr_text).substr(0, 500));
  }
  if (runtime_starts_) return;
  if (language().probe.empty()) return rule_out_shim(failed, limits);
  RunRequest probe = request(RunLimits::of(20s, limits.memory, kMiB));
  probe.command.pop_back();
  probe.command.insert(probe.command.end(), language().probe.begin(), language().probe.end());
  const RunResult result = sandbox_.run(probe, {});
  if (!result.succeeded() || result.memory > probe.limits.memory) {
    throw JudgeError("{} cannot start under a memory limit of {}: {}", probe.command[0],
                     format_size(limits.memory), trim(result.stderr_text).substr(0, 500));
  }
  runtime_starts_ = true;
}

}  // namespace prejudge
