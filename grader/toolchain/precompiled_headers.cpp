#include "grader/toolchain/precompiled_headers.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "common/files.h"

namespace prejudge {
namespace {

constexpr size_t kMostKept = 6;
/// A class may have as many preambles as students.
constexpr size_t kMostMadeInCommand = 4;

fs::path product_of(const fs::path& header) {
  return header.native() + ".gch";
}

/// False if it is missing.
bool mark_as_used(const fs::path& header) {
  return utimensat(AT_FDCWD, product_of(header).c_str(), nullptr, 0) == 0;
}

}  // namespace

std::optional<fs::path> PrecompiledHeaders::find(const std::string& key, Making making, const Maker& make) {
  if (cache_.folder().empty()) return std::nullopt;
  const fs::path header = cache_.folder() / "headers" / key / "preamble.h";
  if (mark_as_used(header)) return header;
  if (making == Making::kNever) return std::nullopt;

  std::unique_lock table_lock(mutex_);
  Attempt& attempt = attempts_[key];
  table_lock.unlock();
  const std::lock_guard lock(attempt.mutex);
  if (mark_as_used(header)) return header;
  // An empty folder says that it was wanted.
  std::error_code error;
  const bool is_first_wish = fs::create_directories(header.parent_path(), error);
  if (error || (is_first_wish && making == Making::kIfWantedBefore)) return std::nullopt;
  if (attempt.was_made || made_ >= kMostMadeInCommand) return std::nullopt;
  const bool succeeded = make(product_of(header));
  attempt.was_made = true;
  ++made_;
  if (!succeeded) return std::nullopt;
  drop_least_used();
  return header;
}

void PrecompiledHeaders::discard(const fs::path& header) {
  std::error_code harmless;
  fs::remove_all(header.parent_path(), harmless);
}

void PrecompiledHeaders::drop_least_used() const {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> by_use;
  std::error_code error;
  for (const fs::path& file : list_tree(cache_.folder() / "headers")) {
    if (file.extension() == ".gch") by_use.emplace(fs::last_write_time(file, error), file);
  }
  const std::vector<fs::path> newest_first = values_in(by_use);
  for (size_t i = kMostKept; i < newest_first.size(); ++i)
    fs::remove_all(newest_first[i].parent_path(), error);
}

}  // namespace prejudge
