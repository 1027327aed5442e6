#include "common/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <random>

#include "common/content.h"

namespace prejudge {

Fd open_regular_file(const fs::path& path) {
  // O_NONBLOCK: opening a named pipe must not hang.
  Fd fd(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!fd || fstat(fd.get(), &status) != 0) throw UsageError("cannot read {}: {}", path, error_text());
  if (!S_ISREG(status.st_mode)) {
    throw UsageError("cannot read {}: it is {}", path,
                     S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
  }
  return fd;
}

std::string read_file(const fs::path& path, uint64_t limit) {
  const Content content(open_regular_file(path));
  if (content.size() > limit) throw UsageError("{} is larger than the limit of {} KiB", path, limit / kKiB);
  return content.text();
}

// The draft's name is random because machines that share a folder also share process ids.
AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
  std::random_device entropy;
  draft_ = path_.parent_path() / fmt::format(".draft-{:x}-{:x}", entropy(), entropy());
  std::error_code reported_by_open;
  fs::create_directories(path_.parent_path(), reported_by_open);
  fd_ = Fd(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!fd_) throw_system_error("write " + path_.string());
}

AtomicFile::~AtomicFile() {
  if (fd_) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  write_all(fd_.get(), bytes, path_.native());
}

void AtomicFile::commit() {
  if (rename(draft_.c_str(), path_.c_str()) != 0) throw_system_error("write " + path_.string());
  fd_.close();
}

void AtomicFile::commit_durably() {
  flush_to_disk(fd_, path_);
  commit();
  flush_folder_to_disk(path_.parent_path());
}

void flush_to_disk(const Fd& file, const fs::path& path) {
  // EINVAL: this file system has nothing of the kind to flush.
  if (fsync(file.get()) != 0 && errno != EINVAL) throw_system_error("write " + path.string());
}

void flush_folder_to_disk(const fs::path& folder) {
  const Fd opened(open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!opened) throw_system_error("write to " + folder.string());
  flush_to_disk(opened, folder);
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

Strings names_in(const fs::path& folder) {
  std::error_code error;
  Strings names;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    std::string name = entry.path().filename();
    if (!name.starts_with('.')) names.push_back(std::move(name));
  }
  if (error) throw UsageError("cannot read {}: {}", folder, error.message());
  std::ranges::sort(names, natural_less);
  return names;
}

Strings names_below(const fs::path& folder) {
  Strings names;
  for (std::string& name : names_in(folder)) {
    if (const fs::path entry = folder / name; fs::is_directory(fs::symlink_status(entry))) {
      for (const std::string& inner : names_below(entry)) names.push_back(fs::path(name) / inner);
    } else {
      names.push_back(std::move(name));
    }
  }
  return names;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  return mapped(names_in(folder), [&](const std::string& name) { return folder / name; });
}

std::vector<fs::path> list_tree(const fs::path& folder) {
  return mapped(names_below(folder), [&](const std::string& name) { return folder / name; });
}

bool is_present(const fs::path& path) {
  return access(path.c_str(), F_OK) == 0;
}

bool is_folder(const fs::path& path) {
  std::error_code means_no;
  return fs::is_directory(path, means_no);
}

bool is_link(const fs::path& path) {
  std::error_code means_no;
  return fs::is_symlink(path, means_no);
}

bool is_plain_file(const fs::path& path) {
  std::error_code means_no;
  return fs::is_regular_file(path, means_no);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code means_no;
  return fs::equivalent(a, b, means_no);
}

bool is_header(const fs::path& path) {
  return is_among(lower_case(path.extension().native()),
                  {".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tcc"});
}

bool has_scripts(const fs::path& program) {
  return is_plain_file(program / "build") || is_plain_file(program / "run");
}

fs::path user_folder(const char* variable, std::string_view fallback) {
  if (const char* value = getenv(variable); value != nullptr && *value != '\0')
    return fs::absolute(value) / "prejudge";
  const char* home = getenv("HOME");
  return home != nullptr && *home != '\0' ? fs::absolute(home) / fallback / "prejudge" : fs::path();
}

fs::path installation_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

fs::path data_folder() {
  return installation_folder() / "share/prejudge";
}

}  // namespace prejudge
