#include "common/archive_module.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <memory>

namespace prejudge {
namespace {

constexpr size_t kBlockBytes = 65536;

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

std::string error_of(archive* source) {
  const char* text = archive_error_string(source);
  return text != nullptr && *text != '\0' ? text : "no reason is given";
}

ArchiveEntry::Kind kind_of(archive_entry* entry) {
  using enum ArchiveEntry::Kind;
  if (archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) return kLink;
  if (archive_entry_filetype(entry) == AE_IFDIR) return kFolder;
  return archive_entry_filetype(entry) == AE_IFREG ? kFile : kOther;
}

std::optional<ArchiveEntry> next_entry(archive* source, std::string& error) {
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(source, &entry);
  if (status < ARCHIVE_WARN) error = error_of(source);
  if (status < ARCHIVE_WARN || status == ARCHIVE_EOF) return std::nullopt;
  const char* name = archive_entry_pathname(entry);
  return ArchiveEntry{.name = name != nullptr ? name : "",
                      .kind = kind_of(entry),
                      .size = static_cast<uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0)),
                      .is_executable = (archive_entry_perm(entry) & S_IXUSR) != 0,
                      .is_encrypted = archive_entry_is_encrypted(entry) != 0,
                      .is_in_zip = (archive_format(source) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP};
}

size_t read_bytes(archive* source, std::span<char> buffer, std::string& error) {
  const la_ssize_t size = archive_read_data(source, buffer.data(), buffer.size());
  if (size < 0) error = error_of(source);
  return static_cast<size_t>(std::max<la_ssize_t>(size, 0));
}

}  // namespace

void open_archive_stream(int file, ArchiveStream& stream, std::string& error) {
  const Utf8Locale locale;
  const std::shared_ptr<archive> source(archive_read_new(), archive_read_free);
  archive_read_support_filter_gzip(source.get());
  archive_read_support_format_tar(source.get());
  // The other way to read a zip would take one that is cut off for a shorter one.
  archive_read_support_format_zip_seekable(source.get());
  if (archive_read_open_fd(source.get(), file, kBlockBytes) != ARCHIVE_OK) error = error_of(source.get());
  stream.next = [source](std::string& fault) { return next_entry(source.get(), fault); };
  stream.read = [source](std::span<char> buffer, std::string& fault) {
    return read_bytes(source.get(), buffer, fault);
  };
}

}  // namespace prejudge
