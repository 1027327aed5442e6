#include "common/files.h"
#include "common/parallel.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

using State = Check::State;

Check try_language(Workspace& workspace, Toolchain& toolchain, const Language& language) {
  try {
    const std::string version = toolchain.compiler(language).version();
    if (!language.hello.empty()) {
      const TemporaryFolder folder = workspace.make_folder();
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

/// Tries every entry. One with extensions has a row, which stands for its versions too, such as UVa's. A
/// version that fares otherwise gets a row of its own.
std::vector<Check> try_languages(Workspace& workspace, Toolchain& toolchain, unsigned jobs) {
  const std::vector<Language>& languages = toolchain.languages().all();
  std::vector<Check> tried(languages.size());
  run_in_order(languages.size(), jobs, [&](uint64_t index) {
    tried[index] = try_language(workspace, toolchain, languages[index]);
    return Next::kContinue;
  });
  std::vector<Check> rows;
  std::map<std::string, size_t> row_by_source;
  for (size_t i = 0; i < languages.size(); ++i) {
    if (languages[i].extensions.empty()) continue;
    row_by_source.emplace(languages[i].source, rows.size());
    rows.push_back(tried[i]);
  }
  for (size_t i = 0; i < languages.size(); ++i) {
    if (!languages[i].extensions.empty()) continue;
    const auto general = row_by_source.find(languages[i].source);
    if (general != row_by_source.end() && tried[i].state == rows[general->second].state) continue;
    rows.push_back(tried[i]);
  }
  return rows;
}

std::vector<Check> try_protections(Workspace& workspace) {
  constexpr std::array<std::pair<const char*, const char*>, protocol::kProtectionCount> kAdvice{{
      {"limits on CPU, stack and output", ""},
      {"a private view of files, processes and the network",
       "It needs Linux 5.12 and unprivileged user namespaces. On Ubuntu 24.04: sudo sysctl "
       "kernel.apparmor_restrict_unprivileged_userns=0. In Docker: --security-opt seccomp=unconfined "
       "--security-opt apparmor=unconfined --security-opt systempaths=unconfined"},
      {"no reading or writing outside the sandbox",
       "It needs Linux 5.13 with landlock in the kernel's lsm= list, and in Docker version 23"},
      {"no sockets, no signals to others, and RF for forking",
       "It needs a kernel with seccomp filters, and a container that allows them"},
  }};
  probe_protections(workspace);
  std::vector<Check> checks;
  for (size_t i = 0; i < kAdvice.size(); ++i) {
    const int refusal = workspace.refusals().refusal[i];
    checks.push_back({refusal == 0 ? State::kPassed : State::kSkipped, std::string(kProtectionNames[i]),
                      refusal == 0
                          ? kAdvice[i].first
                          : fmt::format("missing ({}). {}", error_text(refusal), kAdvice[i].second)});
  }
  if (const int refusal = workspace.refusals().listener_refusal; refusal != 0) {
    checks.push_back(
        {State::kSkipped, "seccomp's listener",
         fmt::format("missing ({}), so signals and the number of processes are not watched. It needs Linux "
                     "5.5, and no listener above it, as WSL 2 has with networkingMode=mirrored",
                     error_text(refusal))});
  }
  const Limits usual;
  for (std::string& shortfall :
       InheritedLimits::of_this_process().shortfalls(RunLimits::of(usual.time, usual.memory, usual.output)))
    checks.push_back({State::kSkipped, "the shell's limits", std::move(shortfall)});
  return checks;
}

}  // namespace

Health examine_machine(unsigned jobs) {
  Workspace workspace(Containment::kBestEffort);
  Toolchain toolchain(workspace);
  Health health{.protections = try_protections(workspace)};
  health.languages = try_languages(workspace, toolchain, jobs);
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
