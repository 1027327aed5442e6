#include "common/archive.h"

#include <dlfcn.h>
#include <fcntl.h>

#include "common/archive_module.h"
#include "common/cancel.h"
#include "common/error.h"
#include "common/escape.h"
#include "common/text.h"
#include "common/unicode.h"
#include "common/units.h"

namespace prejudge {
namespace {

constexpr size_t kBlockBytes = 64 * kKiB;
constexpr size_t kDeepestPath = 40;
constexpr std::array<std::string_view, 5> kEndings{".zip", ".kpp", ".tar.gz", ".tgz", ".tar"};

using Kind = ArchiveEntry::Kind;

decltype(&open_archive_stream) load_module() {
  const fs::path path = installation_folder() / "libexec/prejudge/archives.so";
  void* module = dlopen(path.c_str(), RTLD_LAZY);
  void* function = module != nullptr ? dlsym(module, "open_archive_stream") : nullptr;
  if (function == nullptr) throw JudgeError(fmt::format("the installation is incomplete: {}", dlerror()));
  return reinterpret_cast<decltype(&open_archive_stream)>(function);
}

class ArchiveReader {
 public:
  explicit ArchiveReader(const fs::path& file) : file_(open_regular_file(file)) {
    static const auto open_stream = load_module();
    std::string error;
    open_stream(file_.get(), stream_, error);
    refuse_after(error);
  }

  /// Nothing at the end.
  std::optional<ArchiveEntry> next() const {
    throw_if_cancelled();
    std::string error;
    std::optional<ArchiveEntry> entry = stream_.next(error);
    refuse_after(error);
    return entry;
  }

  /// Copies the present entry. Returns what is wrong with it, if anything.
  std::optional<std::string> copy_to(const Fd& target, uint64_t stated_size) {
    std::string error;
    uint64_t written = 0;
    while (const size_t size = stream_.read(block_, error)) {
      throw_if_cancelled();
      written += size;
      if (written > stated_size) return "it is larger than the archive says";
      write_all(target.get(), {block_.data(), size}, "an unpacked file");
    }
    if (error.empty()) return std::nullopt;
    return fmt::format("it is damaged: {}", trim(error));
  }

 private:
  static void refuse_after(const std::string& error) {
    if (!error.empty())
      throw UsageError(fmt::format("it is damaged, or no zip or tar file: {}", trim(error)));
  }

  Fd file_;
  ArchiveStream stream_;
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
      throw UsageError(fmt::format("it holds more than the limit of {} files", with_commas(budget.entries)));
  }
  budget = after;
}

std::optional<std::string> fault_of(const ArchiveEntry& entry, const ArchiveBudget& budget) {
  const fs::path name = entry.name;
  if (name.empty()) return "its name cannot be read";
  if (name.is_absolute() || std::find(name.begin(), name.end(), "..") != name.end())
    return "its path leads out of its folder";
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
  if (error) throw JudgeError(fmt::format("cannot unpack {}: {}", path.string(), error.message()));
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
  return is_in_code_page ? decoded(name, "CP850").value_or(name) : name;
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
    throw UsageError(fmt::format("{} is refused: {}", file.string(), error.what()));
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

std::optional<fs::path> lone_folder_in(const fs::path& folder) {
  Strings names = names_in(folder);
  std::erase(names, "__MACOSX");
  if (names.size() != 1 || !is_folder(folder / names[0])) return std::nullopt;
  return folder / names[0];
}

}  // namespace prejudge
