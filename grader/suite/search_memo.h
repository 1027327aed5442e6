#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// What a problem's own programs printed in the search after an earlier suite. Most of that search is the
/// same after each edit, and each run is too short for a cache entry of its own, so they share one.
///
/// Like a warm run, it is only a hint: fresh processes confirm a failure. Any number of threads may use it.
class SearchMemo {
 public:
  /// It remembers nothing unless the spec itself says how to make and answer inputs.
  explicit SearchMemo(const Session& session);
  SearchMemo(const SearchMemo&) = delete;
  /// Stores what is new.
  ~SearchMemo();

  std::optional<std::string> find(const std::string& name) const;
  void add(const std::string& name, std::string text);

 private:
  const Session& session_;
  /// Empty if nothing is remembered.
  std::string key_;
  std::map<std::string, std::string> earlier_;
  std::mutex mutex_;
  std::map<std::string, std::string> added_;
};

}  // namespace prejudge
