#pragma once

#include "common/base.h"

namespace prejudge {

/// Files under $XDG_CACHE_HOME/prejudge. The cache only ever saves time: an entry that is damaged is
/// absent, and one that cannot be written is dropped. Any number of graders may share it.
class Cache {
 public:
  Cache();

  std::optional<std::string> get(std::string_view shelf, const std::string& key) const;
  void put(std::string_view shelf, const std::string& key, std::string_view bytes) const;

  /// Empty where the user has no home.
  const fs::path& folder() const { return folder_; }

 private:
  void drop_unused_entries() const;

  fs::path folder_;
  mutable std::once_flag swept_;
};

}  // namespace prejudge
