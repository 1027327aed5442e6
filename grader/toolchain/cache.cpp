#include "grader/toolchain/cache.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "common/files.h"
#include "common/hash.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestEntry = 32 * kMiB;
constexpr auto kKeptUnused = 30 * 24h;

std::string checksum(const std::string& key, std::string_view bytes) {
  return Hash().add(key).add(bytes).hex();
}

}  // namespace

Cache::Cache() : folder_(user_folder("XDG_CACHE_HOME", ".cache")) {}

std::optional<std::string> Cache::get(std::string_view shelf, const std::string& key) const {
  const fs::path file = folder_ / shelf / key;
  if (folder_.empty() || !is_present(file)) return std::nullopt;
  try {
    std::string bytes = read_file(file, 2 * kLargestEntry);
    const std::string stored = bytes.substr(0, checksum(key, "").size());
    bytes.erase(0, stored.size());
    if (stored != checksum(key, bytes)) return std::nullopt;
    utimensat(AT_FDCWD, file.c_str(), nullptr, 0);
    return bytes;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void Cache::put(std::string_view shelf, const std::string& key, std::string_view bytes) const {
  if (folder_.empty() || bytes.size() > kLargestEntry) return;
  try {
    AtomicFile file(folder_ / shelf / key);
    file.write(checksum(key, bytes));
    file.write(bytes);
    file.commit();
    std::call_once(swept_, [this] { drop_unused_entries(); });
  } catch (const std::runtime_error&) {
    return;  // The next run does the work again.
  }
}

/// At most once a day.
void Cache::drop_unused_entries() const {
  const auto age = [](const fs::path& file) {
    return fs::file_time_type::clock::now() - fs::last_write_time(file);
  };
  const fs::path stamp = folder_ / ".swept";
  if (is_present(stamp) && age(stamp) < 24h) return;
  write_file(stamp, "");
  for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
    const bool is_draft = entry.path().filename().native().starts_with(".draft");
    if (entry.is_regular_file() && age(entry.path()) > (is_draft ? 1h : kKeptUnused))
      fs::remove(entry.path());
  }
}

}  // namespace prejudge
