#include "grader/toolchain/warm_way.h"

#include "common/files.h"
#include "grader/exec/server/protocol.h"

namespace prejudge {
namespace {

/// A native program that is not ready by then has passed the server by.
constexpr Duration kNativeTimeout = 200ms;
constexpr Duration kRuntimeTimeout = 5s;

/// Such a name holds no space or colon, at which a list of paths would split. The scratch folder is a
/// sibling.
std::string name_from_scratch(const fs::path& folder) {
  return ".." / folder.filename();
}

}  // namespace

std::optional<Sources> server_sources(const Language& language) {
  if (language.warm != Language::Warm::kJvm) return std::nullopt;
  Sources sources{.units = {"WarmJava.java", "WarmClasses.java"}, .main = "WarmJava.java"};
  for (const std::string& name : sources.units) sources.files[name] = read_file(data_folder() / name);
  return sources;
}

WarmCommand make_warm_command(const Language& language, SandboxPolicy policy, const fs::path& own_folder,
                              TemporaryFolder folder) {
  const std::string here = name_from_scratch(*folder);
  const std::string library = here + "/server.so";
  Content::of_file(installation_folder() / "libexec/prejudge/server.so").save(*folder / "server.so");
  policy.readable.push_back(*folder);
  // With its symbols bound once in the server, no copy has to look them up.
  if (language.warm != Language::Warm::kJvm) policy.environment.emplace_back("LD_BIND_NOW=1");
  Strings words;
  if (language.warm == Language::Warm::kFork) {
    policy.environment.insert(policy.environment.end(),
                              {fmt::format("{}=1", protocol::kServeVariable), "LD_PRELOAD=" + library});
  } else if (language.warm == Language::Warm::kPython) {
    Content::of_file(data_folder() / "warm_python.py").save(*folder / "warm_python.py");
    words = {here + "/warm_python.py", library};
  } else {
    // The last class path counts.
    words = {"--add-opens=java.base/java.io=ALL-UNNAMED", "-cp", here, "WarmJava", library, own_folder};
  }
  const Duration timeout = language.warm == Language::Warm::kFork ? kNativeTimeout : kRuntimeTimeout;
  return {std::move(words), std::move(policy), timeout, std::move(folder)};
}

fs::path server_object() {
  return installation_folder() / "libexec/prejudge/server.o";
}

}  // namespace prejudge
