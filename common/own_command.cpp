#include "common/own_command.h"

#include "common/escape.h"
#include "common/files.h"
#include "common/text.h"

namespace prejudge {

std::string own_command(const std::string& name) {
  const fs::path own = installation_folder() / "bin" / name;
  const char* variable = getenv("PATH");
  std::error_code means_no;
  for (const std::string& folder : split(variable != nullptr ? variable : "", ':')) {
    const fs::path candidate = fs::path(folder) / name;
    if (access(candidate.c_str(), X_OK) != 0) continue;
    if (fs::equivalent(candidate, own, means_no)) return name;
    break;
  }
  const fs::path relative = own.lexically_relative(fs::current_path(means_no));
  if (relative.empty() || *relative.begin() == "..") return shell_word(own.native());
  return shell_word("./" + relative.native());
}

std::string path_word(std::string_view path) {
  return shell_word(fmt::format("{}{}", path.starts_with('-') ? "./" : "", path));
}

}  // namespace prejudge
