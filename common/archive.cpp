#include "common/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <clocale>

#include "common/cancel.h"
#include "common/escape.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

constexpr size_t kBlockBytes = 64 * kKiB;
constexpr size_t kDeepestPath = 40;
constexpr std::array<std::string_view, 5> kEndings{".zip", ".kpp", ".tar.gz", ".tgz", ".tar"};

struct ArchiveEntry {
  enum class Kind { kFile, kFolder, kLink, kOther };

  /// Empty if it cannot be read.
  std::string name;
  Kind kind = Kind::kFile;
  uint64_t size = 0;
  bool is_executable = false;
  bool is_encrypted = false;
  /// If not, it is in a tar file, where passing over it takes as long as unpacking it.
  bool is_in_zip = false;
};

using Kind = ArchiveEntry::Kind;

/// libarchive gives names in the thread's locale, and drops those that it cannot express there.
class Utf8Locale {
 public:
  Utf8Locale() {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    outer_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(outer_); }

 private:
  locale_t outer_;
};

ArchiveEntry::Kind kind_of(archive_entry* entry) {
  using enum ArchiveEntry::Kind;
  if (archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) return kLink;
  if (archive_entry_filetype(entry) == AE_IFDIR) return kFolder;
  return archive_entry_filetype(entry) == AE_IFREG ? kFile : kOther;
}

class ArchiveReader {
 public:
  explicit ArchiveReader(const fs::path& file) : file_(open_regular_file(file)) {
    const Utf8Locale locale;
    archive_read_support_filter_gzip(source_.get());
    archive_read_support_format_tar(source_.get());
    // The other way to read a zip would take one that is cut off for a shorter one.
    archive_read_support_format_zip_seekable(source_.get());
    if (archive_read_open_fd(source_.get(), file_.get(), kBlockBytes) != ARCHIVE_OK) refuse();
  }

  /// Nothing at the end.
  std::optional<ArchiveEntry> next() const {
    throw_if_cancelled();
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(source_.get(), &entry);
    if (status < ARCHIVE_WARN) refuse();
    if (status == ARCHIVE_EOF) return std::nullopt;
    const char* name = archive_entry_pathname(entry);
    return ArchiveEntry{
        .name = name != nullptr ? name : "",
        .kind = kind_of(entry),
        .size = static_cast<uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0)),
        .is_executable = (archive_entry_perm(entry) & S_IXUSR) != 0,
        .is_encrypted = archive_entry_is_encrypted(entry) != 0,
        .is_in_zip = (archive_format(source_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP};
  }

  /// Copies the present entry. Returns what is wrong with it, if anything.
  std::optional<std::string> copy_to(const Fd& target, uint64_t stated_size) {
    uint64_t written = 0;
    while (const la_ssize_t size = archive_read_data(source_.get(), block_.data(), block_.size())) {
      throw_if_cancelled();
      if (size < 0) return fmt::format("it is damaged: {}", error());
      written += static_cast<uint64_t>(size);
      if (written > stated_size) return "it is larger than the archive says";
      write_all(target.get(), {block_.data(), static_cast<size_t>(size)}, "an unpacked file");
    }
    return std::nullopt;
  }

 private:
  std::string_view error() const {
    const char* text = archive_error_string(source_.get());
    return text != nullptr && *text != '\0' ? trim(text) : "no reason is given";
  }

  [[noreturn]] void refuse() const { throw UsageError("it is damaged, or no zip or tar file: {}", error()); }

  Fd file_;
  std::unique_ptr<archive, int (*)(archive*)> source_{archive_read_new(), archive_read_free};
  std::vector<char> block_ = std::vector<char>(kBlockBytes);
};

void charge(const fs::path& file, ArchiveBudget& budget) {
  ArchiveBudget after = budget;
  const ArchiveReader reader(file);
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    if (entry->size <= budget.largest_entry || !entry->is_in_zip) after.bytes_used += entry->size;
    if (after.bytes_used > budget.bytes)
      throw UsageError("it unpacks to more than the limit of " + format_size(budget.bytes));
    if (++after.entries_used > budget.entries)
      throw UsageError("it holds more than the limit of {} files", with_commas(budget.entries));
  }
  budget = after;
}

std::optional<std::string> fault_of(const ArchiveEntry& entry, const ArchiveBudget& budget) {
  const fs::path name = entry.name;
  if (name.empty()) return "its name cannot be read";
  if (name.is_absolute() || has_item(name, "..")) return "its path leads out of its folder";
  if (static_cast<size_t>(std::distance(name.begin(), name.end())) > kDeepestPath)
    return fmt::format("it is more than {} folders deep", kDeepestPath);
  if (entry.kind == Kind::kLink) return "it is a link";
  if (entry.kind == Kind::kOther) return "it is no regular file";
  if (entry.is_encrypted && entry.kind == Kind::kFile) return "it needs a password";
  if (entry.size > budget.largest_entry)
    return "it is larger than the limit of " + format_size(budget.largest_entry);
  return std::nullopt;
}

std::optional<std::string> write_entry(ArchiveReader& reader, const ArchiveEntry& entry,
                                       const fs::path& path) {
  const bool is_file = entry.kind == Kind::kFile;
  std::error_code error;
  fs::create_directories(is_file ? path.parent_path() : path, error);
  const mode_t mode = entry.is_executable ? 0700 : 0600;
  Fd target;
  if (is_file && !error) {
    target = Fd(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!target) error.assign(errno, std::generic_category());
  }
  if (error == std::errc::file_exists || error == std::errc::not_a_directory ||
      error == std::errc::is_a_directory)
    return "another entry has its name";
  if (error == std::errc::filename_too_long) return "its name is too long";
  if (error) throw JudgeError("cannot unpack {}: {}", path, error.message());
  if (!is_file) return std::nullopt;
  std::optional<std::string> fault = reader.copy_to(target, entry.size);
  if (fault) fs::remove(path);
  return fault;
}

/// As UTF-8, with slashes. Windows writes a zip's names in a code page, and does not say in which. Western
/// Europe's is taken: another gives a wrong name, but one that is whole and differs from the others.
std::string path_of(const ArchiveEntry& entry) {
  const bool is_in_code_page = entry.is_in_zip && !is_utf8(entry.name);
  std::string name = entry.name;
  for (size_t i = 0; i < name.size(); ++i) {
    // In the code pages of East Asia, that byte also ends a character.
    const bool may_end_character = is_in_code_page && i > 0 && (name[i - 1] & 0x80) != 0;
    if (name[i] == '\\' && !may_end_character) name[i] = '/';
  }
  while (name.starts_with("./") && name.size() > 2) name.erase(0, 2);
  return is_in_code_page ? transcode(name, "CP850").value_or(name) : name;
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
  while (std::optional<ArchiveEntry> entry = reader.next()) {
    entry->name = path_of(*entry);
    const std::string& name = entry->name;
    std::optional<std::string> fault = fault_of(*entry, budget);
    if (!fault) fault = write_entry(reader, *entry, folder / name);
    if (fault) left_out.push_back({name, *fault});
  }
  return left_out;
}

std::vector<SkippedFile> unpack_named(const fs::path& file, const fs::path& folder, ArchiveBudget budget) {
  try {
    return unpack(file, folder, budget);
  } catch (const UsageError& error) {
    throw UsageError("{} is refused: {}", file, error.what());
  }
}

void unpack_chosen(const fs::path& file, const fs::path& folder,
                   const std::function<bool(const std::string&)>& is_wanted) {
  ArchiveReader reader(file);
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    if (is_wanted(entry->name) && !fault_of(*entry, kBudgetOfNamedArchive))
      write_entry(reader, *entry, folder / entry->name);
  }
}

void pack_zip(const std::vector<std::pair<std::string, fs::path>>& entries, AtomicFile& zip) {
  const Utf8Locale locale;
  const std::unique_ptr<archive, int (*)(archive*)> target(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status < 0) throw JudgeError("cannot write a zip file: {}", error_text(archive_errno(target.get())));
  };
  check(archive_write_set_format_zip(target.get()));
  check(archive_write_set_options(target.get(), "zip:hdrcharset=UTF-8"));
  check(archive_write_open_filename(target.get(), zip.draft().c_str()));
  for (const auto& [name, file] : entries) {
    throw_if_cancelled();
    const std::string bytes = read_file(file);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname_utf8(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    check(archive_write_header(target.get(), entry.get()));
    check(archive_write_data(target.get(), bytes.data(), bytes.size()));
  }
  check(archive_write_close(target.get()));
}

std::optional<fs::path> lone_folder_in(const fs::path& folder) {
  Strings names = names_in(folder);
  std::erase(names, "__MACOSX");
  if (names.size() != 1 || !is_folder(folder / names[0])) return std::nullopt;
  return folder / names[0];
}

}  // namespace prejudge
