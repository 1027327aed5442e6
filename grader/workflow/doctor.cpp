#include "grader/workflow/doctor.h"

#include "common/files.h"
#include "common/parallel.h"
#include "common/text.h"

namespace prejudge {
namespace {

using State = Check::State;

Check try_language(Workspace& workspace, Toolchain& toolchain, const Language& language) {
  try {
    const std::string version = toolchain.compiler(language).version();
    if (!language.hello.empty()) {
      const std::shared_ptr<const fs::path> folder = workspace.make_folder();
      write_file(*folder / language.source, language.hello + "\n");
      const Build build = toolchain.build({.path = *folder / language.source, .language = language.name});
      if (!build.program) return {State::kFailed, language.name, version + " cannot build an empty program"};
      const RunResult run = build.program->sandbox().run(build.program->request(helper_limits({})), {});
      if (!run.succeeded())
        return {State::kFailed, language.name, "an empty program " + describe_helper_failure(run)};
    }
    return {State::kPassed, language.name, fmt::format("{}  ({})", version, join(language.extensions, " "))};
  } catch (const UsageError& missing) {
    return {State::kSkipped, language.name, missing.what()};
  } catch (const JudgeError& broken) {
    return {State::kFailed, language.name, broken.what()};
  }
}

std::vector<Check> try_protections(Workspace& workspace) {
  constexpr std::array<std::pair<const char*, const char*>, protocol::kProtectionCount> kAdvice{{
      {"limits on CPU, stack and output", ""},
      {"a private view of files, processes and the network",
       "It needs Linux 5.12 and unprivileged user namespaces. On Ubuntu 24.04: sudo sysctl "
       "kernel.apparmor_restrict_unprivileged_userns=0. "
       "In Docker: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt "
       "systempaths=unconfined"},
      {"no reading or writing outside the sandbox",
       "It needs Linux 5.13 with landlock in the kernel's lsm= list, and in Docker version 23"},
      {"no sockets, no signals to others, and RF for forking",
       "It needs Linux 5.5, and no container that itself listens to system calls"},
  }};
  Sandbox(workspace, {}).run({{"/usr/bin/env"}, helper_limits({})}, {});
  std::vector<Check> checks;
  for (size_t i = 0; i < kAdvice.size(); ++i) {
    const int refusal = workspace.refusals().refusal[i];
    checks.push_back({refusal == 0 ? State::kPassed : State::kSkipped, std::string(kProtectionNames[i]),
                      refusal == 0
                          ? kAdvice[i].first
                          : fmt::format("missing ({}). {}", error_text(refusal), kAdvice[i].second)});
  }
  return checks;
}

}  // namespace

Health examine_machine(unsigned jobs) {
  Workspace workspace(Containment::kBestEffort);
  Toolchain toolchain(workspace);
  std::vector<const Language*> languages;
  for (const Language& language : toolchain.languages().all()) {
    if (!language.extensions.empty()) languages.push_back(&language);
  }
  Health health{std::vector<Check>(languages.size()), try_protections(workspace)};
  run_in_order(languages.size(), jobs, [&](uint64_t index) {
    health.languages[index] = try_language(workspace, toolchain, *languages[index]);
    return Next::kContinue;
  });
  const Cache& cache = toolchain.cache();
  const std::string token = std::to_string(Clock::now().time_since_epoch().count());
  cache.put("versions", "doctor", token);
  const bool works = cache.get("versions", "doctor") == token;
  health.folders = {{works ? State::kPassed : State::kSkipped, "cache",
                     cache.folder().string() +
                         (works ? "" : " cannot be written, so nothing is cached; set XDG_CACHE_HOME")}};
  return health;
}

}  // namespace prejudge
