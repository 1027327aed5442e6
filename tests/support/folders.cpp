#include "tests/support/folders.h"

#include <cstdlib>

namespace prejudge::testing {

std::string in_checkout(const std::string& path) {
  return SOURCE_DIR "/" + path;
}

std::string shipped(const std::string& path) {
  return in_checkout("problems/" + path);
}

std::string built(const std::string& path) {
  return BUILD_DIR "/" + path;
}

std::string commands_folder() {
  const char* other_build = getenv("PREJUDGE_BUILD");
  return other_build != nullptr ? std::string(other_build) + "/bin" : built("bin");
}

}  // namespace prejudge::testing
