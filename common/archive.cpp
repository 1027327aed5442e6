#include "common/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <clocale>

#include "common/cancel.h"
#include "common/error.h"
#include "common/text.h"
#include "common/units.h"

namespace prejudge {
namespace {

constexpr size_t kBlockBytes = 64 * kKiB;
constexpr size_t kDeepestPath = 40;
constexpr std::array<std::string_view, 5> kEndings{".zip", ".kpp", ".tar.gz", ".tgz", ".tar"};

/// libarchive gives names in the thread's locale, and drops those that it cannot express there.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), outer_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(outer_);
    if (own_ != nullptr) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t outer_;
};

class ArchiveReader {
 public:
  explicit ArchiveReader(const fs::path& file) : file_(open_regular_file(file)) {
    archive_read_support_filter_gzip(archive_.get());
    archive_read_support_format_tar(archive_.get());
    // The other way to read a zip would take one that is cut off for a shorter one.
    archive_read_support_format_zip_seekable(archive_.get());
    if (archive_read_open_fd(archive_.get(), file_.get(), kBlockBytes) != ARCHIVE_OK) fail();
  }

  /// Null at the end.
  archive_entry* next() {
    throw_if_cancelled();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN) fail();
    return entry;
  }

  /// Copies the present entry. Returns what is wrong with it, if anything.
  std::optional<std::string> copy_to(const Fd& target, uint64_t stated_size) {
    for (uint64_t written = 0;;) {
      const la_ssize_t size = archive_read_data(archive_.get(), block_.data(), block_.size());
      if (size == 0) return std::nullopt;
      if (size < 0) return "it is damaged: " + error();
      written += static_cast<uint64_t>(size);
      if (written > stated_size) return "it is larger than the archive says";
      write_all(target.get(), {block_.data(), static_cast<size_t>(size)}, "an unpacked file");
    }
  }

  bool is_zip() const {
    return (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
  }

 private:
  std::string error() const {
    const char* text = archive_error_string(archive_.get());
    return std::string(trim(text != nullptr ? text : "no reason is given"));
  }
  [[noreturn]] void fail() const { throw UsageError("it is damaged, or no zip or tar file: " + error()); }

  Utf8Locale locale_;
  Fd file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  std::vector<char> block_ = std::vector<char>(kBlockBytes);
};

uint64_t size_of(archive_entry* entry) {
  return static_cast<uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0));
}

void charge(const fs::path& file, ArchiveBudget& budget) {
  ArchiveBudget after = budget;
  ArchiveReader reader(file);
  while (archive_entry* entry = reader.next()) {
    // To pass over an entry of a tar file is to decompress it.
    if (size_of(entry) <= budget.largest_entry || !reader.is_zip()) after.bytes_used += size_of(entry);
    if (after.bytes_used > budget.bytes)
      throw UsageError("it unpacks to more than the limit of " + format_size(budget.bytes));
    if (++after.entries_used > budget.entries)
      throw UsageError(fmt::format("it holds more than the limit of {} files", with_commas(budget.entries)));
  }
  budget = after;
}

std::optional<std::string> fault_of(archive_entry* entry, const fs::path& name, const ArchiveBudget& budget) {
  if (name.empty()) return "its name cannot be read";
  if (name.is_absolute() || std::find(name.begin(), name.end(), "..") != name.end())
    return "its path leads out of its folder";
  if (static_cast<size_t>(std::distance(name.begin(), name.end())) > kDeepestPath)
    return fmt::format("it is more than {} folders deep", kDeepestPath);
  if (archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry) != nullptr)
    return "it is a link";
  if (archive_entry_filetype(entry) == AE_IFDIR) return std::nullopt;
  if (archive_entry_filetype(entry) != AE_IFREG) return "it is no regular file";
  if (archive_entry_is_encrypted(entry) != 0) return "it needs a password";
  if (size_of(entry) > budget.largest_entry)
    return "it is larger than the limit of " + format_size(budget.largest_entry);
  return std::nullopt;
}

std::optional<std::string> write_entry(ArchiveReader& reader, archive_entry* entry, const fs::path& path) {
  const bool is_file = archive_entry_filetype(entry) == AE_IFREG;
  std::error_code error;
  fs::create_directories(is_file ? path.parent_path() : path, error);
  const mode_t mode = (archive_entry_perm(entry) & S_IXUSR) != 0 ? 0700 : 0600;
  Fd target;
  if (is_file && !error) {
    target = Fd(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!target) error.assign(errno, std::generic_category());
  }
  if (error == std::errc::file_exists || error == std::errc::not_a_directory ||
      error == std::errc::is_a_directory)
    return "another entry has its name";
  if (error == std::errc::filename_too_long) return "its name is too long";
  if (error) throw JudgeError(fmt::format("cannot unpack {}: {}", path.string(), error.message()));
  if (!is_file) return std::nullopt;
  std::optional<std::string> fault = reader.copy_to(target, size_of(entry));
  if (fault) fs::remove(path);
  return fault;
}

size_t length_of_ending(const fs::path& file) {
  const std::string name = lower_case(file.filename().native());
  const auto* found =
      std::ranges::find_if(kEndings, [&](std::string_view each) { return name.ends_with(each); });
  return found != kEndings.end() ? found->size() : 0;
}

}  // namespace

bool is_archive_name(const fs::path& file) {
  return length_of_ending(file) > 0;
}

std::string archive_stem(const fs::path& file) {
  const std::string name = file.filename();
  return name.substr(0, name.size() - length_of_ending(file));
}

std::vector<SkippedFile> unpack(const fs::path& file, const fs::path& folder, ArchiveBudget& budget) {
  charge(file, budget);
  fs::create_directories(folder);
  std::vector<SkippedFile> left_out;
  ArchiveReader reader(file);
  while (archive_entry* entry = reader.next()) {
    const char* written = archive_entry_pathname(entry);
    std::string name = replace_all(written != nullptr ? written : "", "\\", "/");
    while (name.starts_with("./") && name.size() > 2) name.erase(0, 2);
    std::optional<std::string> fault = fault_of(entry, name, budget);
    if (!fault) fault = write_entry(reader, entry, folder / name);
    if (fault) left_out.push_back({name, *fault});
  }
  return left_out;
}

std::vector<SkippedFile> unpack_named(const fs::path& file, const fs::path& folder, ArchiveBudget budget) {
  try {
    return unpack(file, folder, budget);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{} is refused: {}", file.string(), error.what()));
  }
}

std::optional<fs::path> lone_folder_in(const fs::path& folder) {
  Strings names = names_in(folder);
  std::erase(names, "__MACOSX");
  if (names.size() != 1 || !is_folder(folder / names[0])) return std::nullopt;
  return folder / names[0];
}

}  // namespace prejudge
