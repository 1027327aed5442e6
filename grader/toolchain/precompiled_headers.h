#pragma once

#include "grader/toolchain/cache.h"

namespace prejudge {

/// The cache's precompiled headers, by key. Each is over 100 MB and takes as long as three plain builds, so
/// only a few are made and kept. Any number of threads may use it.
class PrecompiledHeaders {
 public:
  /// When one that is missing is made.
  enum class Making { kNever, kIfWantedBefore, kNow };
  /// Compiles the header into the file that it is given. Returns whether that worked.
  using Maker = std::function<bool(const fs::path& product)>;

  explicit PrecompiledHeaders(const Cache& cache) : cache_(cache) {}

  /// The name to include. Only the precompiled form is there, so a compiler that cannot use it fails.
  std::optional<fs::path> find(const std::string& key, Making making, const Maker& make);
  static void discard(const fs::path& header);

 private:
  struct Attempt {
    std::mutex mutex;
    bool was_made = false;
  };

  void drop_least_used() const;

  const Cache& cache_;
  std::mutex mutex_;
  std::map<std::string, Attempt> attempts_;
  std::atomic<size_t> made_ = 0;
};

}  // namespace prejudge
