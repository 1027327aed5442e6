#include <nlohmann/json.hpp>

#include "common/files.h"
#include "grader/toolchain/compiler.h"

namespace prejudge {

std::optional<std::string> pack_build(const Compiled& compiled, const Sources& sources) {
  std::map<std::string, std::string> products;
  uint64_t size = 0;
  for (const std::string& name : names_below(*compiled.folder)) {
    if (sources.files.contains(name)) continue;
    const fs::path file = *compiled.folder / name;
    if ((size += fs::file_size(file)) > 8 * kMiB) return std::nullopt;
    products[name] = read_file(file);
  }
  std::string archive;
  nlohmann::json::to_msgpack({{"log", compiled.log}, {"entry", compiled.entry}, {"products", products}},
                             archive);
  return archive;
}

Compiled unpack_build(const std::string& archive, const Sources& sources, Workspace& workspace) {
  const nlohmann::json stored = nlohmann::json::from_msgpack(archive);
  Compiled compiled{.succeeded = true,
                    .log = stored.at("log"),
                    .entry = stored.at("entry"),
                    .folder = workspace.make_folder()};
  lay_out(sources.files, *compiled.folder);
  lay_out(stored.at("products"), *compiled.folder);
  return compiled;
}

}  // namespace prejudge
