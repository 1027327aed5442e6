#include <unistd.h>

#include "grader/toolchain/compiler.h"

namespace prejudge {
namespace {

/// A compiler's home is its work folder.
constexpr const char* kCacheInHome = ".cache";

}  // namespace

void keep_primed_cache(const fs::path& work, const fs::path& kept) {
  const fs::path draft = fmt::format("{}.{}", kept, getpid());
  std::error_code error;
  fs::create_directories(draft, error);
  if (!error && fs::exists(work / kCacheInHome, error))
    fs::copy(work / kCacheInHome, draft, fs::copy_options::recursive, error);
  if (!error) fs::rename(draft, kept, error);
  fs::remove_all(draft, error);
}

void copy_primed_cache(const fs::path& kept, const fs::path& work) {
  std::error_code error;
  fs::copy(kept, work / kCacheInHome, fs::copy_options::recursive, error);
  if (error) fs::remove_all(work / kCacheInHome, error);
}

}  // namespace prejudge
